//! Measures how much of its time a runner spends at work.

use std::time::{Duration, Instant};

const WINDOW: Duration = Duration::from_millis(250);
/// Longer than the handshakes of some hundreds who join at once.
const SUSTAINED_WINDOWS: usize = 12;

pub struct Meter {
    since: Instant,
    busy: Duration,
    /// By window, the newest first.
    percents: [u8; SUSTAINED_WINDOWS],
}

impl Meter {
    pub fn new(now: Instant) -> Meter {
        Meter { since: now, busy: Duration::ZERO, percents: [0; SUSTAINED_WINDOWS] }
    }

    /// Takes one cycle's work. Gives whether `percents` may have changed.
    pub fn record(&mut self, began: Instant, now: Instant) -> bool {
        self.busy += now - began;
        if now - self.since < WINDOW {
            return false;
        }
        self.percents.rotate_right(1);
        self.percents[0] = (100.0 * self.busy.div_duration_f32(now - self.since)) as u8;
        (self.since, self.busy) = (now, Duration::ZERO);
        true
    }

    /// The sustained load, which is the least of the windows, and the newest.
    pub fn percents(&self) -> [u8; 2] {
        [self.percents.into_iter().min().unwrap_or(0), self.percents[0]]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Works for these many milliseconds of each 10, a quarter of a second at each rate.
    fn percents_after(busy_ms: &[u64]) -> [u8; 2] {
        let mut now = Instant::now();
        let mut meter = Meter::new(now);
        for &busy_ms in busy_ms {
            for _ in 0..25 {
                now += Duration::from_millis(10);
                meter.record(now - Duration::from_millis(busy_ms), now);
            }
        }
        meter.percents()
    }

    #[test]
    fn lasting_work_counts_and_a_burst_does_not() {
        let after_rest = |busy_ms: &[u64]| percents_after(&[&[5; 12], busy_ms].concat());
        assert_eq!(after_rest(&[]), [50, 50]);
        assert_eq!(after_rest(&[10; 11]), [50, 100]);
        assert_eq!(after_rest(&[10; 12]), [100, 100]);
        assert_eq!(after_rest(&[10, 10, 10, 2]), [20, 20]);
    }
}
