//! `GAME_STATE`: a packed frame, as a difference from the newest one that the client has.

use std::collections::VecDeque;

use kickabout_game::TICK_MS;
use kickabout_game::bytes::{Reader, write_varint};

use super::{delta, expand_tick, kind};

/// The oldest frame that a difference may start from.
const MAX_BASE_AGE_TICKS: u64 = 64;
const MAX_FRAME_BYTES: u64 = 4096;
/// Well under the 18 minutes after which a 16-bit tick could name the wrong frame.
const FORGET_AFTER_MS: f64 = 10_000.0;
const EARLY_UNIT_MS: f64 = TICK_MS / 4.0;

/// What became of the client's inputs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Receipt {
    /// The sequence number of the last one applied.
    pub applied: u16,
    /// How long before its tick that one arrived; negative when late.
    pub early_ms: f64,
}

/// Recent packed frames, oldest first.
#[derive(Default)]
struct History(VecDeque<(u64, Vec<u8>)>);

impl History {
    fn get(&self, tick: u64) -> Option<&[u8]> {
        Some(&self.0[self.find(tick).ok()?].1)
    }

    /// Its index, or where it would go. It is nearly always among the newest, so those come first.
    fn find(&self, tick: u64) -> Result<usize, usize> {
        match self.0.iter().rposition(|&(known, _)| known <= tick) {
            Some(index) if self.0[index].0 == tick => Ok(index),
            before => Err(before.map_or(0, |index| index + 1)),
        }
    }

    fn newest(&self) -> Option<u64> {
        self.0.back().map(|&(tick, _)| tick)
    }

    /// It copies into an old frame's memory, since freeing that would first have to read it.
    fn insert(&mut self, tick: u64, frame: &[u8], keep_ticks: u64) {
        let oldest = self.newest().unwrap_or(0).max(tick).saturating_sub(keep_ticks);
        let mut copy = Vec::new();
        while let Some((_, spare)) = self.0.pop_front_if(|(tick, _)| *tick < oldest) {
            copy = spare;
        }
        if let (Err(index), true) = (self.find(tick), tick >= oldest) {
            frame.clone_into(&mut copy);
            self.0.insert(index, (tick, copy));
        }
    }
}

#[derive(Default)]
pub struct Encoder {
    sent: History,
    acknowledged: Option<u64>,
}

impl Encoder {
    /// The client's word replaces the last, even with an older tick, so a false one heals.
    /// Gives the tick if it is a recent one.
    pub fn acknowledge(&mut self, low_tick: Option<u16>) -> Option<u64> {
        let newest = self.sent.newest();
        let tick = low_tick.zip(newest).map(|(low, newest)| expand_tick(low, newest));
        self.acknowledged = tick.filter(|&tick| self.sent.get(tick).is_some());
        self.acknowledged
    }

    pub fn encode(&mut self, tick: u64, frame: Vec<u8>, receipt: Receipt) -> Vec<u8> {
        let base = self.acknowledged.and_then(|base_tick| {
            let age = tick.checked_sub(base_tick).filter(|&age| age <= MAX_BASE_AGE_TICKS)?;
            Some((age, self.sent.get(base_tick).filter(|base| base.len() == frame.len())?))
        });
        let mut out = Vec::with_capacity(64);
        if let Some((age, _)) = base {
            out.push(kind::DELTA_SNAPSHOT);
            out.extend((tick as u16).to_le_bytes());
            out.push(age as u8);
        } else {
            out.push(kind::WHOLE_SNAPSHOT);
            write_varint(&mut out, tick);
            write_varint(&mut out, frame.len() as u64);
        }
        out.extend(receipt.applied.to_le_bytes());
        out.push(((receipt.early_ms / EARLY_UNIT_MS).round() as i8).cast_unsigned());
        delta::write(&mut out, base.map_or(&[], |(_, base)| base), &frame);
        self.sent.insert(tick, &frame, MAX_BASE_AGE_TICKS);
        out
    }
}

pub struct Decoded {
    pub tick: u64,
    pub receipt: Receipt,
    pub frame: Vec<u8>,
}

#[derive(Default)]
pub struct Decoder {
    received: History,
    last_decoded_ms: f64,
}

impl Decoder {
    /// The tick to acknowledge.
    pub fn newest(&self) -> Option<u64> {
        self.received.newest()
    }

    /// `None` for a repeat, a damaged payload, or a difference from a frame that is not here.
    pub fn decode(&mut self, payload: &[u8], now_ms: f64) -> Option<Decoded> {
        if now_ms - self.last_decoded_ms > FORGET_AFTER_MS {
            self.received = History::default();
        }
        let mut reader = Reader::new(payload);
        let (tick, mut frame) = match reader.u8()? {
            kind::WHOLE_SNAPSHOT => {
                let tick = reader.varint()?;
                let length = reader.varint().filter(|&length| length <= MAX_FRAME_BYTES)?;
                (tick, vec![0; length as usize])
            }
            kind::DELTA_SNAPSHOT => {
                let tick = expand_tick(reader.u16()?, self.newest()?);
                let base_tick = tick.checked_sub(reader.u8()?.into())?;
                (tick, self.received.get(base_tick)?.to_vec())
            }
            _ => return None,
        };
        let applied = reader.u16()?;
        let early_ms = f64::from(reader.u8()?.cast_signed()) * EARLY_UNIT_MS;
        delta::read(&mut reader, &mut frame)?;
        if !reader.is_empty() || self.received.get(tick).is_some() {
            return None;
        }
        self.received.insert(tick, &frame, 2 * MAX_BASE_AGE_TICKS);
        self.last_decoded_ms = now_ms;
        Some(Decoded { tick, receipt: Receipt { applied, early_ms }, frame })
    }
}
