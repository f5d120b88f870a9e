//! How the ball and the blobs move and collide. Units are pixels and ticks, with y pointing down.

use serde::Serialize;
use ts_rs::TS;

use super::{Ball, Blob};
use kickabout_game::{Keys, Point, Team};

pub const GROUND_Y: f32 = 500.0;
pub const NET_RADIUS: f32 = 7.0;
/// The centre of the net's round cap.
pub const NET_TOP_Y: f32 = 284.0;
pub const BALL_RADIUS: f32 = 31.5;
pub const BALL_GRAVITY: f32 = 459.0 / SPEED_GRID;
pub const HIT_SPEED: f32 = 16.4;
pub const WALK_SPEED: f32 = 5.625;
/// The centre of a blob that stands.
pub const STANDING_Y: f32 = GROUND_Y - BODY.below_centre - BODY.radius;

/// Steps in a pixel, and in a pixel a tick. On these grids each value fits 16 bits exactly.
pub(super) const PLACE_GRID: f32 = 32.0;
pub(super) const SPEED_GRID: f32 = 1024.0;

const JUMP_SPEED: f32 = 18.875;
const BLOB_GRAVITY: f32 = 1464.0 / SPEED_GRID;
const HEAD: Circle = Circle { below_centre: -19.0, radius: 25.0 };
const BODY: Circle = Circle { below_centre: 13.0, radius: 33.0 };
/// The square roots of the energy that the cap keeps: 70% across it and 90% along it.
const CAP_KEEPS_NORMAL: f32 = 0.836_66;
const CAP_KEEPS_TANGENT: f32 = 0.948_683;
/// The least sideways speed with which a ball leaves the cap, so that it cannot balance there.
const CAP_ROLL_SPEED: f32 = 0.5;
const GROUND_KEEPS: f32 = 0.55;
/// A gentler impact is rolling, and makes no sound.
const BOUNCE_SPEED: f32 = 1.5;

pub(super) const CONSTANTS: &[(&str, f32)] = &[
    ("ground_y", GROUND_Y),
    ("net_top_y", NET_TOP_Y),
    ("net_radius", NET_RADIUS),
    ("ball_radius", BALL_RADIUS),
    ("ball_gravity", BALL_GRAVITY),
    ("hit_speed", HIT_SPEED),
    ("standing_y", STANDING_Y),
    ("walk_speed", WALK_SPEED),
    ("jump_speed", JUMP_SPEED),
    ("blob_gravity", BLOB_GRAVITY),
    ("head_radius", HEAD.radius),
    ("head_offset_y", HEAD.below_centre),
    ("body_radius", BODY.radius),
    ("body_offset_y", BODY.below_centre),
    ("max_touches", super::MAX_TOUCHES as f32),
];

struct Circle {
    below_centre: f32,
    radius: f32,
}

pub(super) fn to_grid(value: f32, grid: f32) -> i16 {
    // Rounds half away from zero, without the library call that `round` is on some targets.
    (value * grid + 0.5_f32.copysign(value)) as i16
}

fn snap(value: f32, grid: f32) -> f32 {
    f32::from(to_grid(value, grid)) / grid
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Court {
    pub width: f32,
}

impl Court {
    pub const DUEL: Court = Court { width: 800.0 };
    /// A ball from the very back barely clears the net, so it is better passed.
    pub const DOUBLES: Court = Court { width: 1000.0 };

    pub const fn net_x(self) -> f32 {
        self.width / 2.0
    }

    /// The side whose half holds `x`.
    pub fn side_of(self, x: f32) -> Team {
        Team::from(x >= self.net_x())
    }

    /// This far from the net, on that side.
    pub(super) fn off_net(self, side: Team, distance: f32) -> f32 {
        self.net_x() + if side == 0 { -distance } else { distance }
    }
}

impl Blob {
    pub(super) fn is_standing(&self) -> bool {
        self.y >= STANDING_Y
    }

    pub(super) fn advance(&mut self, court: Court, keys: Keys) {
        let net = court.off_net(self.side, NET_RADIUS);
        let (left, right) = if self.side == 0 { (0.0, net) } else { (net, court.width) };
        let heading = f32::from(i8::from(keys.has(Keys::RIGHT)) - i8::from(keys.has(Keys::LEFT)));
        self.x = (self.x + heading * WALK_SPEED).clamp(left + BODY.radius, right - BODY.radius);
        self.x = snap(self.x, PLACE_GRID);

        let jumping = keys.has(Keys::UP);
        if jumping && self.is_standing() {
            self.vy = -JUMP_SPEED;
        }
        let gravity = if jumping { BLOB_GRAVITY / 2.0 } else { BLOB_GRAVITY };
        self.y = snap(self.y + self.vy + gravity / 2.0, PLACE_GRID);
        self.vy = snap(self.vy + gravity, SPEED_GRID);
        if self.is_standing() {
            (self.y, self.vy) = (STANDING_Y, 0.0);
        }
    }

    /// The ball as it leaves this blob, if they touch. Only its speed changes, so that no
    /// squeeze can push it into the net or a wall.
    pub(super) fn hit(&self, ball: &Ball) -> Option<Ball> {
        // The body comes first, or a ball in the blob's neck would be passed between the two.
        [BODY, HEAD].iter().find_map(|circle| {
            let away = Point { x: ball.x - self.x, y: ball.y - (self.y + circle.below_centre) };
            let reach = circle.radius + BALL_RADIUS;
            (away.x * away.x + away.y * away.y < reach * reach).then(|| {
                let speed = away.direction_or(Point::UP) * HIT_SPEED;
                Ball { vx: snap(speed.x, SPEED_GRID), vy: snap(speed.y, SPEED_GRID), ..*ball }
            })
        })
    }
}

impl Ball {
    pub(super) fn is_grounded(&self) -> bool {
        self.y >= GROUND_Y - BALL_RADIUS
    }

    /// Flies for a tick, and tells whether it bounced.
    pub(super) fn advance(&mut self, court: Court) -> bool {
        self.x += self.vx;
        self.y += self.vy + BALL_GRAVITY / 2.0;
        self.vy += BALL_GRAVITY;
        let impact =
            self.meet_walls(court).max(self.meet_net(court.net_x())).max(self.meet_ground());
        *self = Ball {
            x: snap(self.x, PLACE_GRID),
            y: snap(self.y, PLACE_GRID),
            vx: snap(self.vx, SPEED_GRID),
            vy: snap(self.vy, SPEED_GRID),
        };
        impact > BOUNCE_SPEED
    }

    /// Like the other `meet_` methods, returns the speed of the impact, or 0.
    fn meet_walls(&mut self, court: Court) -> f32 {
        let inside = self.x.clamp(BALL_RADIUS, court.width - BALL_RADIUS);
        if inside == self.x {
            return 0.0;
        }
        self.vx = self.vx.copysign(inside - self.x);
        self.x = inside;
        self.vx.abs()
    }

    /// No ball covers `reach` in a tick, so one inside the net is still on the side it came from.
    fn meet_net(&mut self, net_x: f32) -> f32 {
        let reach = NET_RADIUS + BALL_RADIUS;
        let away = Point { x: self.x - net_x, y: (self.y - NET_TOP_Y).min(0.0) };
        if away.x.abs() >= reach || away.length() >= reach {
            return 0.0;
        }
        if self.y >= NET_TOP_Y {
            self.x = net_x + reach.copysign(away.x);
            self.vx = self.vx.copysign(away.x);
            return self.vx.abs();
        }
        let normal = away.direction_or(Point::UP);
        (self.x, self.y) = (net_x + normal.x * reach, NET_TOP_Y + normal.y * reach);
        let impact = -(self.vx * normal.x + self.vy * normal.y);
        if impact > 0.0 {
            let along = Point { x: self.vx, y: self.vy } + normal * impact;
            let speed = along * CAP_KEEPS_TANGENT + normal * (impact * CAP_KEEPS_NORMAL);
            (self.vx, self.vy) = (speed.x, speed.y);
        }
        if self.vx.abs() < CAP_ROLL_SPEED {
            self.vx = CAP_ROLL_SPEED.copysign(away.x);
        }
        impact
    }

    fn meet_ground(&mut self) -> f32 {
        if !self.is_grounded() {
            return 0.0;
        }
        let impact = self.vy.max(0.0);
        self.y = GROUND_Y - BALL_RADIUS;
        self.vx *= GROUND_KEEPS;
        self.vy = if impact > BOUNCE_SPEED { -impact * GROUND_KEEPS } else { 0.0 };
        impact
    }
}
