//! Twelve wanderers, and what a snapshot says of them.

use std::f32::consts::TAU;

use kickabout_game::any::AnyView;
use kickabout_game::{InputBits, Point, Rng, Seat};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::Frame;

const PLAYERS: usize = 12;
pub const FIELD: Point = Point { x: 640.0, y: 400.0 };
const MARGIN_PX: f32 = 24.0;
const PX_PER_TICK: f32 = 2.5;
/// Sixteen bits then reach 1,024 px.
const UNITS_PER_PX: f32 = 64.0;
const DIRECTIONS: f32 = 256.0;

fn velocity(heading: f32, walking: bool) -> Point {
    Point { x: heading.cos(), y: heading.sin() } * if walking { PX_PER_TICK } else { 0.0 }
}

#[derive(Clone, Copy)]
struct Wanderer {
    at: Point,
    heading: f32,
    walking: bool,
    mostly_stands: bool,
    /// Until it next turns, stops or sets off.
    ticks_left: u32,
}

impl Wanderer {
    fn velocity(&self) -> Point {
        velocity(self.heading, self.walking)
    }

    fn step(&mut self, rng: &mut Rng) {
        self.at = self.at + self.velocity();
        if self.ticks_left == 0 {
            self.walking = !self.walking || (!self.mostly_stands && rng.below(5) > 0);
            self.ticks_left = match (self.walking, self.mostly_stands) {
                (true, false) => 30 + rng.below(90),
                (false, true) => 180 + rng.below(300),
                _ => 20 + rng.below(40),
            };
            if self.walking {
                self.heading = rng.unit() * TAU;
            }
        }
        self.ticks_left -= 1;
        let next = self.at + self.velocity();
        let fits = |px: f32, size: f32| (MARGIN_PX..=size - MARGIN_PX).contains(&px);
        if !(fits(next.x, FIELD.x) && fits(next.y, FIELD.y)) {
            let inwards = FIELD * 0.5 - self.at;
            self.heading = (inwards.y.atan2(inwards.x) + rng.unit() - 0.5).rem_euclid(TAU);
        }
    }
}

/// The server's exact state.
#[derive(Clone, Copy)]
pub struct Crowd([Wanderer; PLAYERS]);

impl Crowd {
    pub fn new(rng: &mut Rng) -> Crowd {
        Crowd(std::array::from_fn(|index| {
            let mut within = |size: f32| MARGIN_PX + rng.unit() * (size - 2.0 * MARGIN_PX);
            Wanderer {
                at: Point { x: within(FIELD.x), y: within(FIELD.y) },
                heading: 0.0,
                walking: false,
                mostly_stands: index % 2 == 1,
                ticks_left: rng.below(if index % 2 == 1 { 480 } else { 30 }),
            }
        }))
    }

    pub fn step(&mut self, rng: &mut Rng) {
        self.0.iter_mut().for_each(|wanderer| wanderer.step(rng));
    }

    /// Where everyone is, `fraction` of the way to the next tick.
    pub fn positions(&self, fraction: f32) -> Vec<Point> {
        self.0.iter().map(|wanderer| wanderer.at + wanderer.velocity() * fraction).collect()
    }

    /// The plain encoding to compare with: a number, then position and velocity as floats.
    pub fn pack_floats(&self, out: &mut Vec<u8>) {
        for (number, wanderer) in (0..).zip(&self.0) {
            let (at, velocity) = (wanderer.at, wanderer.velocity());
            out.push(number);
            out.extend([at.x, at.y, velocity.x, velocity.y].into_iter().flat_map(f32::to_le_bytes));
        }
    }

    /// `interval` is the ticks from one snapshot to the next.
    pub fn frame(&self, interval: u64) -> Frame {
        let view = CrowdView(self.0.map(|wanderer| {
            let direction = (wanderer.heading / TAU * DIRECTIONS).round() as u32 as u8;
            Sighting::new(wanderer.at, direction, wanderer.walking)
        }));
        Frame { hold: None, interval: interval as u8, flight: 0, view: view.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
struct Sighting {
    x: u16,
    y: u16,
    direction: u8,
    walking: bool,
}

impl Sighting {
    fn new(at: Point, direction: u8, walking: bool) -> Sighting {
        let quantise = |px: f32| (px * UNITS_PER_PX).round() as u16;
        Sighting { x: quantise(at.x), y: quantise(at.y), direction, walking }
    }

    fn at(&self) -> Point {
        Point { x: self.x.into(), y: self.y.into() } * UNITS_PER_PX.recip()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct CrowdView([Sighting; PLAYERS]);

impl AnyView for CrowdView {
    fn pack(&self, out: &mut Vec<u8>) {
        for sighting in &self.0 {
            out.extend(sighting.x.to_le_bytes());
            out.extend(sighting.y.to_le_bytes());
            out.extend([sighting.direction, sighting.walking.into()]);
        }
    }

    fn json(&self) -> serde_json::Result<Box<RawValue>> {
        to_raw_value(self)
    }

    fn scores(&self) -> Vec<u32> {
        Vec::new()
    }

    fn players(&self) -> Vec<Option<Point>> {
        self.0.iter().map(|sighting| Some(sighting.at())).collect()
    }

    fn is_live(&self, _seat: Seat) -> bool {
        false
    }

    fn scene(&self) -> u8 {
        0
    }

    fn guess(&mut self, _own: Option<(Seat, InputBits)>) {
        for seen in &mut self.0 {
            let step = velocity(f32::from(seen.direction) / DIRECTIONS * TAU, seen.walking);
            *seen = Sighting::new(seen.at() + step, seen.direction, seen.walking);
        }
    }
}
