//! The one task that empties the backlog.

use std::collections::BTreeSet;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use kickabout_core::RoomCode;
use kickabout_core::records::Batch;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::line::{Fenced, Line};
use super::{Lag, Shared, lost_writes, write_seconds};
use crate::Store;
use crate::sql::{count_error, is_about_the_data, took_too_long};

/// Writes that are not urgent follow the last transaction by this much, so that many share one.
const GATHER: Duration = Duration::from_millis(100);
/// As long as a turn game waits for it.
const STALLED_AFTER: Duration = Duration::from_millis(250);
/// A connection whose peer vanished may never fail by itself.
const ATTEMPT_PATIENCE: Duration = Duration::from_secs(30);
const RETRY_AFTER: Duration = Duration::from_millis(500);
const FIRST_WARNING_AFTER: Duration = Duration::from_secs(1);
const BEHIND_AFTER: Duration = Duration::from_secs(5);
const WARN_EVERY: Duration = Duration::from_secs(30);

enum Outcome {
    Done(Fenced),
    /// For something in its data, so it would be at every retry.
    Refused(sqlx::Error),
}

pub(super) async fn run<Done: Future<Output = ()>>(
    store: Store,
    shared: Arc<Shared>,
    mut rings: mpsc::Receiver<()>,
    report: impl Fn(Batch, BTreeSet<RoomCode>) -> Done,
) {
    let mut task = Task { line: Line::new(store), shared, in_hand: Vec::new(), warned: None };
    let mut next_batch = Instant::now();
    loop {
        if task.shared.state().backlog.is_empty() {
            if rings.recv().await.is_none() {
                return task.line.close().await;
            }
            continue;
        }
        if !task.shared.state().backlog.urgent {
            // A ring from before is for what already waits.
            let _ = rings.try_recv();
            if !task.shared.state().backlog.urgent {
                let _ = timeout_at(next_batch, rings.recv()).await;
            }
        }
        next_batch = Instant::now() + GATHER;
        task.take_batch();
        while let Some(batch) = task.in_hand.pop() {
            if let Some((stored, taken)) = task.write(batch).await {
                report(stored, taken).await;
            }
            task.count_in_hand();
        }
        task.tell_if_behind();
    }
}

struct Task {
    line: Line,
    shared: Arc<Shared>,
    /// One batch, or the parts of one, with the next last.
    in_hand: Vec<Batch>,
    /// When the log last said that writes are behind, if they still are.
    warned: Option<Instant>,
}

impl Task {
    fn take_batch(&mut self) {
        let mut state = self.shared.state();
        state.in_hand_since_ms = state.backlog.since_ms();
        let batch = state.backlog.take();
        state.in_hand = (batch.rooms.len(), batch.results().count());
        self.in_hand.extend((!batch.rooms.is_empty()).then_some(batch));
    }

    fn count_in_hand(&self) {
        let rooms = self.in_hand.iter().map(|batch| batch.rooms.len()).sum();
        let mut state = self.shared.state();
        state.in_hand = (rooms, self.in_hand.iter().flat_map(Batch::results).count());
        state.in_hand_since_ms.take_if(|_| self.in_hand.is_empty());
    }

    /// Gives what was stored. A batch that is refused is divided, until the fault is alone.
    async fn write(&mut self, mut batch: Batch) -> Option<(Batch, BTreeSet<RoomCode>)> {
        match self.insist(&mut batch).await {
            Outcome::Done(Fenced::Written(taken)) => {
                self.shared.state().last_commit = Some(std::time::Instant::now());
                return Some((batch, taken));
            }
            Outcome::Done(Fenced::Deposed) => {
                tracing::warn!("writes are dropped, since their rooms have passed to other pods");
            }
            Outcome::Refused(error) => match batch.divide() {
                Some(later) => self.in_hand.extend([later, batch]),
                None => {
                    let room = batch.rooms.keys().next().map(RoomCode::to_string);
                    let result = batch.results().next().map(|record| &record.result.id);
                    tracing::error!(%error, room, result, "the database refused a write, which is lost");
                    lost_writes().increment(1);
                }
            },
        }
        None
    }

    /// Tries until the database answers, with less each time that it takes too long.
    async fn insist(&mut self, batch: &mut Batch) -> Outcome {
        let (started, last_error) = (Instant::now(), Mutex::new(String::from("no answer yet")));
        let cause = || last_error.lock().unwrap_or_else(PoisonError::into_inner);
        let attempts = async {
            loop {
                match timeout(ATTEMPT_PATIENCE, self.line.write(batch)).await {
                    Ok(Ok(fenced)) => return Outcome::Done(fenced),
                    Ok(Err(error)) if is_about_the_data(&error) => return Outcome::Refused(error),
                    Ok(Err(error)) => {
                        self.in_hand.extend(took_too_long(&error).then(|| batch.halve()).flatten());
                        *cause() = error.to_string();
                    }
                    Err(error) => {
                        count_error(&error);
                        self.in_hand.extend(batch.halve());
                        *cause() = format!("a batch took over {} s", ATTEMPT_PATIENCE.as_secs());
                    }
                }
                sleep(RETRY_AFTER).await;
            }
        };
        let alarms = async {
            sleep(STALLED_AFTER).await;
            self.shared.stalled.store(true, Ordering::Relaxed);
            sleep(FIRST_WARNING_AFTER - STALLED_AFTER).await;
            loop {
                let Lag { rooms, results, .. } = self.shared.lag();
                tracing::warn!(
                    rooms,
                    results,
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
        self.shared.stalled.store(false, Ordering::Relaxed);
        write_seconds().record(started.elapsed());
        if started.elapsed() >= FIRST_WARNING_AFTER && matches!(outcome, Outcome::Done(_)) {
            tracing::info!("the database is taking writes again");
        }
        outcome
    }

    fn tell_if_behind(&mut self) {
        let Lag { rooms, results, age, .. } = self.shared.lag();
        if age < BEHIND_AFTER {
            if self.warned.take().is_some() {
                tracing::info!("writes have caught up");
            }
        } else if self.warned.is_none_or(|last| last.elapsed() >= WARN_EVERY) {
            let seconds = age.as_secs();
            tracing::warn!(rooms, results, seconds, "writes are being stored, but are behind");
            self.warned = Some(Instant::now());
        }
    }
}
