//! The phases of a match, and their clock.

use serde::Serialize;
use ts_rs::TS;

use super::arena::CLOSING_TICK;
use kickabout_game::Seat;

/// The warning that walls give when they are brought forward.
const HURRY_TICKS: u16 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BomberPhase")]
pub enum Phase {
    Countdown,
    Play,
    RoundOver,
    Over,
}

/// How far the match has come. Everybody may know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Progress {
    pub phase: Phase,
    /// Ticks since the phase began.
    pub age: u16,
    /// How long the phase lasts, if it is a countdown or a result.
    pub pause: u8,
    /// From 1.
    pub round: u16,
    /// To win.
    pub rounds: u8,
    /// With teams, one of the team's survivors.
    pub round_winner: Option<Seat>,
}

impl Progress {
    /// Ticks left in a pause, or in play until the walls close.
    pub fn timer(&self) -> u16 {
        let length = if self.phase == Phase::Play { CLOSING_TICK } else { self.pause.into() };
        length.saturating_sub(self.age)
    }

    /// Gives whether that changed anything.
    pub(super) fn bring_walls_forward(&mut self) -> bool {
        let is_early = self.phase == Phase::Play && self.timer() > HURRY_TICKS;
        is_early.then(|| self.age = CLOSING_TICK - HURRY_TICKS).is_some()
    }

    pub(super) fn enter(&mut self, phase: Phase, pause: u8) {
        *self = Progress { phase, pause, age: 0, ..*self };
    }

    pub(super) fn tick(&mut self) {
        if self.phase != Phase::Over {
            self.age = self.age.saturating_add(1);
        }
        if self.phase == Phase::Countdown && self.timer() == 0 {
            self.enter(Phase::Play, 0);
        }
    }
}
