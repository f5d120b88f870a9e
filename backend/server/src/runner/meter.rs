//! Measures how much of its time a runner spends at work.

use std::time::{Duration, Instant};

const WINDOW: Duration = Duration::from_millis(250);

pub struct Meter {
    since: Instant,
    busy: Duration,
    /// By window, the newest last.
    percents: [u8; 3],
}

impl Meter {
    pub fn new(now: Instant) -> Meter {
        Meter { since: now, busy: Duration::ZERO, percents: [0; 3] }
    }

    /// Takes one cycle's work. Gives whether `percent` may have changed.
    pub fn record(&mut self, began: Instant, now: Instant) -> bool {
        self.busy += now - began;
        if now - self.since < WINDOW {
            return false;
        }
        self.percents.rotate_left(1);
        self.percents[2] = (100.0 * self.busy.div_duration_f32(now - self.since)) as u8;
        (self.since, self.busy) = (now, Duration::ZERO);
        true
    }

    /// The least of the recent windows, so that a burst of joins is not taken for a full server.
    pub fn percent(&self) -> u8 {
        self.percents.into_iter().min().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Works for these many milliseconds of each 10, a quarter of a second at each rate.
    fn percent_after(busy_ms: &[u64]) -> u8 {
        let mut now = Instant::now();
        let mut meter = Meter::new(now);
        for &busy_ms in busy_ms {
            for _ in 0..25 {
                now += Duration::from_millis(10);
                meter.record(now - Duration::from_millis(busy_ms), now);
            }
        }
        meter.percent()
    }

    #[test]
    fn lasting_work_counts_and_a_burst_does_not() {
        assert_eq!(percent_after(&[1, 10, 10, 10]), 100);
        assert_eq!(percent_after(&[5, 5, 10, 10]), 50);
        assert_eq!(percent_after(&[10, 10, 10, 5]), 50);
    }
}
