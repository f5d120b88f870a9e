//! Part of the `prediction` flag: how far ahead to play, so that inputs arrive just in time.

use std::collections::VecDeque;

use kickabout_game::TICK_MS;

const WINDOW_SAMPLES: usize = 60;
/// An input leaves up to a tick before the play clock reaches it, half a tick on average.
/// With this, the usual one arrives 1.5 ticks early.
const MARGIN_MS: f64 = TICK_MS;

#[derive(Default)]
pub struct Lead {
    /// For recent inputs, the server time of arrival less the local time of sending. This does not
    /// depend on where the play clock was, so steering by it cannot oscillate.
    samples_ms: VecDeque<f64>,
    median_ms: Option<f64>,
}

impl Lead {
    pub fn record(&mut self, arrived_server_ms: f64, sent_ms: f64) {
        if self.samples_ms.len() == WINDOW_SAMPLES {
            self.samples_ms.pop_front();
        }
        self.samples_ms.push_back(arrived_server_ms - sent_ms);
        let mut samples_ms: Vec<_> = self.samples_ms.iter().copied().collect();
        let middle = samples_ms.len() / 2;
        self.median_ms = Some(*samples_ms.select_nth_unstable_by(middle, f64::total_cmp).1);
    }

    /// Added to the local time, gives the play clock's target.
    pub fn offset_ms(&self) -> Option<f64> {
        Some(self.median_ms? + MARGIN_MS)
    }
}
