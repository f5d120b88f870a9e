//! The `adaptive_buffer` flag: buffers only as much as this link needs.
//!
//! Jitter alone says nothing of loss, so it also measures how long each snapshot stayed the newest.

use std::collections::VecDeque;

use kickabout_game::TICK_MS;

use super::arrivals::Arrivals;

const PERIOD_MS: f64 = 500.0;
/// A minute of them is remembered.
const PERIODS: usize = 120;
/// The worst periods are passed over, so that no single stall sets the buffer: 2% of a full memory.
const IGNORED_PERIODS: usize = 2;
/// Added at first, when the worst has yet to be seen. It fades over half a memory.
const CAUTION_MS: f64 = 2.0 * TICK_MS;
const MAX_BEYOND_INTERVAL_MS: f64 = 150.0;
/// By chance, a period's quickest arrival is up to this much slower than the path allows.
const CHANCE_MS: f64 = 5.0;
const MAX_STEP_MS: f64 = 4.0;

struct Period {
    end_ms: f64,
    /// The most that the local time has been past the newest snapshot's.
    longest_wait_ms: f64,
    quickest_offset_ms: f64,
}

pub struct AdaptiveInterpBuffer {
    /// The most buffer that was needed in each period, counted from the quickest arrivals.
    peaks_ms: VecDeque<f64>,
    period: Option<Period>,
    /// The highest of `peaks_ms` that is not ignored.
    needed_ms: f64,
    delay_ms: f64,
}

impl AdaptiveInterpBuffer {
    pub fn new(delay_ms: f64) -> Self {
        let peaks_ms = VecDeque::new();
        AdaptiveInterpBuffer { peaks_ms, period: None, needed_ms: 0.0, delay_ms }
    }

    /// How far to draw behind the newest snapshot that can be expected.
    pub fn delay_ms(&self) -> f64 {
        self.delay_ms
    }

    /// Call when a snapshot arrives that is newer than all before.
    pub fn record(
        &mut self,
        (previous_tick, tick): (u64, u64),
        arrivals: &Arrivals,
        expected_offset_ms: f64,
        now_ms: f64,
    ) {
        let Some(offsets) = arrivals.offsets() else { return };
        let [wait_ms, age_ms] = [previous_tick, tick].map(|tick| now_ms - tick as f64 * TICK_MS);
        let period = self.period.get_or_insert(Period {
            end_ms: now_ms + PERIOD_MS,
            longest_wait_ms: wait_ms,
            quickest_offset_ms: -age_ms,
        });
        period.longest_wait_ms = period.longest_wait_ms.max(wait_ms);
        period.quickest_offset_ms = period.quickest_offset_ms.max(-age_ms);
        if let Some(period) = self.period.take_if(|period| now_ms >= period.end_ms) {
            // A path that has become slower for good needs a later clock, not a longer buffer.
            self.remember(
                period.longest_wait_ms
                    + offsets.quickest_ms.min(period.quickest_offset_ms + CHANCE_MS),
            );
        }
        let interval_ms = arrivals.interval_ms();
        let caution_ms =
            CAUTION_MS * (1.0 - 2.0 * self.peaks_ms.len() as f64 / PERIODS as f64).max(0.0);
        let jitter_ms = 3.0 * arrivals.jitter_ms();
        let safety_ms = (self.needed_ms - jitter_ms).max(interval_ms) + caution_ms;
        let total_ms = (jitter_ms + safety_ms).min(interval_ms + MAX_BEYOND_INTERVAL_MS);
        // What is expected may already lie behind the quickest arrivals.
        let target_ms = (total_ms - (offsets.quickest_ms - expected_offset_ms)).max(TICK_MS);
        self.delay_ms += (target_ms - self.delay_ms).clamp(-MAX_STEP_MS, MAX_STEP_MS);
    }

    fn remember(&mut self, peak_ms: f64) {
        if self.peaks_ms.len() == PERIODS {
            self.peaks_ms.pop_front();
        }
        self.peaks_ms.push_back(peak_ms);
        let mut worst_first: Vec<_> = self.peaks_ms.iter().copied().collect();
        worst_first.sort_by(|a, b| b.total_cmp(a));
        self.needed_ms = worst_first.get(IGNORED_PERIODS).copied().unwrap_or(0.0);
    }
}
