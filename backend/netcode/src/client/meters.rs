//! Figures about how play looks on this client. They steer nothing.

use std::collections::VecDeque;

use kickabout_game::{Point, TICK_MS};

use crate::{NetStats, PlayReport};

const MOVEMENT_FRAMES: usize = 120;
const RECENT_FRAMES: usize = 300;
/// Few, so that the flip of a flag shows at once.
const DELAY_FRAMES: usize = 30;
const NOTICEABLE_PX: f32 = 1.0;
const MAX_PACKETS: usize = 256;
/// A longer time, as in a tab that slept, says nothing about play.
const MAX_REPORT_SECONDS: f64 = 60.0;

/// The time and size of the latest packets in one direction.
#[derive(Default)]
pub struct Traffic(VecDeque<(f64, usize)>);

impl Traffic {
    pub fn record(&mut self, bytes: usize, now_ms: f64) {
        if self.0.len() == MAX_PACKETS {
            self.0.pop_front();
        }
        self.0.push_back((now_ms, bytes));
    }

    fn last_second(&self, now_ms: f64) -> impl Iterator<Item = f64> {
        self.0
            .iter()
            .filter(move |&&(at_ms, _)| at_ms > now_ms - 1000.0)
            .map(|&(_, bytes)| bytes as f64)
    }
}

#[derive(Clone, Copy, Default)]
struct Counts {
    frames: u32,
    dry: u32,
    corrections: u32,
    walking_frames: u32,
    jank_frames: u32,
}

#[derive(Clone, Copy)]
pub struct DrawnFrame {
    /// The buffer clock is past the newest snapshot.
    pub is_dry: bool,
    pub correction_px: f32,
    /// Of the newest input that moves the own player.
    pub input_age_ms: Option<f64>,
}

#[derive(Default)]
pub struct Meters {
    pub rtt_ms: f64,
    pub down: Traffic,
    pub up: Traffic,
    counts: Counts,
    /// The time and the counts at the last report, or else at the first frame.
    reported: Option<(f64, Counts)>,
    /// Newest first.
    frames: VecDeque<DrawnFrame>,
    position: Option<Point>,
    moved: bool,
    movement_px: VecDeque<f32>,
}

impl Meters {
    pub fn record_frame(&mut self, frame: DrawnFrame, now_ms: f64) {
        self.reported.get_or_insert((now_ms, self.counts));
        self.counts.frames += 1;
        self.counts.dry +=
            u32::from(frame.is_dry && !self.frames.front().is_some_and(|it| it.is_dry));
        self.counts.corrections += u32::from(frame.correction_px > NOTICEABLE_PX);
        self.frames.truncate(RECENT_FRAMES - 1);
        self.frames.push_front(frame);
    }

    /// Call once a frame, with where the watched player is drawn.
    pub fn record_movement(&mut self, position: Option<Point>, walking: bool) {
        let step_px = position.zip(self.position).map_or(0.0, |(to, from)| (to - from).length());
        if walking {
            self.counts.walking_frames += 1;
            self.counts.jank_frames += u32::from(self.moved && step_px == 0.0);
            if self.movement_px.len() == MOVEMENT_FRAMES {
                self.movement_px.pop_front();
            }
            self.movement_px.push_back(step_px);
        }
        (self.position, self.moved) = (position, step_px > 0.0);
    }

    /// So that the figures show a new smoothing mode alone.
    pub fn forget_movement(&mut self) {
        (self.counts.walking_frames, self.counts.jank_frames, self.reported) = (0, 0, None);
        self.movement_px.clear();
    }

    pub fn stats(&self, now_ms: f64) -> NetStats {
        let frames = || self.frames.iter();
        // A key waits half a tick, on average, to become an input.
        let delays_ms =
            frames().take(DELAY_FRAMES).filter_map(|it| Some(it.input_age_ms? + TICK_MS / 2.0));
        let corrections_px = frames().map(|it| it.correction_px).filter(|&px| px > NOTICEABLE_PX);
        NetStats {
            input_delay_ms: mean(delays_ms),
            dry_pct: mean(frames().map(|it| if it.is_dry { 100.0 } else { 0.0 })),
            correction_px: mean(corrections_px.map(f64::from)) as f32,
            rtt_ms: self.rtt_ms,
            snapshots_per_s: self.down.last_second(now_ms).count() as f64,
            dry_count: self.counts.dry,
            corrections: self.counts.corrections,
            down_bytes_per_s: self.down.last_second(now_ms).sum(),
            up_bytes_per_s: self.up.last_second(now_ms).sum(),
            movement_px: self.movement_px.iter().copied().collect(),
            mean_movement_px: self.movement_px.iter().sum::<f32>()
                / self.movement_px.len().max(1) as f32,
            jank_count: self.counts.jank_frames,
            jank_pct: percent(self.counts.jank_frames, self.counts.walking_frames),
            ..NetStats::default()
        }
    }

    pub fn take_report(&mut self, now_ms: f64) -> Option<PlayReport> {
        let (since_ms, then) = self.reported.replace((now_ms, self.counts))?;
        let (now, stats, seconds) = (self.counts, self.stats(now_ms), (now_ms - since_ms) / 1000.0);
        (now.frames > then.frames && (0.1..=MAX_REPORT_SECONDS).contains(&seconds)).then(|| {
            PlayReport {
                seconds,
                fps: f64::from(now.frames - then.frames) / seconds,
                dry_count: (now.dry - then.dry).into(),
                corrections: (now.corrections - then.corrections).into(),
                jank_pct: percent(
                    now.jank_frames - then.jank_frames,
                    now.walking_frames - then.walking_frames,
                ),
                mean_movement_px: stats.mean_movement_px.into(),
                down_bytes_per_s: stats.down_bytes_per_s,
                up_bytes_per_s: stats.up_bytes_per_s,
                ..PlayReport::default()
            }
        })
    }
}

fn percent(part: u32, whole: u32) -> f64 {
    100.0 * f64::from(part) / f64::from(whole.max(1))
}

/// 0 of nothing.
fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f64::max(count, 1.0)
}
