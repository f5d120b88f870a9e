//! What the link does to each snapshot of one minute. That minute then repeats.

use kickabout_game::{TICK_MS, TICKS_PER_SECOND};
use serde::Serialize;
use ts_rs::TS;

use super::LabSettings;
use crate::{LinkModel, SimulatedPath};

pub const MINUTE_TICKS: u64 = 60 * TICKS_PER_SECOND as u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LabFate {
    InTime,
    Late,
    Lost,
}

pub struct Deliveries {
    pub settings: LabSettings,
    /// What jitter adds to each trip. `None` is a loss.
    held_ms: Vec<Option<f64>>,
}

impl Deliveries {
    /// A path makes the same two draws for a packet at any setting. So more loss only takes
    /// more snapshots away, and more jitter only holds each one longer.
    pub fn new(seed: u64, settings: LabSettings) -> Deliveries {
        let (jitter_ms, loss_pct) = (settings.link.jitter_ms.into(), settings.link.loss_pct.into());
        let model = LinkModel { jitter_ms, loss_pct, ..LinkModel::default() };
        let mut path = SimulatedPath::<()>::new(model, seed);
        let held_ms = (0..MINUTE_TICKS / settings.interval()).map(|_| path.delay_ms(0.0)).collect();
        Deliveries { settings, held_ms }
    }

    /// The ticks at which a snapshot is sent, from `first` to `last`.
    pub fn sent(&self, first: u64, last: u64) -> impl DoubleEndedIterator<Item = u64> + Clone {
        let interval = self.settings.interval();
        (first.div_ceil(interval)..=last / interval).map(move |number| number * interval)
    }

    /// How long the snapshot of this tick takes, unless it is lost.
    pub fn trip_ms(&self, tick: u64) -> Option<f64> {
        let held_ms = self.held_ms[(tick % MINUTE_TICKS / self.settings.interval()) as usize]?;
        Some(self.settings.latency_ms() + held_ms)
    }

    pub fn has_arrived(&self, tick: u64, now_ms: f64) -> bool {
        self.trip_ms(tick).is_some_and(|trip_ms| tick as f64 * TICK_MS + trip_ms <= now_ms)
    }

    pub fn fate(&self, tick: u64) -> LabFate {
        match self.trip_ms(tick) {
            None => LabFate::Lost,
            Some(trip_ms) if trip_ms > self.settings.due_ms() => LabFate::Late,
            Some(_) => LabFate::InTime,
        }
    }

    /// For each snapshot, how long past the latency it is until it, or a newer one, has come.
    pub fn overdue_ms(&self) -> Vec<f64> {
        let interval_ms = self.settings.interval_ms();
        let mut overdue_ms = vec![0.0; self.held_ms.len()];
        let mut soonest_ms = f64::INFINITY;
        // Twice, since the minute's first snapshots stand in for its last.
        for _ in 0..2 {
            for (overdue_ms, held_ms) in overdue_ms.iter_mut().zip(&self.held_ms).rev() {
                soonest_ms = (soonest_ms + interval_ms).min(held_ms.unwrap_or(f64::INFINITY));
                *overdue_ms = soonest_ms;
            }
        }
        overdue_ms
    }
}
