//! The opt-in features. Each is one component, and works with any of the others.

use kickabout_game::Game;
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

    /// `None` if no flag has that name.
    pub fn with(self, name: &str, on: bool) -> Option<Flags> {
        let bit = Self::NAMES.iter().position(|&known| known == name)?;
        Some(Flags::from_bits(self.bits() & !(1 << bit) | u8::from(on) << bit))
    }

    /// The flags that mean something in a game.
    pub fn meaningful(game: Game) -> Flags {
        game.as_realtime().map_or(Flags::BASELINE, |game| Flags {
            lag_compensation: game.has_ball,
            ball_snap: game.has_ball,
            ..Flags::RESPONSIVE
        })
    }
}
