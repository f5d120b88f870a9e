//! Choosing where to go and whether to drop a bomb. This runs off the tick.

use std::cmp::Reverse;

use super::Skill;
use super::danger::{Danger, NEVER, Stop, Threat, route};
use crate::state::blast;
use crate::{Cell, Direction, FUSE_TICKS, Tile, View, Walker};
use kickabout_game::{Rng, Seed};

/// A resting place must stay clear of walls for this long.
const REST_TICKS: i32 = 200;
/// With this long until the walls close, bots start for the middle.
const RETREAT_TICKS: u16 = 300;
/// How many of the best places to bomb are checked for a way out.
const MOST_TRIALS: usize = 6;
/// A rival within this many tiles can shut a bot in, or be shut in.
const NEAR_TILES: i16 = 5;

// What a place is worth, against the cost of each tile of the way there.
const STEP_COST: i32 = 4;
const POWER_WORTH: i32 = 70;
const FIRST_CRATE_WORTH: i32 = 30;
const CRATE_WORTH: i32 = 6;
const ROAM_WORTH: i32 = 10;
const DEAD_END_COST: i32 = 60;
const RING_WORTH: i32 = 12;
const SAME_GOAL_WORTH: i32 = 10;

#[derive(Default)]
pub struct Plan {
    /// The goal first, and the walker's own tile last.
    pub(super) route: Vec<Tile>,
    /// Whether to drop a bomb before setting out.
    pub(super) bombs: bool,
    /// The round, the tick and the bombs that it was made for.
    pub(super) round: u16,
    pub(super) age: u16,
    pub(super) threats: Vec<Threat>,
}

pub(super) struct Question {
    pub view: View,
    pub walker: Walker,
    pub threats: Vec<Threat>,
    pub skill: Skill,
    pub old_goal: Option<Tile>,
    pub seed: Seed,
}

impl Question {
    pub fn answer(mut self) -> Plan {
        let (route, bombs) = self.choose();
        if bombs {
            self.threats.push(self.own_bomb(self.walker.tile()));
        }
        let progress = self.view.progress;
        Plan { route, bombs, round: progress.round, age: progress.age, threats: self.threats }
    }

    fn choose(&self) -> (Vec<Tile>, bool) {
        let danger = Danger::new(&self.view, &self.threats, self.skill.margin);
        let stops = danger.stops(self.walker);
        let rivals: Vec<Tile> = self.rivals().map(Walker::tile).collect();
        if let Some(way_out) = self.trap() {
            return (way_out, true);
        }
        let mut rng = Rng::new(self.seed);

        // Each is a worth, a place, and whether it is meant for a bomb.
        let mut choices = Vec::new();
        for &stop in stops.iter().filter(|stop| self.can_rest(&danger, stop)) {
            let worth = self.place_worth(stop, &rivals) + rng.below(self.skill.whim) as i32;
            choices.push((worth + stop.steps.min(self.skill.roam) * ROAM_WORTH, stop, false));
            let gain = self.bomb_worth(&danger, stop.tile, &rivals);
            if gain > 0 {
                choices.push((worth + gain, stop, true));
            }
        }
        choices.sort_by_key(|&(worth, ..)| Reverse(worth));
        let mut trials = 0;
        for (_, stop, bombs) in choices {
            if !bombs {
                return (route(&stops, stop), false);
            }
            trials += 1;
            let walker = if stop.steps == 0 { self.walker } else { Walker::at(stop.tile) };
            match (trials <= MOST_TRIALS).then(|| self.way_out(walker)).flatten() {
                Some(way_out) if stop.steps == 0 && self.view.has_bomb() => return (way_out, true),
                Some(_) => return (route(&stops, stop), false),
                None => {}
            }
        }
        (self.last_resort(), false)
    }

    fn own_bomb(&self, tile: Tile) -> Threat {
        Threat { tile, flame: self.view.own.flame, is_own: true }
    }

    fn can_rest(&self, danger: &Danger, stop: &Stop) -> bool {
        let enters = stop.arrival - 3 * i32::from(self.view.own.stride_ticks());
        danger.deadly_at(stop.tile, enters) > stop.arrival + REST_TICKS
    }

    /// With nowhere to rest: the way to where it lives longest, with no time kept in hand.
    fn last_resort(&self) -> Vec<Tile> {
        let danger = Danger::new(&self.view, &self.threats, 0);
        let stops = danger.stops(self.walker);
        let best = stops.iter().min_by_key(|stop| Reverse(danger.deadly_at(stop.tile, 0)));
        best.map_or_else(Vec::new, |&stop| route(&stops, stop))
    }

    fn rivals(&self) -> impl Iterator<Item = Walker> {
        self.view.others(false)
    }

    /// The way out from a bomb that, dropped now, would leave a rival none.
    fn trap(&self) -> Option<Vec<Tile>> {
        let tile = self.walker.tile();
        let is_caught = |rival: Walker| {
            rival.tile().distance(tile) <= NEAR_TILES
                && self.shelter(tile, rival, |_| true).is_none()
        };
        let can_trap = self.skill.is_cunning && self.view.has_bomb();
        (can_trap && self.rivals().any(is_caught)).then(|| self.way_out(self.walker))?
    }

    /// The route to a shelter, if `walker` were to drop a bomb now. Team-mates must have one too.
    fn way_out(&self, walker: Walker) -> Option<Vec<Tile>> {
        let is_shut_in = |friend: Walker| {
            friend.tile().distance(walker.tile()) <= NEAR_TILES
                && self.shelter(walker.tile(), friend, |_| true).is_none()
        };
        if self.view.others(true).any(is_shut_in) {
            return None;
        }
        let is_own = |stop: &Stop| {
            let is_first = |rival: Walker| i32::from(rival.tile().distance(stop.tile)) > stop.steps;
            !self.is_risky(stop.tile) && self.rivals().all(is_first)
        };
        self.shelter(walker.tile(), walker, |stop| !self.skill.is_cunning || is_own(stop))
    }

    /// The route to the nearest place that `suits` and is safe from a new bomb on `bomb`.
    fn shelter(
        &self,
        bomb: Tile,
        walker: Walker,
        suits: impl Fn(&Stop) -> bool,
    ) -> Option<Vec<Tile>> {
        let mut view = self.view.clone();
        view.put(bomb, Cell::Bomb(FUSE_TICKS));
        let threats = [&self.threats[..], &[self.own_bomb(bomb)]].concat();
        let danger = Danger::new(&view, &threats, self.skill.margin);
        let stops = danger.stops(walker);
        let shelter = stops.iter().find(|stop| self.can_rest(&danger, stop) && suits(stop))?;
        Some(route(&stops, *shelter))
    }

    /// Whether a tile is a dead end with a rival near it.
    fn is_risky(&self, tile: Tile) -> bool {
        let exits =
            Direction::ALL.iter().filter(|&&way| self.view.cell(tile.towards(way, 1)).is_open());
        exits.count() <= 1 && self.rivals().any(|rival| rival.tile().distance(tile) <= NEAR_TILES)
    }

    fn place_worth(&self, stop: Stop, rivals: &[Tile]) -> i32 {
        let ring = i32::from(self.view.arena.ring(stop.tile));
        let nearest = rivals.iter().map(|rival| rival.distance(stop.tile)).min();
        let pull = match nearest {
            _ if self.view.progress.timer() < RETREAT_TICKS => ring * RING_WORTH,
            // Right beside a rival is where one gets shut in.
            Some(tiles) => -i32::from(tiles.max(2)) * self.skill.chase,
            None => ring * (STEP_COST + 1),
        };
        let is_power = matches!(self.view.cell(stop.tile), Cell::Power(_));
        pull + i32::from(is_power) * POWER_WORTH
            + i32::from(self.old_goal == Some(stop.tile)) * SAME_GOAL_WORTH
            - i32::from(self.skill.is_cunning && self.is_risky(stop.tile)) * DEAD_END_COST
            - stop.steps * STEP_COST
    }

    fn bomb_worth(&self, danger: &Danger, from: Tile, rivals: &[Tile]) -> i32 {
        let (mut crates, mut hits_rival) = (0, rivals.contains(&from));
        for tile in blast(from, self.view.own.flame, |tile| self.view.cell(tile)) {
            let is_crate = self.view.cell(tile) == Cell::Crate;
            crates += i32::from(is_crate && danger.burns_at(tile, 0) == NEVER);
            hits_rival |= rivals.contains(&tile);
        }
        crates.min(1) * FIRST_CRATE_WORTH
            + crates * CRATE_WORTH
            + i32::from(hits_rival) * self.skill.attack
    }
}
