//! The match log. With its `Setup`, and its versions of rules and judging, it is the whole match.
//!
//! A record is a varint, `steps since the last record × seats + seat`, then a tag byte and the
//! tag's data. A step is a tick of a realtime game, or an action in a turn game.

use crate::any::Move;
use crate::bytes::{self, Reader, write_varint};
use crate::history::History;
use crate::{InputBits, Reason, Seat, SeatHistory};

/// A day of play. A log that claims more is damaged, and would replay for ever.
pub(crate) const MAX_STEPS: u64 = 24 * 60 * 60 * 60;

const QUIT: u8 = 0x80;
const END: u8 = 0x81;
const ACTION: u8 = 0x82;
const TIME_OUT: u8 = 0x83;
const TOUCH: u8 = 0x84;
const WIDE_INPUT: u8 = 0x85;
const SEAT: u8 = 0x86;
const WIDE_ACTION: u8 = 0x87;
const WIDE_TIME_OUT: u8 = 0x88;
const HURRY: u8 = 0x89;
const FILLS: u8 = 0x8a;

/// What decides, from judging version 2 on, whether a seat may be credited with a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatEvent {
    /// A bot takes over from its absent player.
    StandIn,
    /// A person plays it again.
    Return,
    /// It goes to another person.
    HandOver,
    /// Its player has put another out of the match.
    Removes,
}

impl SeatEvent {
    const ALL: [SeatEvent; 4] = [Self::StandIn, Self::Return, Self::HandOver, Self::Removes];
}

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// The seat's input from this step on. One of up to seven bits is its own tag.
    Input(InputBits),
    /// An action, by its place among the legal ones; `timed_out` if the server made it.
    Action {
        place: u32,
        timed_out: bool,
    },
    /// What was filled in, for the action that follows.
    Fills(Vec<i64>),
    /// A touch that lag compensation honoured: the packed view whose ball this step starts with.
    Touch(Vec<u8>),
    /// Only bots were left in play, and the game made haste before this step.
    Hurry,
    /// The seat's player is out of the match, and it can no longer win.
    Quit,
    Seat(SeatEvent),
    End(Reason),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// How many steps had been played before it.
    pub step: u64,
    pub seat: Seat,
    pub entry: Entry,
}

#[derive(Clone, Debug)]
pub struct Log {
    bytes: Vec<u8>,
    seats: u8,
    step: u64,
    quit: Vec<Seat>,
    history: History,
}

impl Log {
    pub fn new(seats: u8) -> Log {
        Log { bytes: Vec::new(), seats, step: 0, quit: Vec::new(), history: History::new(seats) }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The seats that have quit.
    pub fn quit(&self) -> &[Seat] {
        &self.quit
    }

    pub fn seats(&self) -> &[SeatHistory] {
        &self.history.seats
    }

    pub fn push_move(&mut self, step: u64, seat: Seat, chosen: &Move, timed_out: bool) {
        if !chosen.fills.is_empty() {
            self.push(step, seat, Entry::Fills(chosen.fills.clone()));
        }
        self.push(step, seat, Entry::Action { place: chosen.place, timed_out });
    }

    /// Records must come in the order of their steps.
    pub fn push(&mut self, step: u64, seat: Seat, entry: Entry) {
        let place = (step - self.step) * u64::from(self.seats) + u64::from(seat);
        write_varint(&mut self.bytes, place);
        self.step = step;
        self.history.follow(step, seat, &entry);
        match entry {
            Entry::Input(bits @ ..0x80) => self.bytes.push(bits as u8),
            Entry::Input(bits) => {
                self.bytes.push(WIDE_INPUT);
                write_varint(&mut self.bytes, bits.into());
            }
            Entry::Action { place: place @ ..0x100, timed_out } => {
                self.bytes.extend([if timed_out { TIME_OUT } else { ACTION }, place as u8]);
            }
            Entry::Action { place, timed_out } => {
                self.bytes.push(if timed_out { WIDE_TIME_OUT } else { WIDE_ACTION });
                write_varint(&mut self.bytes, place.into());
            }
            Entry::Seat(event) => self.bytes.extend([SEAT, event as u8]),
            Entry::Touch(view) => {
                self.bytes.push(TOUCH);
                write_varint(&mut self.bytes, view.len() as u64);
                self.bytes.extend(view);
            }
            Entry::Fills(fills) => {
                self.bytes.push(FILLS);
                bytes::pack(&fills, &mut self.bytes);
            }
            Entry::Hurry => self.bytes.push(HURRY),
            Entry::Quit => {
                self.bytes.push(QUIT);
                self.quit.push(seat);
            }
            Entry::End(reason) => self.bytes.extend([END, reason as u8]),
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the match log is damaged")]
pub struct DamagedLog;

pub fn read(bytes: &[u8], seats: u8) -> Result<Vec<Record>, DamagedLog> {
    let mut reader = Reader::new(bytes);
    let mut records = Vec::<Record>::new();
    while !reader.is_empty() {
        let step = records.last().map_or(0, |record| record.step);
        records.push(read_record(&mut reader, step, seats).ok_or(DamagedLog)?);
    }
    Ok(records)
}

fn read_record(reader: &mut Reader, last_step: u64, seats: u8) -> Option<Record> {
    let place = reader.varint()?;
    let step = last_step + place.checked_div(seats.into())?;
    let entry = match reader.u8()? {
        tag @ (ACTION | TIME_OUT) => {
            Entry::Action { place: reader.u8()?.into(), timed_out: tag == TIME_OUT }
        }
        tag @ (WIDE_ACTION | WIDE_TIME_OUT) => {
            let place = reader.varint()?.try_into().ok()?;
            Entry::Action { place, timed_out: tag == WIDE_TIME_OUT }
        }
        SEAT => Entry::Seat(*SeatEvent::ALL.get(usize::from(reader.u8()?))?),
        TOUCH => {
            let length = reader.varint()?.try_into().ok()?;
            Entry::Touch(reader.take(length)?.to_vec())
        }
        FILLS => Entry::Fills(bytes::unpack(reader)?),
        HURRY => Entry::Hurry,
        QUIT => Entry::Quit,
        END => Entry::End(*Reason::ALL.get(usize::from(reader.u8()?))?),
        WIDE_INPUT => Entry::Input(reader.varint()?.try_into().ok()?),
        bits @ ..0x80 => Entry::Input(bits.into()),
        _ => return None,
    };
    (step <= MAX_STEPS).then_some(Record { step, seat: (place % u64::from(seats)) as Seat, entry })
}
