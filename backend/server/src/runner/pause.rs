//! How a runner waits for its deadline without missing it.

use std::time::Duration;

/// How late a poll's time-out may end.
pub const POLL_LATENESS: Duration = if cfg!(windows) { WINDOWS_LATENESS } else { Duration::ZERO };
/// Windows rounds a time-out up to a clock that beats every 15.6 ms, and only unsafe code can ask
/// for a finer one. Its `thread::sleep` has a precise timer.
const WINDOWS_LATENESS: Duration = Duration::from_millis(17);
/// Nothing wakes a sleeping runner, so it looks at its sockets this often.
const MAX_SLEEP: Duration = Duration::from_millis(1);

/// A sleep, and then a poll with this time-out.
#[derive(Debug, PartialEq)]
pub struct Pause {
    pub sleep: Duration,
    pub poll: Duration,
}

impl Pause {
    /// It may end before the time that is `left`, but not after.
    pub fn within(left: Duration, poll_lateness: Duration) -> Pause {
        let poll = left.saturating_sub(poll_lateness);
        Pause { sleep: if poll.is_zero() { left.min(MAX_SLEEP) } else { Duration::ZERO }, poll }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BEAT_US: u64 = 15_625;

    /// When a runner is past `deadline`, in µs, and how often it woke. mio asks for whole milliseconds.
    fn wait_on_windows(mut now: u64, deadline: u64, lateness: Duration) -> (u64, u32) {
        let mut wakings = 0;
        while now < deadline {
            let left = Duration::from_micros(deadline - now);
            let Pause { sleep, poll } = Pause::within(left, lateness);
            now += sleep.as_micros() as u64;
            if !poll.is_zero() {
                now += (poll.as_micros() as u64).next_multiple_of(1000);
                now = now.next_multiple_of(BEAT_US);
            }
            wakings += 1;
        }
        (now, wakings)
    }

    #[test]
    fn a_coarse_clock_delays_no_tick_and_a_long_wait_stays_cheap() {
        assert_eq!(wait_on_windows(0, 16_667, Duration::ZERO), (2 * BEAT_US, 1), "a plain poll");
        for start in (0..BEAT_US).step_by(97) {
            for left in [1, 999, 16_667, 17_000, 17_001, 33_334, 5_000_000] {
                let (end, wakings) = wait_on_windows(start, start + left, WINDOWS_LATENESS);
                assert_eq!(end, start + left);
                assert!(wakings <= 18, "{wakings} in {left} µs");
            }
        }
    }

    #[test]
    fn a_precise_clock_needs_no_sleep() {
        for left in [0, 1, 16_667].map(Duration::from_micros) {
            let pause = Pause::within(left, Duration::ZERO);
            assert_eq!(pause, Pause { sleep: Duration::ZERO, poll: left });
        }
    }
}
