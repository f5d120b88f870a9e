//! The `clock_sync` flag: reads the server's clock from the PING that waited least on its way.

use std::collections::VecDeque;

/// Half a minute of PINGs.
const WINDOW_SAMPLES: usize = 16;
const SLEW_MS_PER_SNAPSHOT: f64 = 0.5;

struct Sample {
    round_trip_ms: f64,
    offset_ms: f64,
}

#[derive(Default)]
pub struct ClockSyncEstimator {
    samples: VecDeque<Sample>,
    offset_ms: Option<f64>,
}

impl ClockSyncEstimator {
    pub fn record(&mut self, sent_ms: f64, server_ms: f64, now_ms: f64) {
        if self.samples.len() == WINDOW_SAMPLES {
            self.samples.pop_front();
        }
        // The server's clock is half a round trip on from this, and a snapshot takes as long to come.
        self.samples
            .push_back(Sample { round_trip_ms: now_ms - sent_ms, offset_ms: server_ms - now_ms });
    }

    pub fn slew(&mut self) {
        let best = self.samples.iter().min_by(|a, b| a.round_trip_ms.total_cmp(&b.round_trip_ms));
        let Some(best) = best else { return };
        let offset_ms = self.offset_ms.get_or_insert(best.offset_ms);
        *offset_ms +=
            (best.offset_ms - *offset_ms).clamp(-SLEW_MS_PER_SNAPSHOT, SLEW_MS_PER_SNAPSHOT);
    }

    /// Added to the local time, gives the server time of a snapshot that arrives with least delay.
    pub fn offset_ms(&self) -> Option<f64> {
        self.offset_ms
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_that_a_ping_waited_in_the_server_is_left_out() {
        let offset_after = |waited_ms: f64| {
            let mut estimator = ClockSyncEstimator::default();
            // 20 ms each way, to a server whose clock is 1,000 ms ahead.
            estimator.record(0.0, 1020.0 + waited_ms, 40.0 + waited_ms);
            estimator.slew();
            estimator.offset_ms()
        };
        assert_eq!([offset_after(0.0), offset_after(4.0)], [Some(980.0); 2]);
    }
}
