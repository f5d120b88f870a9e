//! What is on screen at one instant.

use kickabout_game::{Point, TICK_MS};
use serde::Serialize;
use ts_rs::TS;

use super::deliveries::{Deliveries, LabFate};
use super::past::Past;
use crate::client::timeline::{Snapshot, Timeline};

/// How much of the past the chart of snapshots shows.
pub const CHART_MS: f64 = 2000.0;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LabPicture {
    /// By player, as is `truth`.
    pub drawn: Vec<Point>,
    pub truth: Vec<Point>,
    /// Oldest first, without those that are still on their way.
    pub packets: Vec<LabPacket>,
    /// A longer trip than this is late.
    pub due_ms: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct LabPacket {
    /// Since it could first have come.
    pub age_ms: f64,
    pub trip_ms: Option<f64>,
    pub fate: LabFate,
}

impl LabPicture {
    pub(super) fn at(now_ms: f64, past: &Past, deliveries: &Deliveries) -> LabPicture {
        let tick = now_ms / TICK_MS;
        LabPicture {
            drawn: drawn(now_ms, past, deliveries).unwrap_or_default(),
            truth: past.at(tick as u64).positions(tick.fract() as f32),
            packets: packets(now_ms, deliveries),
            due_ms: deliveries.settings.due_ms(),
        }
    }
}

fn drawn(now_ms: f64, past: &Past, deliveries: &Deliveries) -> Option<Vec<Point>> {
    let settings = deliveries.settings;
    let sent = deliveries.sent(past.first_tick(), (now_ms / TICK_MS) as u64);
    let mut arrived = sent.filter(|&tick| deliveries.has_arrived(tick, now_ms));
    let wanted = (now_ms - settings.latency_ms() - settings.used_buffer_ms()) / TICK_MS;
    let furthest = arrived.clone().next_back()? as f64 + settings.guess_ms() / TICK_MS;
    let shown = wanted.min(furthest);

    let before = arrived.clone().rfind(|&tick| tick as f64 <= shown);
    let after = arrived.find(|&tick| tick as f64 > shown);
    let mut timeline = Timeline::default();
    for tick in before.into_iter().chain(after) {
        let frame = past.at(tick).frame(settings.interval());
        timeline.insert(Snapshot { tick, applied: 0, frame });
    }
    timeline.at(shown, |_| None)?.players.into_iter().collect()
}

fn packets(now_ms: f64, deliveries: &Deliveries) -> Vec<LabPacket> {
    let last_ms = now_ms - deliveries.settings.latency_ms();
    let [first, last] = [last_ms - CHART_MS, last_ms].map(|ms| (ms / TICK_MS) as u64);
    let is_settled =
        |&tick: &u64| deliveries.has_arrived(tick, now_ms) || deliveries.trip_ms(tick).is_none();
    let packet = |tick| LabPacket {
        age_ms: last_ms - tick as f64 * TICK_MS,
        trip_ms: deliveries.trip_ms(tick),
        fate: deliveries.fate(tick),
    };
    deliveries.sent(first + 1, last).filter(is_settled).map(packet).collect()
}
