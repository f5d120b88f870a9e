//! The snapshots at hand, and the world at any moment between or just after them.

use std::collections::VecDeque;

use kickabout_games::{Point, RealtimeView};

use crate::Frame;

const MAX_SNAPSHOTS: usize = 64;

/// The world at a fractional tick.
pub struct Moment<View> {
    /// The whole tick at or before it.
    pub frame: Frame<View>,
    pub players: Vec<Option<Point>>,
    pub ball: Option<Point>,
}

impl<View: RealtimeView> Moment<View> {
    fn between(from: Frame<View>, to: &View, fraction: f64) -> Self {
        let fraction = if from.view.scene() == to.scene() { fraction as f32 } else { 0.0 };
        let blend = |(from, to): (Option<Point>, Option<Point>)| {
            from.map(|from| from + (to.unwrap_or(from) - from) * fraction)
        };
        Moment {
            players: from.view.players().into_iter().zip(to.players()).map(blend).collect(),
            ball: blend((from.view.ball(), to.ball())),
            frame: from,
        }
    }

    /// The players, then the ball.
    pub fn bodies(&mut self) -> impl Iterator<Item = &mut Option<Point>> {
        self.players.iter_mut().chain([&mut self.ball])
    }
}

pub struct Timeline<View> {
    /// By rising tick.
    snapshots: VecDeque<(u64, Frame<View>)>,
}

impl<View> Default for Timeline<View> {
    fn default() -> Self {
        Timeline { snapshots: VecDeque::new() }
    }
}

impl<View: RealtimeView> Timeline<View> {
    pub fn insert(&mut self, tick: u64, frame: Frame<View>) {
        let index = self.snapshots.partition_point(|&(other, _)| other < tick);
        self.snapshots.insert(index, (tick, frame));
        if self.snapshots.len() > MAX_SNAPSHOTS {
            self.snapshots.pop_front();
        }
    }

    pub fn newest_tick(&self) -> Option<u64> {
        self.snapshots.back().map(|&(tick, _)| tick)
    }

    /// The caller bounds how far `tick` is past the newest snapshot.
    pub fn at(&self, tick: f64) -> Option<Moment<View>> {
        let after = self.snapshots.partition_point(|&(other, _)| other as f64 <= tick);
        let (from_tick, from) = self.snapshots.get(after.saturating_sub(1))?;
        let since = (tick - *from_tick as f64).max(0.0);
        let mut from = from.clone();
        if let Some((to_tick, to)) = self.snapshots.get(after) {
            let span = (to_tick - from_tick).max(1) as f64;
            return Some(Moment::between(from, &to.view, since / span));
        }
        let mut to = from.view.clone();
        if from.hold.is_none() {
            for _ in 0..since as u64 {
                from.view.guess(None);
            }
            to.clone_from(&from.view);
            to.guess(None);
        }
        Some(Moment::between(from, &to, since.fract()))
    }
}
