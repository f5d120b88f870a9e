//! What the snapshots cost to send, in three encodings.

use kickabout_game::TICK_MS;
use serde::Serialize;
use ts_rs::TS;

use super::deliveries::{Deliveries, MINUTE_TICKS};
use super::past::Past;
use crate::wire::snapshot::{Encoder, Receipt};

const HEADER_BYTES: usize = 36;

/// Bytes a second, over the link's minute.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct LabBytes {
    pub floats: usize,
    pub quantised: usize,
    pub changes: usize,
}

impl LabBytes {
    pub(super) fn of(seed: u64, deliveries: &Deliveries) -> LabBytes {
        let mut past = Past::new(seed);
        let mut encoder = Encoder::default();
        let mut totals = [0; 3];
        for tick in deliveries.sent(0, MINUTE_TICKS - 1) {
            // An acknowledgement takes the latency to come back.
            let heard_ms = tick as f64 * TICK_MS - deliveries.settings.latency_ms();
            let mut earlier = deliveries.sent(0, tick).rev().skip(1);
            let acknowledged = earlier.find(|&sent| deliveries.has_arrived(sent, heard_ms));
            encoder.acknowledge(acknowledged.map(|tick| tick as u16));

            past.walk_to(tick);
            let crowd = past.at(tick);
            let frame = crowd.frame(deliveries.settings.interval());
            let (mut floats, mut quantised) = (Vec::new(), Vec::new());
            crowd.pack_floats(&mut floats);
            frame.view.pack(&mut quantised);
            let changes = encoder.encode(tick, frame.pack(), Receipt::default());
            for (total, payload) in totals.iter_mut().zip([floats, quantised, changes]) {
                *total += HEADER_BYTES + payload.len();
            }
        }
        let [floats, quantised, changes] = totals.map(|total| total / 60);
        LabBytes { floats, quantised, changes }
    }
}
