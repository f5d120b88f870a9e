//! The whole of a match, and one tick of it.

use serde::Serialize;

use super::arena::{Arena, CLOSING_TICK, Cell, Direction, FLAME_TICKS, FUSE_TICKS, Power, Tile};
use super::pack::cell_byte;
use super::progress::{Phase, Progress};
use super::v1::Version;
use super::walker::{Powers, Walker};
use kickabout_game::{Keys, Rng, Seat, Seed, Team};

pub const FIRST_COUNTDOWN_TICKS: u8 = 180;
pub const COUNTDOWN_TICKS: u8 = 120;
pub const RESULT_TICKS: u8 = 120;
pub const LAST_RESULT_TICKS: u8 = 60;
/// This many drawn rounds in a row end the match.
pub const MOST_DRAWS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Player {
    /// Stays where it fell, for the camera.
    pub walker: Walker,
    pub powers: Powers,
    pub alive: bool,
    /// With teams, the team's.
    pub score: u8,
    pub team: Option<Team>,
    /// The tick of the round at which it came onto its tile.
    pub arrived: u16,
}

/// What a bomb's cell does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct Bomb {
    tile: Tile,
    owner: Seat,
    flame: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct State {
    pub progress: Progress,
    pub players: Vec<Player>,
    pub(super) version: Version,
    pub(super) arena: Arena,
    pub(super) cells: Vec<Cell>,
    /// Each appears when the flame that burnt its crate goes out.
    hidden: Vec<Option<Power>>,
    bombs: Vec<Bomb>,
    draws_in_a_row: u8,
    /// Of the next round's arena.
    seed: Seed,
}

impl State {
    pub fn new(arena: Arena, seats: u8, rounds: u8, seed: Seed) -> State {
        let walker = Walker::at(Tile { x: 1, y: 1 });
        let player =
            Player { walker, powers: Powers::START, alive: true, score: 0, team: None, arrived: 0 };
        let phase = Phase::Countdown;
        let mut state = State {
            progress: Progress { phase, age: 0, pause: 0, round: 0, rounds, round_winner: None },
            players: vec![player; seats.clamp(1, arena.most_seats()).into()],
            version: Version::V2,
            arena,
            cells: Vec::new(),
            hidden: Vec::new(),
            bombs: Vec::new(),
            draws_in_a_row: 0,
            seed,
        };
        state.start_round(FIRST_COUNTDOWN_TICKS);
        state
    }

    /// `teams` is by seat, or empty.
    pub fn with_teams(mut self, teams: &[Team]) -> State {
        self.players.iter_mut().zip(teams).for_each(|(player, &team)| player.team = Some(team));
        self
    }

    pub fn cell(&self, tile: Tile) -> Cell {
        self.arena.index(tile).map_or(Cell::Pillar, |index| self.cells[index])
    }

    /// Replaces all that is on a tile, unless it is a pillar.
    pub fn put(&mut self, tile: Tile, cell: Cell, hidden: Option<Power>) {
        if let Some(index) = self.arena.index(tile).filter(|_| !self.arena.is_pillar(tile)) {
            (self.cells[index], self.hidden[index]) = (cell, hidden);
            self.bombs.retain(|bomb| bomb.tile != tile);
        }
    }

    /// Lays a bomb that belongs to `owner`.
    pub fn put_bomb(&mut self, tile: Tile, owner: Seat, fuse: u8) {
        if let Some(player) = self.players.get(usize::from(owner)) {
            let flame = player.powers.flame;
            self.put(tile, Cell::Bomb(fuse), None);
            self.bombs.push(Bomb { tile, owner, flame });
        }
    }

    pub(super) fn bombs_laid(&self, seat: Seat) -> u8 {
        self.bombs.iter().filter(|bomb| bomb.owner == seat).count() as u8
    }

    /// Its team, or else its own number.
    fn side_of(&self, seat: Seat) -> u8 {
        self.players[usize::from(seat)].team.unwrap_or(seat)
    }

    fn seats(&self, chosen: impl Fn(&Player) -> bool) -> Vec<Seat> {
        (0..)
            .zip(&self.players)
            .filter(|(_, player)| chosen(player))
            .map(|(seat, _)| seat)
            .collect()
    }

    fn is_one_side(&self, seats: &[Seat]) -> bool {
        seats.iter().all(|&seat| self.side_of(seat) == self.side_of(seats[0]))
    }

    /// The one side with the most rounds, if there is one.
    pub(super) fn leaders(&self) -> Vec<Seat> {
        let best = self.players.iter().map(|player| player.score).max();
        let leaders = self.seats(|player| Some(player.score) == best);
        if self.is_one_side(&leaders) { leaders } else { Vec::new() }
    }

    pub(super) fn tick(&mut self, keys: &[Keys]) {
        let phase = self.progress.phase;
        self.progress.tick();
        self.burn_down();
        if phase == Phase::Play {
            return self.play(keys);
        }
        self.players.iter_mut().for_each(|player| player.walker.wait());
        if phase == Phase::RoundOver && self.progress.timer() == 0 {
            if self.is_decided() {
                self.progress.enter(Phase::Over, 0);
            } else {
                self.start_round(COUNTDOWN_TICKS);
            }
        }
    }

    fn start_round(&mut self, countdown: u8) {
        let mut rng = Rng::new(self.seed);
        self.seed = rng.seed();
        let starts = self.arena.starts(self.players.len(), &mut rng);
        (self.cells, self.hidden) = self.arena.fill(&starts, &mut rng);
        for (player, start) in self.players.iter_mut().zip(starts) {
            let walker = Walker::at(start);
            *player = Player { walker, powers: Powers::START, alive: true, arrived: 0, ..*player };
        }
        self.progress.round += 1;
        self.progress.round_winner = None;
        self.progress.enter(Phase::Countdown, countdown);
    }

    fn is_decided(&self) -> bool {
        self.draws_in_a_row >= MOST_DRAWS
            || self.players.iter().any(|player| player.score >= self.progress.rounds)
    }

    fn burn_down(&mut self) {
        for (cell, hidden) in self.cells.iter_mut().zip(&mut self.hidden) {
            match cell {
                Cell::Flame(..=1) => *cell = hidden.take().map_or(Cell::Floor, Cell::Power),
                Cell::Flame(ticks) | Cell::Bomb(ticks) => *ticks = ticks.saturating_sub(1),
                _ => {}
            }
        }
    }

    /// Each part is done for all seats before the next, so that a low seat gains little.
    fn play(&mut self, keys: &[Keys]) {
        let keys = |seat: usize| keys.get(seat).copied().unwrap_or_default();
        for seat in (0..self.players.len()).filter(|&seat| keys(seat).has(Keys::ACTION)) {
            let Player { walker, powers, alive, .. } = self.players[seat];
            let has_bomb = alive && self.bombs_laid(seat as Seat) < powers.bombs;
            if has_bomb && self.cell(walker.tile()) == Cell::Floor {
                self.put_bomb(walker.tile(), seat as Seat, FUSE_TICKS);
            }
        }
        for seat in 0..self.players.len() {
            let mut player = self.players[seat];
            if player.alive {
                let ticks = player.powers.stride_ticks();
                player.walker.walk(keys(seat), ticks, |tile| self.cell(tile).admits(self.version));
                if player.walker.tile() != self.players[seat].walker.tile() {
                    player.arrived = self.progress.age;
                }
                if let Cell::Power(power) = self.cell(player.walker.tile()) {
                    player.powers.collect(power, self.version);
                    self.put(player.walker.tile(), Cell::Floor, None);
                }
                self.players[seat] = player;
            }
        }
        self.burst();
        self.close_walls();
        let spared = self.spare();
        for seat in 0..self.players.len() {
            let is_doomed = self.is_doomed(&self.players[seat]);
            self.players[seat].alive &= !is_doomed || spared.contains(&(seat as Seat));
        }
        for &seat in &spared {
            self.put(self.players[usize::from(seat)].walker.tile(), Cell::Floor, None);
        }
        let survivors = self.seats(|player| player.alive);
        if self.is_one_side(&survivors) {
            self.end_round(survivors.first().copied());
        }
    }

    fn is_doomed(&self, player: &Player) -> bool {
        matches!(self.cell(player.walker.tile()), Cell::Flame(_) | Cell::Wall)
    }

    /// When nobody would be left, a wall spares whoever has stood under it longest. Otherwise all
    /// would wait on the last tile for a draw.
    fn spare(&self) -> Vec<Seat> {
        let living = || self.players.iter().filter(|player| player.alive);
        if self.version == Version::V1 || !living().all(|player| self.is_doomed(player)) {
            return Vec::new();
        }
        let is_crushed =
            |player: &Player| player.alive && self.cell(player.walker.tile()) == Cell::Wall;
        let first = living().filter(|player| is_crushed(player)).map(|player| player.arrived).min();
        let mut spared = self.seats(|player| is_crushed(player) && Some(player.arrived) == first);
        // Those who flee the walls together often arrive in one tick.
        let lucky = Rng::new(self.seed).pick(&spared).copied();
        spared.retain(|&seat| lucky.is_some_and(|lucky| self.is_one_side(&[lucky, seat])));
        spared
    }

    /// Nothing burns until the whole chain is known, so a crate stops every flame of this tick.
    fn burst(&mut self) {
        let is_due = |bomb: &&Bomb| self.cell(bomb.tile) == Cell::Bomb(0);
        let mut chain: Vec<Bomb> = self.bombs.iter().filter(is_due).copied().collect();
        let mut burnt: Vec<Tile> = chain.iter().map(|bomb| bomb.tile).collect();
        while let Some(bomb) = chain.pop() {
            for tile in blast(bomb.tile, bomb.flame, |tile| self.cell(tile)) {
                if !burnt.contains(&tile) {
                    burnt.push(tile);
                    chain.extend(self.bombs.iter().find(|other| other.tile == tile));
                }
            }
        }
        self.bombs.retain(|bomb| !burnt.contains(&bomb.tile));
        for index in burnt.into_iter().filter_map(|tile| self.arena.index(tile)) {
            self.cells[index] = Cell::Flame(FLAME_TICKS);
        }
    }

    fn close_walls(&mut self) {
        let (arena, age) = (self.arena, self.progress.age);
        if age >= CLOSING_TICK {
            for tile in arena.tiles() {
                if !matches!(self.cell(tile), Cell::Wall | Cell::Pillar)
                    && arena.closes_at(tile) <= age
                {
                    self.put(tile, Cell::Wall, None);
                }
            }
        }
    }

    fn end_round(&mut self, winner: Option<Seat>) {
        while let Some(bomb) = self.bombs.pop() {
            self.put(bomb.tile, Cell::Floor, None);
        }
        for seat in 0..self.players.len() as Seat {
            let has_won = winner.is_some_and(|winner| self.is_one_side(&[winner, seat]));
            self.players[usize::from(seat)].score += u8::from(has_won);
        }
        self.draws_in_a_row = if winner.is_some() { 0 } else { self.draws_in_a_row + 1 };
        self.progress.round_winner = winner;
        let pause = if self.is_decided() { LAST_RESULT_TICKS } else { RESULT_TICKS };
        self.progress.enter(Phase::RoundOver, pause);
    }

    pub(super) fn write(&self, out: &mut Vec<u8>) {
        let Progress { phase, age, pause, round, rounds, round_winner } = self.progress;
        out.extend([self.arena as u8, phase as u8, pause, rounds, self.draws_in_a_row]);
        out.extend([self.players.len() as u8, round_winner.unwrap_or(Seat::MAX)]);
        out.extend([age, round].into_iter().flat_map(u16::to_le_bytes));
        out.extend(self.seed);
        for &Player { walker, powers, alive, score, team, arrived } in &self.players {
            out.extend([walker.x, walker.y].into_iter().flat_map(i16::to_le_bytes));
            out.extend([walker.facing as u8, walker.ticks, walker.elapsed]);
            out.extend([powers.bombs, powers.flame, powers.speed, alive.into(), score]);
            if self.version != Version::V1 {
                out.push(team.unwrap_or(Team::MAX));
                out.extend(arrived.to_le_bytes());
            }
        }
        out.extend(self.cells.iter().map(|&cell| cell_byte(cell, 0)));
        out.extend(self.hidden.iter().map(|power| power.map_or(0, |power| power as u8 + 1)));
        for bomb in &self.bombs {
            out.extend([bomb.tile.x as u8, bomb.tile.y as u8, bomb.owner, bomb.flame]);
        }
    }
}

/// The tiles around `from` that a burst there reaches. Each arm ends on its first crate or bomb.
pub(super) fn blast(
    from: Tile,
    flame: u8,
    cell: impl Fn(Tile) -> Cell + Copy,
) -> impl Iterator<Item = Tile> {
    Direction::ALL.into_iter().flat_map(move |direction| {
        let arm = (1..=flame.into()).map(move |tiles| from.towards(direction, tiles));
        arm.scan(true, move |goes_on, tile| {
            let cell = cell(tile);
            let is_reached = *goes_on && !matches!(cell, Cell::Pillar | Cell::Wall);
            *goes_on = cell.is_open();
            is_reached.then_some(tile)
        })
    })
}
