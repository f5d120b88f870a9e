//! The figures that players' pages reported in a match, beside the flags that were in force.

use std::collections::BTreeMap;

use kickabout_game::Seat;
use kickabout_netcode::{Flags, PlayReport};
use kickabout_protocol::{LinkReport, TransportKind};
use serde::{Deserialize, Serialize};

/// The columns, and the names in the admin API.
pub const FIGURES: [&str; 12] = [
    "udp_pct",
    "rtt_ms",
    "jitter_ms",
    "loss_pct",
    "fps",
    "interp_delay_ms",
    "dry_per_min",
    "corrections_per_min",
    "jank_pct",
    "mean_movement_px",
    "down_bytes_per_s",
    "up_bytes_per_s",
];

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Means {
    pub seconds: f64,
    pub figures: [f64; FIGURES.len()],
}

/// One entry for each seat and set of flags, so its size is bounded however many reports come.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct NetcodeFigures {
    /// By seat, and then by the flags' bits.
    reports: BTreeMap<Seat, BTreeMap<u8, Means>>,
    /// By the flags' bits: how many rallies, and their touches in all.
    pub rallies: BTreeMap<u8, (u32, u32)>,
}

impl NetcodeFigures {
    /// `play.seconds` must be over 0.
    pub fn add(&mut self, seat: Seat, flags: Flags, link: &LinkReport, play: &PlayReport) {
        let figures = [
            if link.transport == TransportKind::Udp { 100.0 } else { 0.0 },
            link.rtt_ms,
            link.jitter_ms,
            link.loss_pct,
            play.fps,
            play.interp_delay_ms,
            play.dry_count * 60.0 / play.seconds,
            play.corrections * 60.0 / play.seconds,
            play.jank_pct,
            play.mean_movement_px,
            play.down_bytes_per_s,
            play.up_bytes_per_s,
        ];
        let means = self.reports.entry(seat).or_default().entry(flags.bits()).or_default();
        means.seconds += play.seconds;
        for (mean, figure) in means.figures.iter_mut().zip(figures) {
            *mean += (figure - *mean) * play.seconds / means.seconds;
        }
    }

    pub fn add_rally(&mut self, flags: Flags, touches: u32) {
        let (rallies, all_touches) = self.rallies.entry(flags.bits()).or_default();
        (*rallies, *all_touches) = (*rallies + 1, *all_touches + touches);
    }

    /// With each seat, and the bits of each set of flags.
    pub fn each(&self) -> impl Iterator<Item = (Seat, u8, &Means)> {
        self.reports
            .iter()
            .flat_map(|(&seat, sets)| sets.iter().map(move |(&flags, means)| (seat, flags, means)))
    }
}
