//! The state of a volleyball match. Units are pixels and ticks, with y pointing down.

use serde::Serialize;
use tinyvec::ArrayVec;
use ts_rs::TS;

use crate::physics::Court;
use kickabout_game::{Keys, Team};

/// Nothing in volleyball is hidden, so this is also every client's view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "VolleyballView")]
pub struct State {
    #[serde(flatten)]
    pub court: Court,
    pub ball: Ball,
    /// By seat: two, or four.
    #[ts(as = "Vec<Blob>")]
    pub blobs: ArrayVec<[Blob; 4]>,
    pub phase: Phase,
    /// Ticks left in the phase; 0 in a rally.
    pub timer: u16,
    /// By side.
    pub scores: [u16; 2],
    /// The side that serves or served; after a rally, the one that won it.
    pub server: Team,
    /// Counts serves, and wraps.
    pub serves: u8,
    /// Counts the ball's bounces off walls, net and ground, and wraps.
    pub bounces: u8,
    pub points: u8,
    pub win_by: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "VolleyballBall")]
pub struct Ball {
    pub x: f32,
    pub y: f32,
    pub vx: f32,
    pub vy: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
#[ts(rename = "VolleyballBlob")]
pub struct Blob {
    /// 0 is the left. It is the blob's team, or in a duel its seat.
    pub side: Team,
    pub x: f32,
    pub y: f32,
    pub vy: f32,
    /// The keys of the last tick, from which clients guess the next.
    #[serde(skip)]
    pub keys: Keys,
    /// Its share of its side's touches in a row.
    pub touches: u8,
    /// Counts all of this blob's touches, and wraps.
    pub hits: u8,
    /// Ticks until a contact counts as a new touch.
    #[serde(skip)]
    pub cooldown: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "VolleyballPhase")]
pub enum Phase {
    /// Nobody moves.
    Countdown,
    /// The ball hangs above the server's starting place.
    Serve,
    Rally,
    /// The ball is dead, but the point is not yet given: a late input may still undo it.
    Down,
    /// The point is given. Blobs move on until the next serve.
    Point,
    Over,
}
