//! What the netcode hands to the page.

use kickabout_games::Point;
use serde::Serialize;
use ts_rs::TS;

/// One frame. Draw moving things where `players` and `ball` say, and the rest from `view`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Picture<View> {
    /// The server tick that the frame shows, with its fraction.
    pub tick: f64,
    /// Whether this client's keys move its player.
    pub live: bool,
    pub hold: Option<Hold>,
    /// By seat.
    pub players: Vec<Option<Point>>,
    pub ball: Option<Point>,
    pub scores: Vec<u32>,
    pub view: View,
}

/// Why the server is not stepping the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Hold {
    /// For a player who dropped.
    Waiting,
    /// They are back, and play goes on after a countdown.
    Resuming { seconds: u8 },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct NetStats {
    pub rtt_ms: f64,
    pub snapshots_per_s: f64,
    /// How far the drawing clock is behind the newest snapshot that can be expected.
    pub interp_delay_ms: f64,
    /// How often the client has run out of snapshots.
    pub dry_count: u32,
    /// The share of frames in which a walking player stood still, after one in which they moved.
    pub jank_pct: f64,
}
