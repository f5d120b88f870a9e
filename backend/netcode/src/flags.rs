//! The opt-in features. Each is one component, and works with any of the others.

use kickabout_games::{Game, RealtimeGame, RealtimeView, TurnGame, Visitor};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Flags {
    pub clock_sync: bool,
    pub adaptive_buffer: bool,
    pub prediction: bool,
    pub lag_compensation: bool,
    pub ball_snap: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is no such flag. The flags are: {}.", Flags::NAMES.join(", "))]
pub struct UnknownFlag;

impl Flags {
    /// In the order of their bits.
    pub const NAMES: [&str; 5] =
        ["clock_sync", "adaptive_buffer", "prediction", "lag_compensation", "ball_snap"];
    pub const BASELINE: Flags = Flags::from_bits(0);
    pub const DEFAULT: Flags = Flags::from_bits(0b00011);
    pub const RESPONSIVE: Flags = Flags::from_bits(0b01111);
    pub const PRESETS: [(&str, Flags); 3] = [
        ("baseline", Self::BASELINE),
        ("default", Self::DEFAULT),
        ("responsive", Self::RESPONSIVE),
    ];

    pub const fn from_bits(bits: u8) -> Flags {
        Flags {
            clock_sync: bits & 1 != 0,
            adaptive_buffer: bits & 2 != 0,
            prediction: bits & 4 != 0,
            lag_compensation: bits & 8 != 0,
            ball_snap: bits & 16 != 0,
        }
    }

    pub fn bits(self) -> u8 {
        let Flags { clock_sync, adaptive_buffer, prediction, lag_compensation, ball_snap } = self;
        let flags = [clock_sync, adaptive_buffer, prediction, lag_compensation, ball_snap];
        (0..).zip(flags).map(|(bit, on)| u8::from(on) << bit).sum()
    }

    pub fn with(self, name: &str, on: bool) -> Result<Flags, UnknownFlag> {
        let bit = Self::NAMES.iter().position(|&known| known == name).ok_or(UnknownFlag)?;
        Ok(Flags::from_bits(self.bits() & !(1 << bit) | u8::from(on) << bit))
    }

    /// The flags that mean something in a game.
    pub fn meaningful(game: Game) -> Flags {
        game.visit(Meaningful)
    }
}

struct Meaningful;

impl Visitor for Meaningful {
    type Output = Flags;

    fn realtime<G: RealtimeGame>(self) -> Flags {
        let has_ball = G::View::HAS_BALL;
        Flags { lag_compensation: has_ball, ball_snap: has_ball, ..Flags::RESPONSIVE }
    }

    fn turns<G: TurnGame>(self) -> Flags {
        Flags::BASELINE
    }
}
