//! When each tile in sight will be deadly, and the walks that avoid those times.

use crate::state::blast;
use crate::{Cell, Direction, FLAME_TICKS, SUB_CELLS, Tile, View, Walker};

pub const NEVER: i32 = i32::MAX;
/// No route is longer, in tiles.
const MOST_STEPS: i32 = 24;

/// A bomb in sight, with how far it is thought to reach.
#[derive(Clone, Copy, PartialEq)]
pub struct Threat {
    pub tile: Tile,
    pub flame: u8,
    pub is_own: bool,
}

/// A tile that can be reached alive.
#[derive(Clone, Copy)]
pub struct Stop {
    pub tile: Tile,
    pub steps: i32,
    /// Ticks from now until the walker is in its middle.
    pub arrival: i32,
    heading: Direction,
    /// The place in the list of the stop before.
    previous: usize,
}

pub struct Danger<'a> {
    view: &'a View,
    /// For each tile, the ticks from now until its first flame starts and its last one ends.
    burns: Vec<(i32, i32)>,
    /// Ticks to keep in hand on both sides of a flame.
    margin: i32,
}

impl<'a> Danger<'a> {
    pub fn new(view: &'a View, threats: &[Threat], margin: i32) -> Self {
        let burning = |cell: &Cell| match *cell {
            Cell::Flame(ticks) => (0, ticks.into()),
            _ => (NEVER, 0),
        };
        let mut burns: Vec<(i32, i32)> = view.cells.iter().map(burning).collect();
        let with_fuse = |&threat: &Threat| match view.cell(threat.tile) {
            Cell::Bomb(fuse) => Some((i32::from(fuse), threat)),
            _ => None,
        };
        let mut ticking: Vec<_> = threats.iter().filter_map(with_fuse).collect();
        // Bombs burst in order, and each clears the way for the later ones.
        let mut later = view.clone();
        while let Some(next) = (0..ticking.len()).min_by_key(|&index| ticking[index].0) {
            let (fuse, bomb) = ticking.swap_remove(next);
            let reached = blast(bomb.tile, bomb.flame, |tile| later.cell(tile));
            for tile in reached.chain([bomb.tile]).collect::<Vec<_>>() {
                later.put(tile, Cell::Floor);
                for other in ticking.iter_mut().filter(|other| other.1.tile == tile) {
                    other.0 = fuse;
                }
                if let Some(index) = view.window.index(tile) {
                    let (from, until) = burns[index];
                    burns[index] = (from.min(fuse), until.max(fuse + i32::from(FLAME_TICKS)));
                }
            }
        }
        Danger { view, burns, margin }
    }

    /// When a flame first reaches `tile`, for a walker who is there from `since` on.
    pub fn burns_at(&self, tile: Tile, since: i32) -> i32 {
        let (from, until) = self.view.window.index(tile).map_or((0, NEVER), |at| self.burns[at]);
        if since - self.margin > until { NEVER } else { from }
    }

    /// The same for a flame or a wall.
    pub fn deadly_at(&self, tile: Tile, since: i32) -> i32 {
        let wall = i32::from(self.view.arena.closes_at(tile)) - i32::from(self.view.progress.age);
        self.burns_at(tile, since).min(wall)
    }

    /// Every tile that `walker` can reach without stopping, nearest first, starting with its own.
    pub fn stops(&self, walker: Walker) -> Vec<Stop> {
        let stride = i32::from(self.view.own.stride_ticks());
        let mut seen = vec![false; self.burns.len()];
        let (tile, heading) = (walker.tile(), walker.facing);
        let mut stops = vec![Stop { tile, steps: 0, arrival: 0, heading, previous: 0 }];
        let mut previous = 0;
        while let Some(&stop) = stops.get(previous).filter(|stop| stop.steps < MOST_STEPS) {
            // Straight on comes first, so that routes have few turns.
            for heading in [stop.heading].into_iter().chain(Direction::ALL) {
                let tile = stop.tile.towards(heading, 1);
                let Some(index) = self.view.window.index(tile) else { continue };
                if seen[index] || tile == walker.tile() || !self.view.cells[index].is_open() {
                    continue;
                }
                let sub_cells =
                    if previous == 0 { walker.steps_to_middle(tile) } else { SUB_CELLS };
                let arrival = stop.arrival + i32::from(sub_cells) * stride;
                let (enters, leaves) = (arrival - 3 * stride, arrival + 3 * stride);
                if self.deadly_at(tile, enters) > leaves + self.margin {
                    seen[index] = true;
                    stops.push(Stop { tile, steps: stop.steps + 1, arrival, heading, previous });
                }
            }
            previous += 1;
        }
        stops
    }
}

/// The tiles from `goal` back to the first of `stops`, with both ends.
pub fn route(stops: &[Stop], goal: Stop) -> Vec<Tile> {
    let before = |stop: &Stop| (stop.steps > 0).then(|| stops[stop.previous]);
    std::iter::successors(Some(goal), before).map(|stop| stop.tile).collect()
}
