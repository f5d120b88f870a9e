//! Writes to the database off the tick, and keeps trying while it is away.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::pods::Fenced;
use crate::sql::{RefusedStatements, count_error};
use crate::{Store, statements};
use kickabout_core::RoomCode;
use kickabout_core::records::{Backlog, Write};
use std::collections::BTreeSet;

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

/// Says under which lease the writer writes. Unlike a `Writer`, it does not keep the task alive.
pub struct Fence(Arc<Shared>);

impl Fence {
    /// Drops what waits under the last lease, which could never be written.
    pub fn write_under(&self, lease: &str) {
        *self.0.backlog() = Backlog::under(Some(lease.into()));
    }
}

pub struct Writer {
    shared: Arc<Shared>,
    doorbell: mpsc::Sender<()>,
}

impl Writer {
    /// The task ends once the `Writer` is dropped and all is written.
    /// `report` gets each batch that is stored, and its rooms whose codes another pod had taken.
    pub fn spawn<Done: Future<Output = ()> + Send>(
        store: Store,
        report: impl Fn(Backlog, BTreeSet<RoomCode>) -> Done + Send + 'static,
    ) -> (Writer, JoinHandle<()>) {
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
                let batch = shared.backlog().take();
                if batch.is_empty() {
                    continue;
                }
                shared.in_hand.store(batch.len(), Ordering::Relaxed);
                let outcome = write(&store, &batch, &shared.stalled).await;
                shared.in_hand.store(0, Ordering::Relaxed);
                let Fenced::Written(taken) = outcome else {
                    tracing::warn!(
                        "writes are dropped, since their rooms have passed to other pods"
                    );
                    continue;
                };
                report(batch, taken).await;
            }
        });
        (writer, task)
    }

    pub fn fence(&self) -> Fence {
        Fence(self.shared.clone())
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

fn write_seconds() -> metrics::Histogram {
    metrics::histogram!("kickabout_database_write_seconds")
}

/// So that each series exists from start-up.
pub fn register_metrics() {
    let _ = (write_seconds(), metrics::counter!("kickabout_database_errors_total"));
}

impl Store {
    /// Leaves out any statement whose data the database refuses.
    pub(super) async fn write_what_fits(&self, batch: &Backlog) -> sqlx::Result<Fenced> {
        let mut refused = RefusedStatements::new();
        loop {
            let known = refused.len();
            let outcome = match self.pods().zip(batch.lease.as_ref()) {
                Some((pods, lease)) => pods.write(lease, batch, &mut refused).await,
                None => {
                    let written = self
                        .transact_except(&statements::of_backlog(batch, &[].into()), &mut refused)
                        .await;
                    written.map(|_| Fenced::Written([].into()))
                }
            };
            match outcome {
                Err(error) if refused.len() > known => {
                    tracing::error!(%error, "the database refused a write, which is lost");
                }
                outcome => return outcome,
            }
        }
    }
}

async fn write(store: &Store, batch: &Backlog, stalled: &AtomicBool) -> Fenced {
    let (started, last_error) = (Instant::now(), Mutex::new(String::from("it does not answer")));
    let cause = || last_error.lock().unwrap_or_else(PoisonError::into_inner);
    let attempts = async {
        loop {
            match timeout(ATTEMPT_PATIENCE, store.write_what_fits(batch)).await {
                Ok(Ok(outcome)) => return outcome,
                Ok(Err(error)) => *cause() = error.to_string(),
                Err(error) => count_error(&error),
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
    let outcome = tokio::select! {
        outcome = attempts => outcome,
        never = alarms => never,
    };
    stalled.store(false, Ordering::Relaxed);
    write_seconds().record(started.elapsed());
    if started.elapsed() >= FIRST_WARNING_AFTER {
        tracing::info!("the database is taking writes again");
    }
    outcome
}
