//! Walking on the grid. The server and a client's guess share all of it.

use serde::Serialize;
use ts_rs::TS;

use super::arena::{Direction, Power, Tile};
use super::v1::Version;
use kickabout_game::{Keys, Point, Stride};

/// Along each side of a tile.
pub const SUB_CELLS: i16 = 5;
const MIDDLE: i16 = SUB_CELLS / 2;
pub(super) const TILE_PIXELS: f32 = 64.0;
const SUB_CELL_PIXELS: f32 = TILE_PIXELS / SUB_CELLS as f32;

/// What a player has collected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BomberPowers")]
pub struct Powers {
    pub bombs: u8,
    /// How many tiles a burst reaches each way.
    pub flame: u8,
    pub speed: u8,
}

impl Powers {
    pub const START: Powers = Powers { bombs: 1, flame: 2, speed: 4 };
    pub const MOST: Powers = Powers { bombs: 6, flame: 7, speed: 7 };

    /// From one step to the next.
    pub fn stride_ticks(self) -> u8 {
        20_u8.div_ceil(self.speed.clamp(Self::START.speed, Self::MOST.speed))
    }

    pub(super) fn collect(&mut self, power: Power, version: Version) {
        let (count, most) = match power {
            Power::Bomb => (&mut self.bombs, Self::MOST.bombs),
            Power::Flame => (&mut self.flame, Self::MOST.flame),
            Power::Speed => (&mut self.speed, Self::MOST.speed),
        };
        *count = count.saturating_add(1).min(most);
        // Speed 6 is no faster than 5. Skipping it leaves each number's meaning on the wire alone.
        if self.speed == 6 && version != Version::V1 {
            self.speed = 7;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Walker {
    /// In sub-cells.
    pub x: i16,
    pub y: i16,
    pub facing: Direction,
    /// As in [`Stride`].
    pub ticks: u8,
    pub elapsed: u8,
}

impl Walker {
    /// Standing in the middle of `tile`.
    pub fn at(tile: Tile) -> Walker {
        let ticks = Powers::START.stride_ticks();
        let (x, y) = (tile.x * SUB_CELLS + MIDDLE, tile.y * SUB_CELLS + MIDDLE);
        Walker { x, y, facing: Direction::Down, ticks, elapsed: ticks }
    }

    pub fn tile(self) -> Tile {
        Tile { x: self.x / SUB_CELLS, y: self.y / SUB_CELLS }
    }

    pub fn is_walking(self) -> bool {
        self.elapsed < self.ticks
    }

    pub(super) fn centre(self) -> Point {
        Point { x: f32::from(self.x) + 0.5, y: f32::from(self.y) + 0.5 } * SUB_CELL_PIXELS
    }

    pub(super) fn stride(self) -> Stride {
        let (x, y) = self.facing.delta();
        let step = Point { x: x.into(), y: y.into() } * SUB_CELL_PIXELS;
        Stride { step, ticks: self.ticks, elapsed: self.elapsed }
    }

    /// How many sub-cells beyond the middle of its tile it is, going in `direction`.
    pub(super) fn past_middle(self, direction: Direction) -> i16 {
        let (x, y) = direction.delta();
        x * (self.x % SUB_CELLS - MIDDLE) + y * (self.y % SUB_CELLS - MIDDLE)
    }

    pub(super) fn steps_to_middle(self, tile: Tile) -> i16 {
        let middle = Walker::at(tile);
        (middle.x - self.x).abs() + (middle.y - self.y).abs()
    }

    /// One tick without a new step.
    pub(super) fn wait(&mut self) {
        self.elapsed = (self.elapsed + 1).min(self.ticks);
    }

    /// One tick with `keys` held. A step that it makes lasts `ticks`.
    pub(super) fn walk(&mut self, keys: Keys, ticks: u8, is_open: impl Fn(Tile) -> bool) {
        self.wait();
        if self.is_walking() {
            return;
        }
        let mut turns_first = Direction::ALL;
        if self.facing.is_horizontal() {
            turns_first.reverse();
        }
        let is_held = |way: &Direction| keys.has(way.key()) && !keys.has(way.opposite().key());
        let held = || turns_first.into_iter().filter(is_held);
        let step = held()
            .find(|&way| self.can_step(way, &is_open))
            .or_else(|| held().find_map(|way| self.slide(way, &is_open)));
        if let Some(facing) = step {
            let (x, y) = facing.delta();
            *self = Walker { x: self.x + x, y: self.y + y, facing, ticks, elapsed: 0 };
        } else if let Some(facing) = held().next() {
            self.facing = facing;
        }
    }

    /// The side to which it is off the corridor that runs in `direction`.
    fn lean(self, direction: Direction) -> Option<Direction> {
        let across = |side: &Direction| side.is_horizontal() != direction.is_horizontal();
        Direction::ALL.into_iter().filter(across).find(|&side| self.past_middle(side) > 0)
    }

    /// Its own tile is never asked about, which is how it gets off a bomb.
    fn can_step(self, direction: Direction, is_open: impl Fn(Tile) -> bool) -> bool {
        self.lean(direction).is_none()
            && (self.past_middle(direction) < 0 || is_open(self.tile().towards(direction, 1)))
    }

    /// The sideways step towards a nearby corridor that is open in `direction`.
    fn slide(self, direction: Direction, is_open: impl Fn(Tile) -> bool) -> Option<Direction> {
        let side = self.lean(direction)?;
        if is_open(self.tile().towards(direction, 1)) {
            return Some(side.opposite());
        }
        let beside = self.tile().towards(side, 1);
        let at_edge = self.past_middle(side) == MIDDLE;
        (at_edge && is_open(beside) && is_open(beside.towards(direction, 1))).then_some(side)
    }
}
