//! Writes to the database off the tick, a bounded batch at a time, and keeps trying while it is away.

pub(crate) mod club;
mod event;
mod line;
mod post;
mod record;
mod statements;
mod task;

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use kickabout_core::RoomCode;
use kickabout_core::records::{Backlog, Batch, Write};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

#[cfg(test)]
pub(crate) use self::line::{Fenced, Line};
use crate::Store;

const CATCH_UP_PATIENCE: Duration = Duration::from_millis(500);
const LOOK_EVERY: Duration = Duration::from_millis(5);

/// What the database has yet to take.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lag {
    pub rooms: usize,
    pub results: usize,
    /// Of the oldest write.
    pub age: Duration,
    /// Further results are lost.
    pub is_full: bool,
}

#[derive(Default)]
struct State {
    backlog: Backlog,
    /// The rooms and the results that have left the backlog and are being written, and their time.
    in_hand: (usize, usize),
    in_hand_since_ms: Option<u64>,
    last_commit: Option<Instant>,
}

struct Shared {
    /// Never locked across a write.
    state: Mutex<State>,
    stalled: AtomicBool,
    epoch: Instant,
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn now_ms(&self) -> u64 {
        self.epoch.elapsed().as_millis() as u64
    }

    fn lag(&self) -> Lag {
        let State { backlog, in_hand: (rooms, results), in_hand_since_ms, .. } = &*self.state();
        let since_ms = backlog.since_ms().into_iter().chain(*in_hand_since_ms).min();
        Lag {
            rooms: backlog.room_count() + rooms,
            results: backlog.result_count() + results,
            age: Duration::from_millis(since_ms.map_or(0, |ms| self.now_ms().saturating_sub(ms))),
            is_full: backlog.is_full(),
        }
    }
}

/// For all but the runners. Unlike a `Writer`, it does not keep the task alive.
#[derive(Clone)]
pub struct WriterHandle(Arc<Shared>);

impl WriterHandle {
    /// Drops what waits under the last lease, which could never be written.
    pub fn write_under(&self, lease: &str) {
        self.0.state().backlog = Backlog::under(Some(lease.into()));
    }

    /// Call before a shard gets a room that comes from the database.
    pub fn note_restored(&self, code: RoomCode) {
        self.0.state().backlog.note_restored(code);
    }

    pub fn lag(&self) -> Lag {
        self.0.lag()
    }

    /// Waits a moment at most for what has been submitted so far, which clients may have heard of.
    pub async fn catch_up(&self) {
        let asked = Instant::now();
        let is_behind = |lag: Lag| lag.rooms > 0 && lag.age + LOOK_EVERY >= asked.elapsed();
        while is_behind(self.lag()) && asked.elapsed() < CATCH_UP_PATIENCE {
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }

    pub fn last_commit(&self) -> Option<Instant> {
        self.0.state().last_commit
    }
}

pub struct Writer {
    shared: Arc<Shared>,
    doorbell: mpsc::Sender<()>,
}

impl Writer {
    /// The task ends once the `Writer` is dropped and all is written.
    /// `report` gets all that is stored and nothing else, and the rooms whose codes another pod had.
    pub fn spawn<Done: Future<Output = ()> + Send + 'static>(
        store: Store,
        report: impl Fn(Batch, BTreeSet<RoomCode>) -> Done + Send + Sync + 'static,
    ) -> (Writer, JoinHandle<()>) {
        let (doorbell, rings) = mpsc::channel(1);
        let (state, stalled) = Default::default();
        let shared = Arc::new(Shared { state, stalled, epoch: Instant::now() });
        let task = tokio::spawn(task::run(store, shared.clone(), rings, report));
        (Writer { shared, doorbell }, task)
    }

    pub fn handle(&self) -> WriterHandle {
        WriterHandle(self.shared.clone())
    }

    /// A room's writes that are submitted together are stored together.
    pub fn submit(&self, writes: impl IntoIterator<Item = Write>) {
        let (now_ms, backlog) = (self.shared.now_ms(), &mut self.shared.state().backlog);
        let first = backlog.is_empty();
        for write in writes {
            if !backlog.add(write, now_ms) {
                lost_writes().increment(1);
            }
        }
        if first || backlog.urgent {
            let _ = self.doorbell.try_send(());
        }
    }

    /// The rooms and the results.
    pub fn waiting(&self) -> usize {
        let Lag { rooms, results, .. } = self.shared.lag();
        rooms + results
    }

    pub fn is_stalled(&self) -> bool {
        self.shared.stalled.load(Ordering::Relaxed)
    }
}

fn write_seconds() -> metrics::Histogram {
    metrics::histogram!("kickabout_database_write_seconds")
}

fn lost_writes() -> metrics::Counter {
    metrics::counter!("kickabout_lost_writes_total")
}

/// So that each series exists from start-up.
pub fn register_metrics() {
    let _ = (write_seconds(), lost_writes(), metrics::counter!("kickabout_database_errors_total"));
}
