//! What every game has, whether it is played in turns or in real time.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{OptionSpec, Options, Seed, bytes};

/// A player's place in a match, counted from 0 with no gaps.
pub type Seat = u8;
/// A side that seats play on, counted from 0.
pub type Team = u8;

/// Everything that a match starts from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setup {
    /// The only source of randomness: give it to [`Rng::new`](crate::Rng::new).
    pub seed: Seed,
    /// As the host chose them. Read each through its [`OptionSpec`].
    pub options: Options,
    /// How many play.
    pub seats: u8,
    /// By seat; empty in a match without teams.
    pub teams: Vec<Team>,
}

impl Setup {
    /// A setup without teams, for tests. `Options::default()` gives every option its default.
    pub fn new(seed: Seed, options: Options, seats: u8) -> Setup {
        Setup { seed, options, seats, teams: Vec::new() }
    }

    /// The same setup, with a team for each seat.
    pub fn with_teams(self, teams: Vec<Team>) -> Setup {
        Setup { teams, ..self }
    }

    /// The seat's team, or without teams its own number.
    pub fn side_of(&self, seat: Seat) -> Team {
        *self.teams.get(usize::from(seat)).unwrap_or(&seat)
    }

    /// Whether no two of these seats play against one another.
    #[doc(hidden)]
    pub fn is_one_side(&self, seats: impl Iterator<Item = Seat>) -> bool {
        let mut sides = seats.map(|seat| self.side_of(seat));
        sides.next().is_none_or(|first| sides.all(|side| side == first))
    }
}

/// The whole state of a match. Implement this, and then [`TurnGame`](crate::TurnGame) or
/// [`SimpleRealtime`](crate::SimpleRealtime), which have examples.
///
/// A match is stored as its setup and its inputs, so these must always lead to the same state: use
/// no clock, no `HashMap`, and no randomness but the seed's. Of floats, use only `+ - * /` and
/// `sqrt`, since `sin` or `powf` may differ in the browser.
pub trait Rules: Clone + Serialize + Send + 'static {
    /// Names the game in links and in history, for ever. It is made of `a-z`, `0-9`, `-` and `_`.
    const ID: &'static str;

    /// Stored with each match. Raise it when an old match would come out differently, or the
    /// state's fields change, and keep the old rules with [`Game::replacing`](crate::Game::replacing).
    const VERSION: u16 = 1;

    /// What the host can choose. Each gets a control in the lobby.
    const OPTIONS: &'static [OptionSpec] = &[];

    /// Named figures, such as sizes and speeds, that programs are sent so that they need not guess.
    const CONSTANTS: &'static [(&'static str, f32)] = &[];

    /// How many can play under the given options: two, unless you say otherwise, and at most 64.
    fn seats(_options: &Options) -> RangeInclusive<u8> {
        2..=2
    }

    /// How many teams there are under the given options, up to 4; 0 if each seat plays for itself.
    /// Each has at most its share of the seats, rounded up, and at least two have a player.
    fn teams(_options: &Options) -> u8 {
        0
    }

    /// The state before the first action or tick.
    fn start(setup: &Setup) -> Self;

    /// The score of each seat. Higher is better.
    fn scores(&self) -> Vec<u32>;

    /// `Some` once the match is over; empty for a draw.
    fn winners(&self) -> Option<Vec<Seat>>;

    /// Appends all that can affect later play, in a layout that is the same on every target. Its
    /// hash is stored with a result, so that a replay can be checked.
    fn write_state(&self, out: &mut Vec<u8>) {
        bytes::pack(self, out);
    }

    /// FNV-1a of the state.
    #[doc(hidden)]
    fn state_hash(&self) -> u64 {
        let mut state = Vec::new();
        self.write_state(&mut state);
        let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        state.iter().fold(0xcbf2_9ce4_8422_2325, mix)
    }
}

/// How well a bot should play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// A newcomer should beat it.
    Easy,
    /// Also stands in for a player who has gone.
    #[default]
    Normal,
    /// As well as it can.
    Hard,
}
