//! The grid: its tiles, what stands on them, and when the walls reach them.

use serde::Serialize;
use ts_rs::TS;

use super::v1::Version;
use kickabout_game::{Keys, Rng};

/// Must stay under the snapshot's `CLOCK_PERIOD`. `page/events.ts` has a copy, for drawing.
pub const FUSE_TICKS: u8 = 150;
pub const FLAME_TICKS: u8 = 30;
/// Into a round, when the walls start to close.
pub const CLOSING_TICK: u16 = 7200;

const SETTLING_TICKS: u8 = 12;
const CRATE_PERCENT: u32 = 60;
const POWER_PERCENT: u32 = 30;
const FREE_TILES_AT_START: i16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BomberFacing")]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub fn key(self) -> Keys {
        [Keys::LEFT, Keys::RIGHT, Keys::UP, Keys::DOWN][self as usize]
    }

    pub(super) fn delta(self) -> (i16, i16) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }

    pub(super) fn opposite(self) -> Direction {
        Self::ALL[self as usize ^ 1]
    }

    pub(super) fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Tile {
    pub x: i16,
    pub y: i16,
}

impl Tile {
    pub fn towards(self, direction: Direction, tiles: i16) -> Tile {
        let (x, y) = direction.delta();
        Tile { x: self.x + x * tiles, y: self.y + y * tiles }
    }

    pub(super) fn distance(self, other: Tile) -> i16 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Power {
    Bomb,
    Flame,
    Speed,
}

impl Power {
    pub const ALL: [Power; 3] = [Self::Bomb, Self::Flame, Self::Speed];
}

/// A tile holds one thing at a time, so that it packs into a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Cell {
    Floor,
    Pillar,
    Crate,
    Wall,
    Power(Power),
    /// With the ticks until it bursts.
    Bomb(u8),
    /// With the ticks until it is out.
    Flame(u8),
}

impl Cell {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Floor | Self::Power(_) | Self::Flame(_))
    }

    /// Whether a walker may step in. A new bomb is not yet in the way, since a predicted walker
    /// could not know of it, and would be pulled back.
    pub(super) fn admits(self, version: Version) -> bool {
        let is_new_bomb = matches!(self, Self::Bomb(fuse) if fuse > FUSE_TICKS - SETTLING_TICKS);
        self.is_open() || (is_new_bomb && version != Version::V1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Arena {
    Classic,
    Large,
    Medium,
}

impl Arena {
    /// Width and height in tiles, with the border.
    pub fn size(self) -> (i16, i16) {
        match self {
            Self::Classic => (15, 13),
            Self::Medium => (21, 15),
            Self::Large => (63, 63),
        }
    }

    pub fn most_seats(self) -> u8 {
        match self {
            Self::Classic => 8,
            Self::Medium => 16,
            Self::Large => 64,
        }
    }

    /// Every tile, row by row.
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        let (width, height) = self.size();
        (0..height).flat_map(move |y| (0..width).map(move |x| Tile { x, y }))
    }

    pub(super) fn index(self, Tile { x, y }: Tile) -> Option<usize> {
        let (width, height) = self.size();
        ((0..width).contains(&x) && (0..height).contains(&y)).then(|| (y * width + x) as usize)
    }

    /// 0 on the border, and one more for each tile inwards.
    pub(super) fn ring(self, Tile { x, y }: Tile) -> i16 {
        let (width, height) = self.size();
        x.min(y).min(width - 1 - x).min(height - 1 - y)
    }

    pub(super) fn is_pillar(self, tile: Tile) -> bool {
        (tile.x | tile.y) & 1 == 0 || self.ring(tile) <= 0
    }

    fn ticks_per_ring(self) -> u16 {
        match self {
            Self::Classic => 300,
            Self::Medium => 240,
            Self::Large => 90,
        }
    }

    /// How many rings have closed by that tick of the round, with a fraction.
    pub(super) fn walled(self, age: u16) -> f32 {
        f32::from(age.saturating_sub(CLOSING_TICK)) / f32::from(self.ticks_per_ring())
    }

    /// The tick of the round at which a wall lands here. Walls go clockwise, ring after ring.
    pub fn closes_at(self, tile: Tile) -> u16 {
        let ticks_per_ring = i32::from(self.ticks_per_ring());
        let (width, height) = self.size();
        let ring = self.ring(tile).max(1);
        let (x, y) = (tile.x - ring, tile.y - ring);
        let (across, down) = (width - 1 - 2 * ring, height - 1 - 2 * ring);
        let perimeter = (2 * (across + down)).max(1);
        let along = if y == 0 || x == across { x + y } else { perimeter - x - y };
        let within_ring = i32::from(along.max(0)) * ticks_per_ring / i32::from(perimeter);
        CLOSING_TICK + (i32::from(ring - 1) * ticks_per_ring + within_ring) as u16
    }

    pub(super) fn starts(self, seats: usize, rng: &mut Rng) -> Vec<Tile> {
        let mut starts = match self {
            Self::Classic => {
                vec![(1, 1), (13, 11), (13, 1), (1, 11), (7, 1), (7, 11), (3, 5), (11, 7)]
            }
            Self::Medium => {
                let half = [(1, 1), (19, 1), (7, 1), (13, 1), (3, 5), (17, 5), (7, 5), (13, 5)];
                half.into_iter().flat_map(|(x, y)| [(x, y), (20 - x, 14 - y)]).collect()
            }
            Self::Large => (0..64).map(|place| (3 + place % 8 * 8, 3 + place / 8 * 8)).collect(),
        };
        if self == Self::Large {
            rng.shuffle(&mut starts);
        }
        starts.truncate(seats);
        rng.shuffle(&mut starts);
        starts.into_iter().map(|(x, y)| Tile { x, y }).collect()
    }

    /// The cells of a new round, and what each crate hides.
    pub(super) fn fill(self, starts: &[Tile], rng: &mut Rng) -> (Vec<Cell>, Vec<Option<Power>>) {
        let mut free = vec![false; self.tiles().count()];
        for (start, direction) in starts.iter().flat_map(|s| Direction::ALL.map(|way| (s, way))) {
            let arm = (0..=FREE_TILES_AT_START).map(|tiles| start.towards(direction, tiles));
            arm.filter_map(|tile| self.index(tile)).for_each(|index| free[index] = true);
        }
        let fill_one = |(tile, free): (Tile, bool)| {
            if self.is_pillar(tile) {
                (Cell::Pillar, None)
            } else if free || rng.below(100) >= CRATE_PERCENT {
                (Cell::Floor, None)
            } else {
                let hides = rng.below(100) < POWER_PERCENT;
                (Cell::Crate, rng.pick(&Power::ALL).copied().filter(|_| hides))
            }
        };
        self.tiles().zip(free).map(fill_one).unzip()
    }
}
