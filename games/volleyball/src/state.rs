//! The state of a volleyball match. Units are pixels and ticks, with y pointing down.

use serde::Serialize;
use ts_rs::TS;

use kickabout_game::{Keys, Seat};

/// Nothing in volleyball is hidden, so this is also every client's view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "VolleyballView")]
pub struct State {
    pub ball: Ball,
    /// Seat 0 plays on the left.
    pub blobs: [Blob; 2],
    pub phase: Phase,
    /// Ticks left in the phase; 0 in a rally.
    pub timer: u16,
    pub scores: [u16; 2],
    /// Who serves or served; after a rally, who won it.
    pub server: Seat,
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "VolleyballBlob")]
pub struct Blob {
    pub x: f32,
    pub y: f32,
    pub vy: f32,
    /// The keys of the last tick, from which clients guess the next.
    #[serde(skip)]
    pub keys: Keys,
    /// Touches in a row on this side.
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
