//! Writes to the database off the tick, in order, and keeps trying while it is away.

use std::time::Duration;

use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use super::{MatchRecord, Store};
use crate::runner::{Command, Handle};

/// When it is full, further results are lost, and the log says so.
const QUEUE_RECORDS: usize = 32_768;
const RETRY_AFTER: Duration = Duration::from_secs(1);

pub struct Writer(mpsc::Sender<Box<MatchRecord>>);

impl Writer {
    /// The task ends once the `Writer` is dropped and all is written.
    pub fn spawn(store: Store, runner: Handle) -> (Writer, JoinHandle<()>) {
        let (sender, mut records) = mpsc::channel::<Box<MatchRecord>>(QUEUE_RECORDS);
        let task = tokio::spawn(async move {
            while let Some(record) = records.recv().await {
                while let Err(error) = store.transact(&record.statements()).await {
                    tracing::warn!(%error, waiting = records.len() + 1, "cannot store a match; will retry");
                    tokio::time::sleep(RETRY_AFTER).await;
                }
                runner.send(Command::Stored(record.key())).await;
            }
        });
        (Writer(sender), task)
    }

    pub fn submit(&self, record: Box<MatchRecord>) {
        if let Err(refused) = self.0.try_send(record) {
            let id = refused.into_inner().result.id;
            tracing::error!(id, "the queue for the database is full, so a match is lost");
        }
    }
}
