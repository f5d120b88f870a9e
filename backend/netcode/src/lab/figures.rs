//! What the lab counts, and the rates that follow.

use kickabout_game::{Point, TICK_MS};
use serde::Serialize;
use ts_rs::TS;

use super::crowd::PLAYERS;

/// Just over a tick's walk, which a 60 Hz screen cannot tell from smooth movement.
const JUMP_PX: f32 = 3.0;
const HEADER_BYTES: usize = 36;

/// Since the settings last changed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct LabFigures {
    pub seconds: f64,
    pub mean_off_px: f64,
    /// For each player.
    pub jumps_per_min: f64,
    pub dry_per_min: f64,
    pub floats_bytes_per_s: f64,
    pub quantised_bytes_per_s: f64,
    pub changes_bytes_per_s: f64,
}

#[derive(Default)]
pub struct Tally {
    ticks: u64,
    off_px: f64,
    jumps: u64,
    dry_spells: u64,
    packets: u64,
    bytes: [u64; 3],
}

fn distances<'a>(from: &'a [Point], to: &'a [Point]) -> impl Iterator<Item = f32> + 'a {
    from.iter().zip(to).map(|(&from, &to)| (to - from).length())
}

impl Tally {
    pub fn record_tick(&mut self, drawn: &[Point], truth: &[Point]) {
        self.ticks += 1;
        self.off_px += f64::from(distances(drawn, truth).sum::<f32>());
    }

    /// Takes the picture of one instant, without a snapshot and then with it. No time passes
    /// between the two, so neither walking nor the frame rate plays a part.
    pub fn record_arrival(&mut self, before: &[Point], after: &[Point]) {
        self.jumps += distances(before, after).filter(|&px| px > JUMP_PX).count() as u64;
    }

    pub fn record_dry_spell(&mut self) {
        self.dry_spells += 1;
    }

    /// One snapshot as full floats, quantised, and as changes only.
    pub fn record_packet(&mut self, payloads: [&[u8]; 3]) {
        self.packets += 1;
        for (total, payload) in self.bytes.iter_mut().zip(payloads) {
            *total += (payload.len() + HEADER_BYTES) as u64;
        }
    }

    pub fn figures(&self, packets_per_s: u8) -> LabFigures {
        let ticks = self.ticks.max(1) as f64;
        let minutes = ticks * TICK_MS / 60_000.0;
        let [floats_bytes_per_s, quantised_bytes_per_s, changes_bytes_per_s] = self
            .bytes
            .map(|total| total as f64 / self.packets.max(1) as f64 * f64::from(packets_per_s));
        LabFigures {
            seconds: self.ticks as f64 * TICK_MS / 1000.0,
            mean_off_px: self.off_px / ticks / PLAYERS as f64,
            jumps_per_min: self.jumps as f64 / minutes / PLAYERS as f64,
            dry_per_min: self.dry_spells as f64 / minutes,
            floats_bytes_per_s,
            quantised_bytes_per_s,
            changes_bytes_per_s,
        }
    }
}
