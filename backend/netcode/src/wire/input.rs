//! `INPUT`: the newest input, and those before them that are not yet acknowledged.

use kickabout_game::bytes::Reader;
use kickabout_game::{InputBits, InputLayout};

use super::{expand_tick, kind};

/// Half a second's worth: older presses are of no use.
pub const MAX_INPUTS: usize = 32;

const HAS_ACK: u8 = 1;
const PREDICTED: u8 = 2;
const GAP_BITS: u32 = 3;
const MAX_TICK_GAP: u64 = (1 << GAP_BITS) - 1;

/// An input, with the gap in ticks above it, takes whole bytes, lowest first.
fn sample_bytes(layout: InputLayout) -> usize {
    (layout.width + GAP_BITS).div_ceil(8) as usize
}

/// One tick's input, numbered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub sequence: u16,
    /// The tick that it is meant for.
    pub tick: u64,
    pub bits: InputBits,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InputPacket {
    /// The low bits of the newest snapshot's tick.
    pub ack: Option<u16>,
    /// The inputs are meant for ticks to come. Otherwise their ticks are those that were on screen.
    pub predicted: bool,
    /// Oldest first, with consecutive sequence numbers. A spectator has none.
    pub inputs: Vec<Sample>,
}

impl InputPacket {
    pub fn encode(&self, layout: InputLayout) -> Vec<u8> {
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
                let packed = input.bits | (gap as u32) << layout.width;
                out.extend(&packed.to_le_bytes()[..sample_bytes(layout)]);
                later_tick -= gap;
            }
        }
        out
    }

    pub fn decode(payload: &[u8], layout: InputLayout, server_tick: u64) -> Option<InputPacket> {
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
            while !reader.is_empty() {
                if inputs.len() == MAX_INPUTS {
                    return None;
                }
                let bytes = reader.take(sample_bytes(layout))?;
                let packed = bytes.iter().rfold(0, |high, &byte| high << 8 | u32::from(byte));
                tick = tick.saturating_sub(u64::from(packed >> layout.width) & MAX_TICK_GAP);
                inputs.push(Sample { sequence, tick, bits: packed & layout.mask() });
                sequence = sequence.wrapping_sub(1);
            }
            inputs.reverse();
        }
        Some(InputPacket { ack, predicted: flags & PREDICTED != 0, inputs })
    }
}
