//! What every game has, whether it is played in turns or in real time.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{OptionSpec, Options, Seed};

/// A player's place in a match, counted from 0 with no gaps.
pub type Seat = u8;
/// A side that seats play on, counted from 0.
pub type Team = u8;

pub struct GameInfo {
    pub id: &'static str,
    /// Stored with each match. It rises when the same log would give another result.
    pub rules_version: u16,
    pub options: &'static [OptionSpec],
    /// How many can play under the given options.
    pub seats: fn(&Options) -> RangeInclusive<u8>,
}

/// Everything that a match starts from.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub seed: Seed,
    pub options: Options,
    pub seats: u8,
    /// By seat; empty in a match without teams.
    pub teams: Vec<Team>,
}

impl Setup {
    /// Without teams.
    pub fn new(seed: Seed, options: Options, seats: u8) -> Setup {
        Setup { seed, options, seats, teams: Vec::new() }
    }

    /// Its team, or without teams its own number.
    pub fn side_of(&self, seat: Seat) -> Team {
        *self.teams.get(usize::from(seat)).unwrap_or(&seat)
    }

    /// Whether no two of these seats play against one another.
    pub fn is_one_side(&self, seats: impl Iterator<Item = Seat>) -> bool {
        let mut sides = seats.map(|seat| self.side_of(seat));
        sides.next().is_none_or(|first| sides.all(|side| side == first))
    }
}

/// The whole state of a match.
pub trait Rules: Clone + Send + 'static {
    const INFO: GameInfo;

    /// How many teams there are under the given options; 0 if each seat plays for itself. Each has
    /// at most its share of the seats, rounded up, and at least two have a player.
    fn teams(_options: &Options) -> u8 {
        0
    }

    fn start(setup: &Setup) -> Self;

    /// The score of each seat.
    fn scores(&self) -> Vec<u32>;

    /// `Some` once the match is over; empty for a draw.
    fn winners(&self) -> Option<Vec<Seat>>;

    /// Appends all that can affect later play, in a layout that is the same on every target.
    fn write_state(&self, out: &mut Vec<u8>);

    /// FNV-1a of the state. It is stored with a result, so that a replay can be checked.
    fn state_hash(&self) -> u64 {
        let mut state = Vec::new();
        self.write_state(&mut state);
        let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        state.iter().fold(0xcbf2_9ce4_8422_2325, mix)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}
