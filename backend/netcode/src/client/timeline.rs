//! The snapshots at hand, and the world at any moment between or after them.

use std::collections::VecDeque;

use kickabout_games::{Keys, Point, RealtimeView, Seat};

use crate::Frame;

const MAX_SNAPSHOTS: usize = 64;
/// The client stays well within this; it bounds the work whatever a snapshot claims.
const MAX_GUESSED_TICKS: u64 = 64;

pub struct Snapshot<View> {
    pub tick: u64,
    /// The last of this client's inputs that it reflects.
    pub applied: u16,
    pub frame: Frame<View>,
}

/// The world at a fractional tick.
pub struct Moment<View> {
    /// The whole tick of `frame`, at or before the moment.
    pub tick: u64,
    /// From the snapshot that it rests on.
    pub applied: u16,
    pub frame: Frame<View>,
    pub players: Vec<Option<Point>>,
    pub ball: Option<Point>,
}

impl<View: RealtimeView> Moment<View> {
    fn between(from: Snapshot<View>, to: &View, fraction: f64) -> Self {
        let Snapshot { tick, applied, frame } = from;
        let fraction = if frame.view.scene() == to.scene() { fraction as f32 } else { 0.0 };
        let blend = |(from, to): (Option<Point>, Option<Point>)| {
            from.map(|from| from + (to.unwrap_or(from) - from) * fraction)
        };
        let players = frame.view.gliding().into_iter().zip(to.gliding()).map(blend).collect();
        Moment { tick, applied, players, ball: blend((frame.view.ball(), to.ball())), frame }
    }

    /// The players, then the ball.
    pub fn bodies(&mut self) -> impl Iterator<Item = &mut Option<Point>> {
        self.players.iter_mut().chain([&mut self.ball])
    }
}

pub struct Timeline<View> {
    /// By rising tick.
    snapshots: VecDeque<Snapshot<View>>,
}

impl<View> Default for Timeline<View> {
    fn default() -> Self {
        Timeline { snapshots: VecDeque::new() }
    }
}

impl<View: RealtimeView> Timeline<View> {
    pub fn insert(&mut self, snapshot: Snapshot<View>) {
        let index = self.snapshots.partition_point(|other| other.tick < snapshot.tick);
        self.snapshots.insert(index, snapshot);
        if self.snapshots.len() > MAX_SNAPSHOTS {
            self.snapshots.pop_front();
        }
    }

    pub fn snapshot(&self, tick: u64) -> Option<&Snapshot<View>> {
        self.snapshots.iter().find(|snapshot| snapshot.tick == tick)
    }

    pub fn newest(&self) -> Option<&Snapshot<View>> {
        self.snapshots.back()
    }

    /// Past the newest snapshot it runs the rules on from there. That is extrapolation, or
    /// prediction if `own_keys` gives this client's keys for each tick.
    pub fn at(
        &self,
        tick: f64,
        own_keys: impl Fn(u64) -> Option<(Seat, Keys)>,
    ) -> Option<Moment<View>> {
        let after = self.snapshots.partition_point(|other| other.tick as f64 <= tick);
        let base = self.snapshots.get(after.saturating_sub(1))?;
        let since = (tick - base.tick as f64).max(0.0);
        let mut from = Snapshot { frame: base.frame.clone(), ..*base };
        if let Some(to) = self.snapshots.get(after) {
            return Some(Moment::between(
                from,
                &to.frame.view,
                since / (to.tick - base.tick).max(1) as f64,
            ));
        }
        if from.frame.hold.is_some() {
            return Some(Moment::between(from, &base.frame.view, 0.0));
        }
        for _ in 0..(since as u64).min(MAX_GUESSED_TICKS) {
            from.tick += 1;
            from.frame.view.guess(own_keys(from.tick));
        }
        let mut to = from.frame.view.clone();
        to.guess(own_keys(from.tick + 1));
        Some(Moment::between(from, &to, since.fract()))
    }
}
