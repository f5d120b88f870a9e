//! What clients say of their own connections.

use kickabout_netcode::PlayReport;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "Transport")]
pub enum TransportKind {
    Udp,
    WebSocket,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct LinkReport {
    pub transport: TransportKind,
    pub rtt_ms: f64,
    pub jitter_ms: f64,
    pub loss_pct: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct MemberLink {
    pub player: String,
    pub link: LinkReport,
}

/// Whether every figure is one that a real client could have measured. NaN is not.
pub fn is_plausible(link: &LinkReport, play: Option<&PlayReport>) -> bool {
    let play = play.copied().unwrap_or_default();
    let limits = [
        (link.rtt_ms, 60_000.0),
        (link.jitter_ms, 60_000.0),
        (link.loss_pct, 100.0),
        (play.seconds, 60.0),
        (play.fps, 2000.0),
        (play.interp_delay_ms, 60_000.0),
        (play.dry_count, 10_000.0),
        (play.corrections, 100_000.0),
        (play.jank_pct, 100.0),
        (play.mean_movement_px, 10_000.0),
        (play.down_bytes_per_s, 1e7),
        (play.up_bytes_per_s, 1e7),
    ];
    limits.iter().all(|(figure, most)| (0.0..=*most).contains(figure))
}
