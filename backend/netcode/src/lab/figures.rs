//! How bad the picture is. Each figure can only grow when a snapshot comes later, or not at all.

use kickabout_game::TICK_MS;
use serde::Serialize;
use ts_rs::TS;

use super::deliveries::{Deliveries, LabFate, MINUTE_TICKS};

/// Means over the link's minute.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct LabFigures {
    /// The headline: how long the screen has nothing newer to draw, for each snapshot.
    pub wait_ms: f64,
    /// How long after the server the screen shows a moment.
    pub lag_ms: f64,
    pub late_or_lost_pct: f64,
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

impl LabFigures {
    pub(super) fn of(deliveries: &Deliveries) -> LabFigures {
        let settings = deliveries.settings;
        let overdue_ms = deliveries.overdue_ms();
        // The screen wants a snapshot from when it has drawn the one before.
        let wait_ms = |overdue_ms: &f64| (overdue_ms - settings.spare_ms()).max(0.0);
        // Each tick since the one before needs it too, unless the buffer or a guess covers that.
        let lags_ms = |&overdue_ms: &f64| {
            (0..settings.interval()).map(move |ticks_before| {
                let age_ms = overdue_ms + (ticks_before as f64 + 0.5) * TICK_MS;
                (age_ms - settings.guess_ms()).max(settings.used_buffer_ms())
            })
        };
        let missed_pct = |tick| if deliveries.fate(tick) == LabFate::InTime { 0.0 } else { 100.0 };
        LabFigures {
            wait_ms: mean(overdue_ms.iter().map(wait_ms)),
            lag_ms: settings.latency_ms() + mean(overdue_ms.iter().flat_map(lags_ms)),
            late_or_lost_pct: mean(deliveries.sent(1, MINUTE_TICKS).map(missed_pct)),
        }
    }
}
