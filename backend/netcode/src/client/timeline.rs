//! The snapshots at hand, and the world at any moment between or after them.

use std::collections::VecDeque;

use kickabout_game::any::View;
use kickabout_game::{InputBits, Point, Seat};

use super::guess::Guess;
use crate::Frame;

const MAX_SNAPSHOTS: usize = 64;
/// The client stays well within this; it bounds the work whatever a snapshot claims.
const MAX_GUESSED_TICKS: u64 = 64;

pub struct Snapshot {
    pub tick: u64,
    /// The last of this client's inputs that it reflects.
    pub applied: u16,
    pub frame: Frame,
}

/// The world at a fractional tick.
pub struct Moment {
    /// The whole tick of `frame`, at or before the moment.
    pub tick: u64,
    /// From the snapshot that it rests on.
    pub applied: u16,
    pub frame: Frame,
    pub players: Vec<Option<Point>>,
    pub ball: Option<Point>,
}

impl Moment {
    fn between(from: Snapshot, to: &View, fraction: f64) -> Self {
        let Snapshot { tick, applied, frame } = from;
        let (players, ball) = frame.view.towards(to, fraction as f32);
        Moment { tick, applied, frame, players, ball }
    }

    /// The players, then the ball.
    pub fn bodies(&mut self) -> impl Iterator<Item = &mut Option<Point>> {
        self.players.iter_mut().chain([&mut self.ball])
    }
}

#[derive(Default)]
pub struct Timeline {
    /// By rising tick.
    snapshots: VecDeque<Snapshot>,
}

impl Timeline {
    pub fn insert(&mut self, snapshot: Snapshot) {
        let index = self.snapshots.partition_point(|other| other.tick < snapshot.tick);
        self.snapshots.insert(index, snapshot);
        if self.snapshots.len() > MAX_SNAPSHOTS {
            self.snapshots.pop_front();
        }
    }

    pub fn snapshot(&self, tick: u64) -> Option<&Snapshot> {
        self.snapshots.iter().find(|snapshot| snapshot.tick == tick)
    }

    /// The last input that is reflected on the way to `tick`.
    pub fn applied_by(&self, tick: u64) -> Option<u16> {
        Some(self.snapshots.iter().find(|it| it.tick >= tick).or(self.newest())?.applied)
    }

    pub fn newest(&self) -> Option<&Snapshot> {
        self.snapshots.back()
    }

    /// Past the newest snapshot it runs the rules on from there. That is extrapolation, or
    /// prediction if `own_input` gives this client's input for each tick.
    pub fn at(
        &self,
        tick: f64,
        own_input: impl Fn(u64) -> Option<(Seat, InputBits)>,
    ) -> Option<Moment> {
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
        let mut guess = Guess::from(from.frame.view);
        for _ in 0..(since as u64).min(MAX_GUESSED_TICKS) {
            from.tick += 1;
            guess.advance(own_input(from.tick));
        }
        from.frame.view = guess.view.clone();
        guess.advance(own_input(from.tick + 1));
        Some(Moment::between(from, &guess.view, since.fract()))
    }
}
