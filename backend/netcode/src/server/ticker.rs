//! The fixed 60 Hz, from absolute deadlines, so that slow ticks do not add up.

use std::ops::Range;

use kickabout_game::TICK_MS;

/// After a longer stall the older ticks are dropped, rather than played in a rush.
const MAX_CATCH_UP_TICKS: u64 = 6;

#[derive(Default)]
pub struct Ticker {
    next: u64,
}

impl Ticker {
    /// Starts after `now_ms`, with nothing to catch up.
    pub fn starting_at(now_ms: f64) -> Ticker {
        Ticker { next: Self::tick_at(now_ms) + 1 }
    }

    /// The newest tick whose time has come.
    pub fn tick_at(now_ms: f64) -> u64 {
        // The margin keeps `tick_at(deadline_ms())` from rounding down to the tick before.
        (now_ms / TICK_MS + 1e-4) as u64
    }

    pub fn deadline_ms(&self) -> f64 {
        self.next as f64 * TICK_MS
    }

    /// The ticks to play now.
    pub fn due(&mut self, now_ms: f64) -> Range<u64> {
        let end = self.next.max(Self::tick_at(now_ms) + 1);
        let start = self.next.max(end.saturating_sub(MAX_CATCH_UP_TICKS));
        self.next = end;
        start..end
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn five_ms_of_work_in_every_tick_does_not_slow_the_rate() {
        let (mut ticker, mut now_ms, mut ticks) = (Ticker::starting_at(0.0), 0.0, 0);
        while now_ms < 10_000.0 {
            now_ms = ticker.deadline_ms().max(now_ms) + 0.7;
            ticks += ticker.due(now_ms).count();
            now_ms += 5.0;
        }
        assert!((598..=602).contains(&ticks), "{ticks}");
    }

    #[test]
    fn after_a_stall_it_catches_up_a_little_and_drops_the_rest() {
        let mut ticker = Ticker::starting_at(0.0);
        assert_eq!(ticker.due(2000.0), 115..121);
        assert_eq!(ticker.due(2001.0), 121..121);
        assert_eq!(ticker.due(ticker.deadline_ms()), 121..122);
    }
}
