//! What one player knows of a tick.

use serde::Serialize;
use ts_rs::TS;

use super::arena::{Arena, Cell, FUSE_TICKS, Tile};
use super::json::Json;
use super::pack;
use super::progress::{Phase, Progress};
use super::state::State;
use super::v1::Version;
use super::walker::{Powers, Walker};
use kickabout_game::bytes::Reader;
use kickabout_game::{Keys, Point, RealtimeView, Seat, Team};

const CAMERA_COLUMNS: i16 = 21;
const CAMERA_ROWS: i16 = 15;
/// Tiles sent beyond each side of the camera, so that scrolling never shows a gap.
const MARGIN: i16 = 2;
pub(super) const MOST_COLUMNS: i16 = CAMERA_COLUMNS + 2 * MARGIN;
pub(super) const MOST_ROWS: i16 = CAMERA_ROWS + 2 * MARGIN;

/// The tiles that a view covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub left: i16,
    pub top: i16,
    pub columns: i16,
    pub rows: i16,
}

impl Window {
    pub(super) fn around(centre: Tile, arena: Arena) -> Window {
        let span = |centre: i16, camera: i16, size: i16| {
            let first = centre - camera / 2;
            let (start, end) = ((first - MARGIN).max(0), (first + camera + MARGIN).min(size));
            (start, end - start)
        };
        let (width, height) = arena.size();
        let (left, columns) = span(centre.x, CAMERA_COLUMNS, width);
        let (top, rows) = span(centre.y, CAMERA_ROWS, height);
        Window { left, top, columns, rows }
    }

    pub fn contains(self, tile: Tile) -> bool {
        self.index(tile).is_some()
    }

    pub(super) fn index(self, tile: Tile) -> Option<usize> {
        let (x, y) = (tile.x - self.left, tile.y - self.top);
        ((0..self.columns).contains(&x) && (0..self.rows).contains(&y))
            .then(|| (y * self.columns + x) as usize)
    }

    /// Row by row.
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        let row = move |y| (self.left..self.left + self.columns).map(move |x| Tile { x, y });
        (self.top..self.top + self.rows).flat_map(row)
    }
}

/// A player as another knows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Known {
    /// `None` when dead or out of sight.
    pub walker: Option<Walker>,
    /// 0 without a walker. Bots judge bombs by it.
    pub flame: u8,
    pub alive: bool,
    pub score: u8,
    pub team: Option<Team>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(into = "Json")]
#[ts(rename = "BomberView", as = "Json")]
pub struct View {
    pub(super) arena: Arena,
    pub(super) progress: Progress,
    pub(super) focus: Seat,
    /// The middle of the camera, which stops at the edges of the arena.
    pub(super) centre: Tile,
    pub(super) window: Window,
    pub(super) cells: Vec<Cell>,
    pub(super) seats: Vec<Known>,
    pub(super) own: Powers,
    /// How many of the focus's bombs are ticking.
    pub(super) bombs_laid: u8,
}

impl View {
    pub(super) fn of(state: &State, seat: Seat) -> View {
        let focus = seat.min(state.players.len() as Seat - 1);
        let own = state.players[usize::from(focus)];
        let (arena, tile) = (state.arena, own.walker.tile());
        let (width, height) = arena.size();
        let centre = Tile {
            x: tile.x.min(width - 1 - CAMERA_COLUMNS / 2).max(CAMERA_COLUMNS / 2),
            y: tile.y.min(height - 1 - CAMERA_ROWS / 2).max(CAMERA_ROWS / 2),
        };
        let window = Window::around(centre, arena);
        let mut cells = Vec::with_capacity((window.columns * window.rows) as usize);
        for y in window.top..window.top + window.rows {
            let first = (y * arena.size().0 + window.left) as usize;
            cells.extend_from_slice(&state.cells[first..first + window.columns as usize]);
        }
        let seats = state.players.iter().map(|player| {
            let is_seen = player.alive && window.contains(player.walker.tile());
            Known {
                walker: is_seen.then_some(player.walker),
                flame: if is_seen { player.powers.flame } else { 0 },
                alive: player.alive,
                score: player.score,
                team: player.team,
            }
        });
        View {
            arena,
            progress: state.progress,
            focus,
            centre,
            window,
            cells,
            seats: seats.collect(),
            own: own.powers,
            bombs_laid: state.bombs_laid(focus),
        }
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn window(&self) -> Window {
        self.window
    }

    /// Outside the window, all is taken for pillars.
    pub fn cell(&self, tile: Tile) -> Cell {
        self.window.index(tile).map_or(Cell::Pillar, |index| self.cells[index])
    }

    pub fn walker(&self, seat: Seat) -> Option<Walker> {
        self.seats.get(usize::from(seat))?.walker
    }

    /// The walkers in sight that play with the focus, or else those that play against it.
    pub(super) fn others(&self, are_friends: bool) -> impl Iterator<Item = Walker> {
        let team = self.seats[usize::from(self.focus)].team;
        let others = (0..).zip(&self.seats).filter(move |&(seat, known)| {
            seat != self.focus && (team.is_some() && known.team == team) == are_friends
        });
        others.filter_map(|(_, known)| known.walker)
    }

    pub(super) fn put(&mut self, tile: Tile, cell: Cell) {
        if let Some(index) = self.window.index(tile) {
            self.cells[index] = cell;
        }
    }

    pub(super) fn has_bomb(&self) -> bool {
        self.bombs_laid < self.own.bombs
    }

    pub(super) fn guess(&mut self, own: Option<(Seat, Keys)>, version: Version) {
        let own = own.filter(|&(seat, _)| self.is_live(seat));
        self.progress.tick();
        // Only the server bursts a bomb or says what a flame leaves, so both wait on their last tick.
        for cell in &mut self.cells {
            if let Cell::Bomb(ticks @ 2..) | Cell::Flame(ticks @ 2..) = cell {
                *ticks -= 1;
            }
        }
        let moved =
            own.and_then(|(seat, keys)| Some((seat, self.guess_walk(seat, keys, version)?)));
        self.seats.iter_mut().filter_map(|known| known.walker.as_mut()).for_each(Walker::wait);
        if let Some((seat, walker)) = moved {
            self.seats[usize::from(seat)].walker = Some(walker);
        }
        if self.progress.phase == Phase::Play && self.progress.timer() == 0 {
            for (tile, cell) in self.window.tiles().zip(&mut self.cells) {
                if *cell != Cell::Pillar && self.arena.closes_at(tile) <= self.progress.age {
                    *cell = Cell::Wall;
                }
            }
        }
    }

    /// Where `keys` take a walker. Only the focus's powers are known.
    fn guess_walk(&mut self, seat: Seat, keys: Keys, version: Version) -> Option<Walker> {
        let mut walker = self.walker(seat)?;
        let is_focus = seat == self.focus;
        let drops = is_focus && keys.has(Keys::ACTION) && self.has_bomb();
        if drops && self.cell(walker.tile()) == Cell::Floor {
            self.put(walker.tile(), Cell::Bomb(FUSE_TICKS));
            self.bombs_laid += 1;
        }
        let ticks = if is_focus { self.own.stride_ticks() } else { walker.ticks };
        walker.walk(keys, ticks, |tile| self.cell(tile).admits(version));
        if let (true, Cell::Power(power)) = (is_focus, self.cell(walker.tile())) {
            self.own.collect(power, version);
            self.put(walker.tile(), Cell::Floor);
        }
        Some(walker)
    }
}

impl RealtimeView for View {
    fn pack(&self, out: &mut Vec<u8>) {
        pack::pack(self, out);
    }

    fn unpack(bytes: &mut Reader) -> Option<View> {
        pack::unpack(bytes)
    }

    fn scores(&self) -> Vec<u32> {
        self.seats.iter().map(|known| known.score.into()).collect()
    }

    fn players(&self) -> Vec<Option<Point>> {
        self.seats.iter().map(|known| known.walker.map(Walker::centre)).collect()
    }

    fn focus(&self) -> Option<Seat> {
        Some(self.focus)
    }

    fn is_live(&self, seat: Seat) -> bool {
        self.progress.phase == Phase::Play && self.walker(seat).is_some()
    }

    fn scene(&self) -> u8 {
        self.progress.round as u8
    }
}
