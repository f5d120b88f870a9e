//! What the server keeps about one connection in one match.

use kickabout_game::{InputLayout, TICK_MS};

use super::Ticker;
use super::input_queue::{InputQueue, Intent};
use crate::wire::input::InputPacket;
use crate::wire::snapshot::Encoder;

/// A link that needs a longer buffer has a round trip that reaches the window's end anyway.
const BUFFER_ALLOWANCE_MS: f64 = 100.0;
/// The weight of each new sample of the round trip.
const ROUND_TRIP_GAIN: f64 = 0.1;

#[derive(Debug, PartialEq, Eq)]
pub struct BadInput;

pub struct Link {
    inputs: InputQueue,
    snapshots: Encoder,
    /// From a snapshot's tick to its acknowledgement, on the server's own clock.
    round_trip_ms: f64,
}

impl Link {
    pub fn new(layout: InputLayout) -> Link {
        Link { inputs: InputQueue::new(layout), snapshots: Encoder::default(), round_trip_ms: 0.0 }
    }

    /// Takes the content of an `INPUT` bin.
    pub fn receive(&mut self, payload: &[u8], now_ms: f64) -> Result<(), BadInput> {
        let packet = InputPacket::decode(payload, self.inputs.layout, Ticker::tick_at(now_ms))
            .ok_or(BadInput)?;
        if let Some(tick) = self.snapshots.acknowledge(packet.ack) {
            let sample_ms = now_ms - tick as f64 * TICK_MS;
            self.round_trip_ms += (sample_ms - self.round_trip_ms) * ROUND_TRIP_GAIN;
        }
        self.inputs.push(&packet, now_ms);
        Ok(())
    }

    /// Call once for each tick.
    pub fn intent(&mut self, tick: u64) -> Intent {
        let reach = ((self.round_trip_ms + BUFFER_ALLOWANCE_MS) / TICK_MS).ceil() as u64;
        Intent { earliest_tick: tick.saturating_sub(reach), ..self.inputs.next(tick) }
    }

    /// The sequence number of the last input that was used.
    pub fn applied(&self) -> u16 {
        self.inputs.receipt().applied
    }

    /// The content of the `GAME_STATE` bin for a packed `Frame`.
    pub fn snapshot(&mut self, tick: u64, frame: Vec<u8>) -> Vec<u8> {
        self.snapshots.encode(tick, frame, self.inputs.receipt())
    }
}
