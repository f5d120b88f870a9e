//! The figures, from what was drawn and what the server decided. Nothing here knows the flags.

use kickabout_game::TICK_MS;

use super::presses::delays_ms;
use super::recording::{Costs, Drawn, Recording};
use super::walking::Walking;

/// At 60 frames a second. Real flight stays under 25.
const WARP_PX: f64 = 40.0;
const NOTICEABLE_PX: f32 = 1.0;

pub struct Figure {
    pub name: &'static str,
    /// `None` if the run gave nothing to measure.
    pub value: Option<f64>,
    pub meaning: &'static str,
}

#[derive(Default)]
pub struct Mean {
    sum: f64,
    count: f64,
}

impl Mean {
    pub fn add(&mut self, value: f64) {
        self.sum += value;
        self.count += 1.0;
    }

    pub fn add_percent(&mut self, happened: bool) {
        self.add(if happened { 100.0 } else { 0.0 });
    }

    pub fn get(&self) -> Option<f64> {
        (self.count > 0.0).then(|| self.sum / self.count)
    }
}

#[derive(Default)]
pub struct Figures {
    /// Summed over the players.
    seconds: f64,
    input_delays_ms: Vec<f64>,
    interp_delay_ms: Mean,
    dry: f64,
    dry_pct: Mean,
    corrections_px: Vec<f64>,
    rewinds: f64,
    warps: f64,
    ball_error_px: Mean,
    lost_touch_pct: Mean,
    return_pct: Mean,
    snapshot_bytes: Mean,
    max_snapshot_bytes: usize,
    input_bytes: f64,
    walking: Walking,
    pub costs: Option<Costs>,
}

impl Figures {
    pub fn measure(recordings: &[Recording], least_delay_ms: f64) -> Figures {
        let mut figures = Figures::default();
        for recording in recordings {
            figures.seconds += recording.duration_ms / 1000.0;
            figures.input_bytes += recording.input_bytes as f64;
            for &bytes in &recording.snapshot_bytes {
                figures.snapshot_bytes.add(bytes as f64);
                figures.max_snapshot_bytes = figures.max_snapshot_bytes.max(bytes);
            }
            for (before, frame) in recording.frames.iter().zip(recording.frames.iter().skip(1)) {
                figures.interp_delay_ms.add(frame.interp_delay_ms() - least_delay_ms);
                figures.dry += f64::from(frame.is_dry() && !before.is_dry());
                figures.dry_pct.add_percent(frame.is_dry());
                figures.corrections_px.extend(
                    (frame.correction_px > NOTICEABLE_PX).then_some(f64::from(frame.correction_px)),
                );
                figures.watch_ball(recording, before, frame);
            }
            figures.input_delays_ms.extend(delays_ms(recording));
            figures.count_returns(recording);
            figures.walking.add(recording, least_delay_ms);
        }
        figures.input_delays_ms.sort_by(f64::total_cmp);
        figures.corrections_px.sort_by(f64::total_cmp);
        figures
    }

    pub fn list(&self) -> Vec<Figure> {
        let per_second = |total: f64| Some(total / self.seconds);
        let per_minute = |total: f64| per_second(total * 60.0);
        let median_ms = percentile(&self.input_delays_ms, 50);
        let figures = [
            ("input_delay_ms", median_ms, "median, from a key press to its showing"),
            (
                "interp_delay_ms",
                self.interp_delay_ms.get(),
                "mean buffer, beyond the link's least delay",
            ),
            ("dry_per_min", per_minute(self.dry), "times that the snapshots ran out"),
            ("dry_pct", self.dry_pct.get(), "frames that were drawn without them"),
            (
                "corrections_per_min",
                per_minute(self.corrections_px.len() as f64),
                "frames in which news moved something",
            ),
            (
                "correction_px",
                percentile(&self.corrections_px, 50),
                "how far, before that was hidden: the median",
            ),
            ("correction_p99_px", percentile(&self.corrections_px, 99), "99th percentile"),
            ("rewinds", Some(self.rewinds), "frames that went back in time, or to an older flight"),
            ("warps_per_min", per_minute(self.warps), "frames in which the ball jumped"),
            (
                "ball_error_px",
                self.ball_error_px.get(),
                "mean, from the drawn ball to the true one",
            ),
            (
                "lost_touch_pct",
                self.lost_touch_pct.get(),
                "own touches drawn, but not counted on that tick",
            ),
            ("return_pct", self.return_pct.get(), "incoming balls sent back"),
            ("jank_pct", self.walking.jank_pct.get(), "frames of a steady walk that froze"),
            ("step_cv", self.walking.step_cv(), "variation of movement a frame in a steady walk"),
            ("lag_px", self.walking.lag_px.get(), "mean, from the drawn walker to the server's"),
            ("overshoot_pct", self.walking.overshoot_pct.get(), "stops that were drawn too far on"),
            ("down_bytes_per_s", per_second(self.snapshot_bytes.sum), "payload to each client"),
            ("up_bytes_per_s", per_second(self.input_bytes), "payload from each client"),
            ("snapshot_bytes", self.snapshot_bytes.get(), "mean payload of a snapshot"),
            ("max_snapshot_bytes", Some(self.max_snapshot_bytes as f64), "the largest"),
        ];
        let costs = self.costs.iter().flat_map(|Costs { ticks_us, searches_us }| {
            let (mut sorted_us, ticks) = (ticks_us.clone(), ticks_us.len() as f64);
            sorted_us.sort_by(f64::total_cmp);
            [
                ("tick_us", Some(ticks_us.iter().sum::<f64>() / ticks), "mean real time of a tick"),
                ("tick_p99_us", percentile(&sorted_us, 99), "99th percentile"),
                (
                    "search_us",
                    Some(searches_us / ticks),
                    "bots' searches for each tick, outside it",
                ),
            ]
        });
        figures
            .into_iter()
            .chain(costs)
            .map(|(name, value, meaning)| Figure { name, value, meaning })
            .collect()
    }

    fn watch_ball(&mut self, recording: &Recording, before: &Drawn, frame: &Drawn) {
        let older_flight = frame.flight.wrapping_sub(before.flight).cast_signed() < 0;
        self.rewinds += f64::from(frame.tick < before.tick || older_flight);
        let Some((from, ball)) = before.scene.ball.zip(frame.scene.ball) else { return };
        // A slower display is allowed more, but a faster one no less: a jump is a jump.
        let limit_px = WARP_PX * ((frame.at_ms - before.at_ms) / TICK_MS).max(1.0);
        let moved_px = f64::from((ball - from).length());
        self.warps += f64::from(frame.scene.number == before.scene.number && moved_px > limit_px);

        let true_ball = |tick| {
            recording.truth_at(tick).filter(|truth| truth.number == frame.scene.number)?.ball
        };
        if let Some((from, to)) = true_ball(frame.tick as u64).zip(true_ball(frame.tick as u64 + 1))
        {
            self.ball_error_px
                .add((from + (to - from) * frame.tick.fract() as f32 - ball).length().into());
        }

        let touches = frame.scene.own_touches;
        let is_new = touches.count.wrapping_sub(before.scene.own_touches.count).cast_signed() > 0;
        let Some(ago) = touches.ticks_ago.filter(|_| is_new) else { return };
        let truth = |tick| recording.truth_at(tick).map(|truth| truth.own_touches.ticks_ago);
        if let Some((then, now)) =
            truth(frame.view_tick - u64::from(ago)).zip(truth(frame.view_tick))
        {
            // A compensated touch enters the record later, dated back to its tick.
            self.lost_touch_pct.add_percent(then != Some(0) && now != Some(ago));
        }
    }

    /// A ball is incoming from the opponent's touch until their next or the end of the rally.
    fn count_returns(&mut self, recording: &Recording) {
        let (mut incoming, mut touched, mut won) = (false, false, false);
        for (before, now) in recording.truth.iter().zip(recording.truth.iter().skip(1)) {
            touched |= now.side_touches.0 != before.side_touches.0;
            won |= now.own_score != before.own_score;
            let answered = now.side_touches.1 != before.side_touches.1;
            if answered || now.number != before.number {
                let returned = answered || won;
                // With no touch and no loss, the ball never came.
                if incoming && (touched || !returned) {
                    self.return_pct.add_percent(returned);
                }
                (incoming, touched, won) = (answered, false, false);
            }
        }
    }
}

fn percentile(sorted: &[f64], percent: usize) -> Option<f64> {
    sorted.get(sorted.len() * percent / 100).copied()
}

impl Drawn {
    pub fn interp_delay_ms(&self) -> f64 {
        self.at_ms - self.buffer_tick * TICK_MS
    }

    fn is_dry(&self) -> bool {
        self.buffer_tick > self.newest_tick as f64
    }
}
