//! What the server keeps about one connection in one match.

use kickabout_games::Keys;

use super::Ticker;
use super::input_queue::InputQueue;
use crate::wire::input::InputPacket;
use crate::wire::snapshot::Encoder;

#[derive(Debug, PartialEq, Eq)]
pub struct BadInput;

#[derive(Default)]
pub struct Link {
    inputs: InputQueue,
    snapshots: Encoder,
}

impl Link {
    /// Takes the content of an `INPUT` bin.
    pub fn receive(&mut self, payload: &[u8], now_ms: f64) -> Result<(), BadInput> {
        let packet = InputPacket::decode(payload, Ticker::tick_at(now_ms)).ok_or(BadInput)?;
        self.snapshots.acknowledge(packet.ack);
        self.inputs.push(&packet.inputs, now_ms);
        Ok(())
    }

    /// Call once for each tick.
    pub fn keys(&mut self, tick: u64) -> Keys {
        self.inputs.next(tick)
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
