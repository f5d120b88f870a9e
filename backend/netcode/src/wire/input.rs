//! `INPUT`: the newest keys, and those before them that are not yet acknowledged.

use kickabout_games::Keys;
use kickabout_games::bytes::Reader;

use super::{expand_tick, kind};

/// Half a second's worth: older presses are of no use.
pub const MAX_INPUTS: usize = 32;

const HAS_ACK: u8 = 1;
const PREDICTED: u8 = 2;
const MAX_TICK_GAP: u64 = (1 << (8 - Keys::BITS)) - 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input {
    pub sequence: u16,
    /// The tick that it is meant for.
    pub tick: u64,
    pub keys: Keys,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InputPacket {
    /// The low bits of the newest snapshot's tick.
    pub ack: Option<u16>,
    /// The inputs are meant for ticks to come. Otherwise their ticks are those that were on screen.
    pub predicted: bool,
    /// Oldest first, with consecutive sequence numbers. A spectator has none.
    pub inputs: Vec<Input>,
}

impl InputPacket {
    pub fn encode(&self) -> Vec<u8> {
        let mut out = vec![
            kind::INPUT,
            u8::from(self.ack.is_some()) * HAS_ACK + u8::from(self.predicted) * PREDICTED,
        ];
        out.extend(self.ack.unwrap_or(0).to_le_bytes());
        if let Some(newest) = self.inputs.last() {
            out.extend(newest.sequence.to_le_bytes());
            out.extend((newest.tick as u16).to_le_bytes());
            let mut later_tick = newest.tick;
            for input in self.inputs.iter().rev() {
                let gap = later_tick.saturating_sub(input.tick).min(MAX_TICK_GAP);
                out.push(input.keys.bits() | (gap as u8) << Keys::BITS);
                later_tick -= gap;
            }
        }
        out
    }

    pub fn decode(payload: &[u8], server_tick: u64) -> Option<InputPacket> {
        let mut reader = Reader::new(payload);
        if reader.u8()? != kind::INPUT {
            return None;
        }
        let flags = reader.u8()?;
        let ack = Some(reader.u16()?).filter(|_| flags & HAS_ACK != 0);
        let mut inputs = Vec::with_capacity(payload.len().min(MAX_INPUTS));
        if !reader.is_empty() {
            let mut sequence = reader.u16()?;
            let mut tick = expand_tick(reader.u16()?, server_tick);
            while let Some(byte) = reader.u8() {
                if inputs.len() == MAX_INPUTS {
                    return None;
                }
                tick = tick.saturating_sub((byte >> Keys::BITS).into());
                inputs.push(Input { sequence, tick, keys: Keys::from_bits(byte) });
                sequence = sequence.wrapping_sub(1);
            }
            inputs.reverse();
        }
        Some(InputPacket { ack, predicted: flags & PREDICTED != 0, inputs })
    }
}
