//! Writes to the database off the tick, and keeps trying while it is away.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::backlog::{Backlog, Write};
use super::sql::Statement;
use super::{MatchRecord, Store};
use crate::runner::{Command, Handle};
use crate::telemetry::METRICS;

/// Writes that are not urgent follow the last transaction by this much, so that many share one.
const GATHER: Duration = Duration::from_millis(100);
/// As long as a turn game waits for it.
const STALLED_AFTER: Duration = Duration::from_millis(250);
/// A connection whose peer vanished may never fail by itself.
const ATTEMPT_PATIENCE: Duration = Duration::from_secs(60);
const RETRY_AFTER: Duration = Duration::from_millis(500);
const FIRST_WARNING_AFTER: Duration = Duration::from_secs(1);
const WARN_EVERY: Duration = Duration::from_secs(30);

#[derive(Default)]
struct Shared {
    /// Locked only to add to it or to swap it out, never across a write.
    backlog: Mutex<Backlog>,
    /// The size of the batch that is being written.
    in_hand: AtomicUsize,
    stalled: AtomicBool,
}

impl Shared {
    fn backlog(&self) -> MutexGuard<'_, Backlog> {
        self.backlog.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Writer {
    shared: Arc<Shared>,
    doorbell: mpsc::Sender<()>,
}

impl Writer {
    /// The task ends once the `Writer` is dropped and all is written.
    pub fn spawn(store: Store, runner: Handle) -> (Writer, JoinHandle<()>) {
        let (doorbell, mut rings) = mpsc::channel(1);
        let writer = Writer { shared: Arc::default(), doorbell };
        let shared = writer.shared.clone();
        let task = tokio::spawn(async move {
            let mut next_batch = Instant::now();
            while rings.recv().await.is_some() {
                if !shared.backlog().urgent {
                    let _ = timeout_at(next_batch, rings.recv()).await;
                }
                next_batch = Instant::now() + GATHER;
                let batch = std::mem::take(&mut *shared.backlog());
                if batch.is_empty() {
                    continue;
                }
                shared.in_hand.store(batch.len(), Ordering::Relaxed);
                write(&store, &batch.statements(), &shared.stalled).await;
                shared.in_hand.store(0, Ordering::Relaxed);
                for MatchRecord { result, .. } in &batch.results {
                    METRICS.matches(result.game, result.reason).increment(1);
                }
                for (key, length) in batch.receipts() {
                    runner.send(key.room, Command::Logged(key, length)).await;
                }
                for record in &batch.results {
                    runner.send(record.room, Command::Stored(record.key())).await;
                }
            }
        });
        (writer, task)
    }

    /// Writes that are submitted together are stored together.
    pub fn submit(&self, writes: impl IntoIterator<Item = Write>) {
        let mut backlog = self.shared.backlog();
        let first = backlog.is_empty();
        writes.into_iter().for_each(|write| backlog.add(write));
        if first || backlog.urgent {
            let _ = self.doorbell.try_send(());
        }
    }

    pub fn waiting(&self) -> usize {
        self.shared.backlog().len() + self.shared.in_hand.load(Ordering::Relaxed)
    }

    pub fn is_stalled(&self) -> bool {
        self.shared.stalled.load(Ordering::Relaxed)
    }
}

async fn write(store: &Store, statements: &[Statement], stalled: &AtomicBool) {
    let (started, last_error) = (Instant::now(), Mutex::new(String::from("it does not answer")));
    let cause = || last_error.lock().unwrap_or_else(PoisonError::into_inner);
    let attempts = async {
        loop {
            match timeout(ATTEMPT_PATIENCE, store.transact_what_fits(statements)).await {
                Ok(Ok(_)) => return,
                Ok(Err(error)) => *cause() = error.to_string(),
                Err(_) => METRICS.database_errors.increment(1),
            }
            sleep(RETRY_AFTER).await;
        }
    };
    let alarms = async {
        sleep(STALLED_AFTER).await;
        stalled.store(true, Ordering::Relaxed);
        sleep(FIRST_WARNING_AFTER - STALLED_AFTER).await;
        loop {
            tracing::warn!(
                "the database is not taking writes ({}); play goes on, and they wait",
                cause()
            );
            sleep(WARN_EVERY).await;
        }
    };
    tokio::select! {
        () = attempts => {}
        () = alarms => {}
    }
    stalled.store(false, Ordering::Relaxed);
    METRICS.database_write.record(started.elapsed());
    if started.elapsed() >= FIRST_WARNING_AFTER {
        tracing::info!("the database is taking writes again");
    }
}
