//! What a visitor can change, and within which bounds.

use kickabout_game::{Point, TICK_MS, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::crowd::FIELD;
use super::picture::CHART_MS;

/// Each is a whole number of ticks apart.
const RATES: [u8; 6] = [5, 10, 15, 20, 30, 60];
const MAX_BUFFER_MS: u16 = 400;
const MAX_LINK: LabLink = LabLink { latency_ms: 300, jitter_ms: 150, loss_pct: 50 };
/// Enough to cover one lost snapshot at the lowest rate.
const GUESS_MS: f64 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LabMode {
    Newest,
    Interpolation,
    Extrapolation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LabLink {
    pub latency_ms: u16,
    pub jitter_ms: u16,
    pub loss_pct: u8,
}

impl LabLink {
    pub const POOR: LabLink = LabLink { latency_ms: 100, jitter_ms: 40, loss_pct: 5 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LabSettings {
    pub mode: LabMode,
    /// Snapshots a second.
    pub rate: u8,
    /// How far in the past interpolation draws, beyond the latency.
    pub buffer_ms: u16,
    pub link: LabLink,
}

impl Default for LabSettings {
    fn default() -> Self {
        let link = LabLink { latency_ms: 30, jitter_ms: 10, loss_pct: 0 };
        LabSettings { mode: LabMode::Interpolation, rate: 20, buffer_ms: 100, link }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the rate is one of {RATES:?}, with at most {MAX_BUFFER_MS} ms of buffer, {} ms of latency, {} ms of jitter and {}% loss",
    MAX_LINK.latency_ms, MAX_LINK.jitter_ms, MAX_LINK.loss_pct
)]
pub struct BadSettings;

impl LabSettings {
    pub(super) fn checked(self) -> Result<Self, BadSettings> {
        let fits = RATES.contains(&self.rate)
            && self.buffer_ms <= MAX_BUFFER_MS
            && self.link.latency_ms <= MAX_LINK.latency_ms
            && self.link.jitter_ms <= MAX_LINK.jitter_ms
            && self.link.loss_pct <= MAX_LINK.loss_pct;
        fits.then_some(self).ok_or(BadSettings)
    }

    /// Ticks from one snapshot to the next.
    pub(super) fn interval(self) -> u64 {
        u64::from(TICKS_PER_SECOND) / u64::from(self.rate)
    }

    pub(super) fn interval_ms(self) -> f64 {
        1000.0 / f64::from(self.rate)
    }

    pub(super) fn latency_ms(self) -> f64 {
        self.link.latency_ms.into()
    }

    pub(super) fn used_buffer_ms(self) -> f64 {
        if self.mode == LabMode::Interpolation { self.buffer_ms.into() } else { 0.0 }
    }

    /// How far past the newest snapshot the screen may draw.
    pub(super) fn guess_ms(self) -> f64 {
        if self.mode == LabMode::Extrapolation { GUESS_MS } else { 0.0 }
    }

    /// What is left of the buffer for jitter, once it has bridged the gap between two snapshots.
    pub(super) fn spare_ms(self) -> f64 {
        self.used_buffer_ms() - self.interval_ms()
    }

    /// The longest trip that is in time. A hold-up of less than a frame cannot be seen.
    pub(super) fn due_ms(self) -> f64 {
        self.latency_ms() + self.spare_ms().max(TICK_MS)
    }
}

/// What the page needs in order to lay out the field, the chart and the controls.
#[derive(Clone, Debug, Serialize, TS)]
pub struct LabSetup {
    field: Point,
    chart_ms: f64,
    initial: LabSettings,
    rates: Vec<u8>,
    max_buffer_ms: u16,
    max_link: LabLink,
    poor_link: LabLink,
}

impl Default for LabSetup {
    fn default() -> Self {
        LabSetup {
            field: FIELD,
            chart_ms: CHART_MS,
            initial: LabSettings::default(),
            rates: RATES.to_vec(),
            max_buffer_ms: MAX_BUFFER_MS,
            max_link: MAX_LINK,
            poor_link: LabLink::POOR,
        }
    }
}
