//! When snapshots arrive, and so which is the newest that can be expected.

use std::collections::VecDeque;

use kickabout_games::TICK_MS;

const WINDOW_MS: f64 = 2000.0;
const MAX_SAMPLES: usize = 256;
/// Later arrivals count as this late, so that one stall does not drag the mean after it.
const MAX_LATENESS_MS: f64 = 100.0;

struct Arrival {
    at_ms: f64,
    /// The snapshot's time less `at_ms`: highest for the quickest.
    offset_ms: f64,
}

#[derive(Default)]
pub struct Arrivals {
    recent: VecDeque<Arrival>,
    mean_offset_ms: Option<f64>,
}

impl Arrivals {
    pub fn record(&mut self, tick: u64, now_ms: f64) {
        while self.recent.pop_front_if(|old| old.at_ms < now_ms - WINDOW_MS).is_some() {}
        if self.recent.len() == MAX_SAMPLES {
            self.recent.pop_front();
        }
        self.recent.push_back(Arrival { at_ms: now_ms, offset_ms: tick as f64 * TICK_MS - now_ms });
        let offsets = || self.recent.iter().map(|arrival| arrival.offset_ms);
        let floor_ms = offsets().fold(f64::MIN, f64::max) - MAX_LATENESS_MS;
        let sum_ms: f64 = offsets().map(|offset_ms| offset_ms.max(floor_ms)).sum();
        self.mean_offset_ms = Some(sum_ms / self.recent.len() as f64);
    }

    /// The server time of a snapshot that arrives now with the mean delay.
    pub fn expected_ms(&self, now_ms: f64) -> Option<f64> {
        Some(now_ms + self.mean_offset_ms?)
    }

    pub fn per_second(&self, now_ms: f64) -> f64 {
        self.recent.iter().filter(|arrival| arrival.at_ms > now_ms - 1000.0).count() as f64
    }
}
