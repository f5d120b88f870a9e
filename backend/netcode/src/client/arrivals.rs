//! When snapshots arrive, and so which is the newest that can be expected.

use std::collections::VecDeque;

use kickabout_game::TICK_MS;

const WINDOW_MS: f64 = 2000.0;
const MAX_SAMPLES: usize = 256;
/// Later arrivals count as this late, so that one stall does not drag the mean after it.
const MAX_LATENESS_MS: f64 = 100.0;

struct Arrival {
    tick: u64,
    at_ms: f64,
}

/// Each, added to the local time, gives the server time of a snapshot that arrives now.
#[derive(Clone, Copy)]
pub struct Offsets {
    pub quickest_ms: f64,
    pub mean_ms: f64,
}

#[derive(Default)]
pub struct Arrivals {
    recent: VecDeque<Arrival>,
    interval: u8,
    offsets: Option<Offsets>,
    jitter_ms: f64,
}

impl Arrivals {
    /// `interval` is the ticks from one snapshot to the next.
    pub fn record(&mut self, tick: u64, interval: u8, now_ms: f64) {
        while self.recent.pop_front_if(|old| old.at_ms < now_ms - WINDOW_MS).is_some() {}
        if self.recent.len() == MAX_SAMPLES {
            self.recent.pop_front();
        }
        self.recent.push_back(Arrival { tick, at_ms: now_ms });
        self.interval = interval;
        let offsets =
            || self.recent.iter().map(|arrival| arrival.tick as f64 * TICK_MS - arrival.at_ms);
        let quickest_ms = offsets().fold(f64::MIN, f64::max);
        let lateness = || offsets().map(|offset_ms| (quickest_ms - offset_ms).min(MAX_LATENESS_MS));
        let count = self.recent.len() as f64;
        let mean_ms = lateness().sum::<f64>() / count;
        self.jitter_ms =
            (lateness().map(|ms| (ms - mean_ms) * (ms - mean_ms)).sum::<f64>() / count).sqrt();
        self.offsets = Some(Offsets { quickest_ms, mean_ms: quickest_ms - mean_ms });
    }

    pub fn offsets(&self) -> Option<Offsets> {
        self.offsets
    }

    pub fn interval_ms(&self) -> f64 {
        f64::from(self.interval) * TICK_MS
    }

    /// The standard deviation of the delay.
    pub fn jitter_ms(&self) -> f64 {
        self.jitter_ms
    }

    pub fn loss_pct(&self) -> f64 {
        let ticks = || self.recent.iter().map(|arrival| arrival.tick);
        let span = ticks().max().unwrap_or(0) - ticks().min().unwrap_or(0);
        let sent = span / u64::from(self.interval.max(1)) + 1;
        100.0 * sent.saturating_sub(self.recent.len().max(1) as u64) as f64 / sent as f64
    }
}
