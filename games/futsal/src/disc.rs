//! How round things move and meet.

use kickabout_game::Point;
use serde::Serialize;
use ts_rs::TS;

/// Steps in a pixel. On these grids a place fits 16 bits, a player's speed 8, and the ball's 16.
pub const PLACE_GRID: f32 = 32.0;
pub const PLAYER_SPEED_GRID: f32 = 32.0;
pub const BALL_SPEED_GRID: f32 = 1024.0;

pub const MOST_PLAYER_SPEED: f32 = 127.0 / PLAYER_SPEED_GRID;
/// Under the reach of a post, so that no ball passes through one.
pub const MOST_BALL_SPEED: f32 = 12.0;
/// The share of its speed that the ball keeps in each tick.
pub const BALL_KEEPS: f32 = 0.988;
/// The share of the way to the wanted speed that a player makes in each tick.
pub const GRIP: f32 = 1.0 / 18.0;
/// The same from standing, so that a press is seen at once.
const FIRST_STEP: f32 = 0.3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
#[ts(rename = "FutsalDisc")]
pub struct Disc {
    pub x: f32,
    pub y: f32,
    pub vx: f32,
    pub vy: f32,
}

pub fn to_grid(value: f32, grid: f32) -> i16 {
    // Rounds half away from zero, without the library call that `round` is on some targets.
    (value * grid + 0.5_f32.copysign(value)) as i16
}

impl Disc {
    pub fn new(place: Point, speed: Point) -> Disc {
        Disc { x: place.x, y: place.y, vx: speed.x, vy: speed.y }
    }

    pub fn place(&self) -> Point {
        Point { x: self.x, y: self.y }
    }

    pub fn speed(&self) -> Point {
        Point { x: self.vx, y: self.vy }
    }

    /// A player's tick. The speed changes by at least a step of its grid, or it would never arrive.
    pub(crate) fn run(&mut self, wanted: Point) {
        let ease = |speed: f32, wanted: f32| {
            let gap = to_grid(wanted - speed, PLAYER_SPEED_GRID);
            let steps = to_grid(gap.abs().into(), GRIP).max(1) * gap.signum();
            speed + f32::from(steps) / PLAYER_SPEED_GRID
        };
        let eased = Point { x: ease(self.vx, wanted.x), y: ease(self.vy, wanted.y) };
        let speed = if self.speed() == Point::default() { wanted * FIRST_STEP } else { eased };
        *self = Disc::new(self.place() + speed, speed);
    }

    /// The ball's tick.
    pub(crate) fn roll(&mut self) {
        let speed = self.speed().at_most(MOST_BALL_SPEED);
        // Rounding would keep a slower one creeping for ever.
        let keeps = if speed.length() > 0.08 { BALL_KEEPS } else { 0.0 };
        *self = Disc::new(self.place() + speed, speed * keeps);
    }

    /// Parts two discs whose centres are nearer than `reach`. This one takes `share` of the push,
    /// and they part at `bounce` of the speed at which they met. Gives that speed.
    pub(crate) fn meet(
        &mut self,
        other: &mut Disc,
        reach: f32,
        share: f32,
        bounce: f32,
    ) -> Option<f32> {
        let away = Some(self.place() - other.place()).filter(|it| it.dot(*it) < reach * reach)?;
        let (normal, overlap) = (away.direction_or(Point::UP), reach - away.length());
        let impact = (other.speed() - self.speed()).dot(normal).max(0.0);
        for (disc, share) in [(self, share), (other, share - 1.0)] {
            let push = normal * share;
            *disc = Disc::new(
                disc.place() + push * overlap,
                disc.speed() + push * (impact * (1.0 + bounce)),
            );
        }
        Some(impact)
    }

    /// Keeps it between two corners, and gives the speed at which it met an edge, or 0.
    pub(crate) fn confine(&mut self, least: Point, most: Point, bounce: f32) -> f32 {
        let axis = |place: &mut f32, speed: &mut f32, least, most| {
            let inside = place.clamp(least, most);
            let impact = if (*place - inside) * *speed > 0.0 { speed.abs() } else { 0.0 };
            (*place, *speed) = (inside, if impact > 0.0 { *speed * -bounce } else { *speed });
            impact
        };
        let across = axis(&mut self.x, &mut self.vx, least.x, most.x);
        across.max(axis(&mut self.y, &mut self.vy, least.y, most.y))
    }

    pub(crate) fn snap(&mut self, speed_grid: f32, most_speed: f32) {
        let snap = |value, grid| f32::from(to_grid(value, grid)) / grid;
        let speed = self.speed().at_most(most_speed);
        (self.x, self.y) = (snap(self.x, PLACE_GRID), snap(self.y, PLACE_GRID));
        (self.vx, self.vy) = (snap(speed.x, speed_grid), snap(speed.y, speed_grid));
    }
}
