//! What a visitor can change, and within which bounds.

use kickabout_game::Point;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::crowd::FIELD;
use crate::LinkModel;

/// Each is a whole number of ticks apart.
const RATES: [u8; 6] = [5, 10, 15, 20, 30, 60];
const MAX_DELAY_MS: u16 = 400;
const MAX_LINK: LabLink = LabLink { latency_ms: 300, jitter_ms: 150, loss_pct: 50 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LabMode {
    Newest,
    Interpolation,
    Extrapolation,
}

/// Applies to each direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LabLink {
    pub latency_ms: u16,
    pub jitter_ms: u16,
    pub loss_pct: u8,
}

impl LabLink {
    pub const POOR: LabLink = LabLink { latency_ms: 100, jitter_ms: 40, loss_pct: 5 };

    pub(super) fn model(self) -> LinkModel {
        LinkModel {
            delay_ms: self.latency_ms.into(),
            jitter_ms: self.jitter_ms.into(),
            loss_pct: self.loss_pct.into(),
            bursty: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LabSettings {
    pub mode: LabMode,
    /// Snapshots a second.
    pub rate: u8,
    /// How far interpolation draws behind the estimated server clock.
    pub delay_ms: u16,
    pub link: LabLink,
}

impl Default for LabSettings {
    fn default() -> Self {
        let link = LabLink { latency_ms: 30, jitter_ms: 10, loss_pct: 0 };
        LabSettings { mode: LabMode::Newest, rate: 20, delay_ms: 100, link }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the rate is one of {RATES:?}, with at most {MAX_DELAY_MS} ms of delay, {} ms of latency, {} ms of jitter and {}% loss",
    MAX_LINK.latency_ms, MAX_LINK.jitter_ms, MAX_LINK.loss_pct
)]
pub struct BadSettings;

impl LabSettings {
    pub(super) fn checked(self) -> Result<Self, BadSettings> {
        let fits = RATES.contains(&self.rate)
            && self.delay_ms <= MAX_DELAY_MS
            && self.link.latency_ms <= MAX_LINK.latency_ms
            && self.link.jitter_ms <= MAX_LINK.jitter_ms
            && self.link.loss_pct <= MAX_LINK.loss_pct;
        fits.then_some(self).ok_or(BadSettings)
    }
}

/// What the page needs in order to lay out the field and the controls.
#[derive(Clone, Debug, Serialize, TS)]
pub struct LabSetup {
    field: Point,
    initial: LabSettings,
    rates: Vec<u8>,
    max_delay_ms: u16,
    max_link: LabLink,
    poor_link: LabLink,
}

impl Default for LabSetup {
    fn default() -> Self {
        LabSetup {
            field: FIELD,
            initial: LabSettings::default(),
            rates: RATES.to_vec(),
            max_delay_ms: MAX_DELAY_MS,
            max_link: MAX_LINK,
            poor_link: LabLink::POOR,
        }
    }
}
