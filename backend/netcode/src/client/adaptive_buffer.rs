//! The `adaptive_buffer` flag: buffers only as much as this link needs.
//!
//! Jitter alone says nothing of loss, so it also measures how long each snapshot stayed the newest.

use std::collections::VecDeque;

use kickabout_games::TICK_MS;

use super::arrivals::Arrivals;

const PERIOD_MS: f64 = 500.0;
/// A minute of them is remembered.
const PERIODS: usize = 120;
/// The worst periods are passed over, so that no single stall sets the buffer: 2% of a full memory.
const IGNORED_PERIODS: usize = 2;
/// Added at first, when the worst has yet to be seen. It fades over half a memory.
const CAUTION_MS: f64 = 2.0 * TICK_MS;
const MAX_BEYOND_INTERVAL_MS: f64 = 150.0;
const MAX_STEP_MS: f64 = 4.0;

pub struct AdaptiveInterpBuffer {
    /// The most buffer that was needed in each period, counted from the quickest arrivals.
    peaks_ms: VecDeque<f64>,
    period_peak_ms: f64,
    period_end_ms: f64,
    /// The highest of `peaks_ms` that is not ignored.
    needed_ms: f64,
    delay_ms: f64,
}

impl AdaptiveInterpBuffer {
    pub fn new(delay_ms: f64) -> Self {
        let peaks_ms = VecDeque::new();
        AdaptiveInterpBuffer {
            peaks_ms,
            period_peak_ms: 0.0,
            period_end_ms: f64::MIN,
            needed_ms: 0.0,
            delay_ms,
        }
    }

    /// How far to draw behind the newest snapshot that can be expected.
    pub fn delay_ms(&self) -> f64 {
        self.delay_ms
    }

    /// Call when a snapshot newer than `previous_tick` arrives.
    pub fn record(
        &mut self,
        previous_tick: u64,
        arrivals: &Arrivals,
        expected_offset_ms: f64,
        now_ms: f64,
    ) {
        let Some(offsets) = arrivals.offsets() else { return };
        let waited_ms = now_ms + offsets.quickest_ms - previous_tick as f64 * TICK_MS;
        self.period_peak_ms = self.period_peak_ms.max(waited_ms);
        if now_ms >= self.period_end_ms {
            self.end_period(now_ms);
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

    fn end_period(&mut self, now_ms: f64) {
        if self.peaks_ms.len() == PERIODS {
            self.peaks_ms.pop_front();
        }
        self.peaks_ms.push_back(std::mem::take(&mut self.period_peak_ms));
        self.period_end_ms = now_ms + PERIOD_MS;
        let mut worst_first: Vec<_> = self.peaks_ms.iter().copied().collect();
        worst_first.sort_by(|a, b| b.total_cmp(a));
        self.needed_ms = worst_first.get(IGNORED_PERIODS).copied().unwrap_or(0.0);
    }
}
