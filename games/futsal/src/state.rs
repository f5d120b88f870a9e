//! The state of a futsal match. Units are pixels and ticks, from the centre spot, with y pointing down.

use kickabout_game::{Seat, Stick, Team};
use serde::Serialize;
use ts_rs::TS;

use crate::{Disc, Pitch};

/// Nothing in futsal is hidden, so this is also every client's view.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "FutsalView")]
pub struct State {
    pub pitch: Pitch,
    /// By seat. Team 0 defends the left goal.
    pub players: Vec<Player>,
    pub ball: Disc,
    pub phase: Phase,
    /// Ticks left in the phase; 0 in play.
    pub timer: u8,
    /// Ticks of play left, or left of the golden goal's time.
    pub clock: u16,
    pub golden: bool,
    /// By team.
    pub scores: [u8; 2],
    /// To win.
    pub goals: u8,
    /// After a goal, the team that let it in.
    pub kicking_off: Team,
    /// From a goal until the next kick-off.
    pub scorer: Option<Seat>,
    #[serde(skip)]
    pub last_touch: Seat,
    /// Each of these three counts, and wraps.
    pub bounces: u8,
    pub post_hits: u8,
    pub kick_offs: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
#[ts(rename = "FutsalPlayer")]
pub struct Player {
    #[serde(flatten)]
    pub disc: Disc,
    pub team: Team,
    pub leg: Leg,
    /// Wraps.
    pub kicks: u8,
    /// The input of the last tick, from which clients guess the next.
    #[serde(skip)]
    pub stick: Stick,
    /// Ticks until they can kick again.
    #[serde(skip)]
    pub cooldown: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "FutsalLeg")]
pub enum Leg {
    #[default]
    Rest,
    /// The button is held, so the ball is kicked as soon as it is in reach.
    Ready,
    /// It has been kicked, and the button must come up before the next.
    Spent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "FutsalPhase")]
pub enum Phase {
    /// Nobody moves.
    Countdown,
    /// One team has the ball to itself, and the clock waits.
    KickOff,
    Play,
    /// The ball is in the net, or time is up, but a late input may still undo that.
    Dead,
    /// The goal is given, and players move on.
    Goal,
    /// Nobody moves, while pages show the goal again.
    Replay,
    Over,
}
