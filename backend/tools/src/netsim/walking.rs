//! The figures of a game on a grid, for each client's own walker.

use kickabout_game::{Point, TICK_MS};

use super::figures::Mean;
use super::recording::{Drawn, Recording};

/// More than any mode draws behind the server, beyond the link's delay.
const LAG_TICKS: f64 = 12.0;
const OVERSHOOT_PX: f32 = 0.05;

#[derive(Default)]
pub struct Walking {
    pub jank_pct: Mean,
    pub lag_px: Mean,
    pub overshoot_pct: Mean,
    /// A frame's movement over what the walker's speed gives, so that speeds can be pooled.
    pace: Mean,
    pace_squared: Mean,
}

impl Walking {
    pub fn add(&mut self, recording: &Recording, least_delay_ms: f64) {
        let lag_ticks = LAG_TICKS + least_delay_ms / TICK_MS;
        for frames in recording.frames.windows(3) {
            self.watch_walk(recording, frames, lag_ticks);
        }
        self.watch_stops(recording, lag_ticks as usize);
    }

    pub fn step_cv(&self) -> Option<f64> {
        let mean = self.pace.get()?;
        Some((self.pace_squared.get()? - mean * mean).max(0.0).sqrt() / mean)
    }

    /// A frame counts if the walker went straight on in every tick that it could be showing.
    fn watch_walk(
        &mut self,
        recording: &Recording,
        frames: &[Drawn],
        lag_ticks: f64,
    ) -> Option<()> {
        let [earlier, before, frame] = frames else { return None };
        let server_tick = frame.at_ms / TICK_MS;
        let now = recording.truth_at(server_tick as u64)?;
        let stride = now.stride?;
        let steady = |tick| {
            let then = recording.truth_at(tick).and_then(|truth| truth.stride);
            then.is_some_and(|then| {
                then.elapsed < then.ticks && (then.step, then.ticks) == (stride.step, stride.ticks)
            })
        };
        let mut ticks = (server_tick - lag_ticks) as u64..=server_tick.max(frame.tick + 1.0) as u64;
        ticks.all(steady).then_some(())?;
        let [first, second, third] = [earlier.scene.own?, before.scene.own?, frame.scene.own?];
        self.jank_pct.add_percent(second != first && third == second);
        let px_per_ms = f64::from(stride.step.length()) / (f64::from(stride.ticks) * TICK_MS);
        let pace =
            f64::from((third - second).length()) / (px_per_ms * (frame.at_ms - before.at_ms));
        self.pace.add(pace);
        self.pace_squared.add(pace * pace);
        self.lag_px.add(along(now.own? - third, stride.step).into());
        Some(())
    }

    /// A stop counts if the walker then stands for long enough to be drawn standing.
    fn watch_stops(&mut self, recording: &Recording, lag_ticks: usize) {
        let mut tick = recording.first_tick;
        for stay in recording.truth.chunk_by(|a, b| (a.own, a.number) == (b.own, b.number)) {
            let (first, end) = (tick as f64, (tick + stay.len() as u64) as f64);
            tick += stay.len() as u64;
            let Some((place, stride)) = stay[0].own.zip(stay[0].stride) else { continue };
            if stay.len() > lag_ticks && stride.elapsed == 0 {
                let start = recording.frames.partition_point(|frame| frame.at_ms < first * TICK_MS);
                let standing =
                    |frame: &&Drawn| frame.at_ms < end * TICK_MS && frame.tick < end - 1.0;
                let mut places = recording.frames[start..]
                    .iter()
                    .take_while(standing)
                    .filter_map(|frame| frame.scene.own);
                self.overshoot_pct.add_percent(
                    places.any(|drawn| along(drawn - place, stride.step) > OVERSHOOT_PX),
                );
            }
        }
    }
}

/// How far `offset` reaches in the direction of `step`.
fn along(offset: Point, step: Point) -> f32 {
    offset.dot(step) / step.length()
}
