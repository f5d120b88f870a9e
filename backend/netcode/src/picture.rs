//! What the netcode hands to the page.

use kickabout_game::Point;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One frame. Draw moving things where `players` and `ball` say, and the rest from `view`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Picture<View> {
    /// The server tick, with its fraction, that the own player and any ball are shown at.
    pub tick: f64,
    /// The interpolation clock. Without prediction it is `tick`, until the snapshots run out.
    pub buffer_tick: f64,
    /// The whole tick that `view` belongs to.
    pub view_tick: u64,
    /// The server's number for the ball's flight, from the snapshot that the frame rests on. It wraps.
    pub flight: u8,
    /// Whether this client's keys move its player.
    pub live: bool,
    pub hold: Option<Hold>,
    /// By seat.
    pub players: Vec<Option<Point>>,
    pub ball: Option<Point>,
    /// Where the newest snapshot has the players and the ball, for the overlay's rings.
    pub newest: Vec<Point>,
    /// The furthest that news has moved anything since the last frame, before that was hidden.
    pub correction_px: f32,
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

/// Counts run from the start of the session. Rates cover the last seconds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct NetStats {
    /// From a key to its showing, over the last half second; 0 for a spectator.
    pub input_delay_ms: f64,
    pub rtt_ms: f64,
    /// The standard deviation of the snapshots' delay.
    pub jitter_ms: f64,
    /// The share of snapshots that did not come.
    pub loss_pct: f64,
    pub snapshots_per_s: f64,
    /// How far the interpolation clock is behind the quickest snapshots.
    pub interp_delay_ms: f64,
    /// How often the client has run out of snapshots.
    pub dry_count: u32,
    /// The share of recent frames that it was out of them.
    pub dry_pct: f64,
    /// Frames in which news moved something that was on screen by over a pixel.
    pub corrections: u32,
    /// The mean distance of the recent ones.
    pub correction_px: f32,
    pub down_bytes_per_s: f64,
    pub up_bytes_per_s: f64,
    /// Pixels that the own or watched player moved in each of the last 120 frames of walking.
    pub movement_px: Vec<f32>,
    pub mean_movement_px: f32,
    /// Frames in which a walking player stood still, after one in which they moved.
    pub jank_count: u32,
    /// Their share of the frames of walking.
    pub jank_pct: f64,
}

/// How play looked on one client since its last report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct PlayReport {
    pub seconds: f64,
    pub fps: f64,
    pub interp_delay_ms: f64,
    pub dry_count: f64,
    pub corrections: f64,
    pub jank_pct: f64,
    pub mean_movement_px: f64,
    pub down_bytes_per_s: f64,
    pub up_bytes_per_s: f64,
}
