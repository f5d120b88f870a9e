//! How a grid walker is drawn between its steps. The own player, bots and remote players all go
//! through here.

use kickabout_game::{Point, Stride, TICK_MS};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Two ticks, so that a late or lost snapshot finds the walker still moving.
const BUFFERED_SLACK_MS: f64 = 34.0;
const MAX_EXTRAPOLATED_STEPS: f64 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Smoothing {
    /// At the newest position: it stands, then jumps.
    None,
    /// On from the newest position at its speed: it overshoots each stop.
    Extrapolate,
    /// From where it is drawn to the newest position, a little slower than it walks.
    Buffered,
    /// Each step is played from its own tick, on the clock that the rest is drawn by.
    #[default]
    Timeline,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the smoothing modes are none, extrapolate, buffered and timeline")]
pub struct UnknownSmoothing;

impl std::str::FromStr for Smoothing {
    type Err = UnknownSmoothing;

    fn from_str(name: &str) -> Result<Smoothing, UnknownSmoothing> {
        match name.trim().to_ascii_lowercase().as_str() {
            "none" => Ok(Smoothing::None),
            "extrapolate" => Ok(Smoothing::Extrapolate),
            "buffered" => Ok(Smoothing::Buffered),
            "timeline" => Ok(Smoothing::Timeline),
            _ => Err(UnknownSmoothing),
        }
    }
}

/// What is known of a walker in one frame.
pub struct Sighting {
    pub newest: Point,
    pub stride: Stride,
    pub on_timeline: Point,
    /// From one snapshot to the next.
    pub interval_ms: f64,
}

/// A walker's way to the newest position that it has been seen at.
#[derive(Clone, Copy)]
pub struct Walker {
    from: Point,
    to: Point,
    since_ms: f64,
    duration_ms: f64,
}

impl Walker {
    pub fn standing_at(place: Point) -> Walker {
        Walker { from: place, to: place, since_ms: 0.0, duration_ms: TICK_MS }
    }

    /// Where to draw it. It keeps track in every mode, so that the mode can change at any time.
    pub fn place(&mut self, mode: Smoothing, sighting: &Sighting, now_ms: f64) -> Point {
        let Sighting { newest, stride, on_timeline, interval_ms } = *sighting;
        let stride_ms = f64::from(stride.ticks.max(1)) * TICK_MS;
        let buffered = self.buffered(now_ms);
        if newest != self.to {
            let duration_ms = stride_ms.max(interval_ms) + BUFFERED_SLACK_MS;
            *self = Walker { from: buffered, to: newest, since_ms: now_ms, duration_ms };
        }
        match mode {
            Smoothing::Extrapolate if stride.elapsed < stride.ticks => {
                let steps = ((now_ms - self.since_ms) / stride_ms).min(MAX_EXTRAPOLATED_STEPS);
                newest + stride.step * steps as f32
            }
            Smoothing::None | Smoothing::Extrapolate => newest,
            Smoothing::Buffered => buffered,
            Smoothing::Timeline => on_timeline,
        }
    }

    fn buffered(&self, now_ms: f64) -> Point {
        let progress = ((now_ms - self.since_ms) / self.duration_ms).clamp(0.0, 1.0);
        self.to + (self.from - self.to) * (1.0 - progress) as f32
    }
}
