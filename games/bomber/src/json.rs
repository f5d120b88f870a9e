//! A view as the page receives it.

use serde::Serialize;
use ts_rs::TS;

use super::arena::{Cell, Direction, Power};
use super::progress::Phase;
use super::view::{View, Window};
use super::walker::{Powers, Walker};
use kickabout_game::{RealtimeView, Seat, Team};

#[derive(Serialize, TS)]
struct BomberBomb {
    x: i16,
    y: i16,
    fuse: u8,
}

#[derive(Serialize, TS)]
struct BomberFlame {
    x: i16,
    y: i16,
    ticks: u8,
}

#[derive(Serialize, TS)]
struct BomberWalker {
    facing: Direction,
    walking: bool,
}

#[derive(Serialize, TS)]
#[ts(rename = "BomberView")]
pub(super) struct Json {
    width: i16,
    height: i16,
    /// The seat whose view this is.
    focus: Seat,
    left: i16,
    top: i16,
    columns: i16,
    rows: i16,
    /// The window, row by row: `.` floor, `#` pillar, `c` crate, `w` wall, `B` `F` `S` power-ups.
    tiles: String,
    bombs: Vec<BomberBomb>,
    flames: Vec<BomberFlame>,
    /// By seat; null when dead or out of sight.
    walkers: Vec<Option<BomberWalker>>,
    alive: Vec<bool>,
    own: Powers,
    phase: Phase,
    /// Ticks left in a countdown or pause; in play, until the walls close.
    timer: u16,
    round: u16,
    rounds: u8,
    /// With teams, one of the team's survivors.
    round_winner: Option<Seat>,
    scores: Vec<u32>,
    /// By seat; empty without teams.
    teams: Vec<Team>,
    /// The rings that walls have closed, and the share of the next, clockwise from its top left.
    walled: f32,
}

fn letter(cell: &Cell) -> char {
    match cell {
        Cell::Floor | Cell::Bomb(_) | Cell::Flame(_) => '.',
        Cell::Pillar => '#',
        Cell::Crate => 'c',
        Cell::Wall => 'w',
        Cell::Power(Power::Bomb) => 'B',
        Cell::Power(Power::Flame) => 'F',
        Cell::Power(Power::Speed) => 'S',
    }
}

impl From<View> for Json {
    fn from(view: View) -> Json {
        let (mut bombs, mut flames) = (Vec::new(), Vec::new());
        for (tile, &cell) in view.window.tiles().zip(&view.cells) {
            match cell {
                Cell::Bomb(fuse) => bombs.push(BomberBomb { x: tile.x, y: tile.y, fuse }),
                Cell::Flame(ticks) => flames.push(BomberFlame { x: tile.x, y: tile.y, ticks }),
                _ => {}
            }
        }
        let pose =
            |walker: Walker| BomberWalker { facing: walker.facing, walking: walker.is_walking() };
        let (width, height) = view.arena.size();
        let Window { left, top, columns, rows } = view.window;
        Json {
            width,
            height,
            focus: view.focus,
            left,
            top,
            columns,
            rows,
            tiles: view.cells.iter().map(letter).collect(),
            bombs,
            flames,
            walkers: view.seats.iter().map(|known| known.walker.map(pose)).collect(),
            alive: view.seats.iter().map(|known| known.alive).collect(),
            own: view.own,
            phase: view.progress.phase,
            timer: view.progress.timer(),
            round: view.progress.round,
            rounds: view.progress.rounds,
            round_winner: view.progress.round_winner,
            scores: view.scores(),
            teams: view.seats.iter().filter_map(|known| known.team).collect(),
            walled: if view.progress.phase == Phase::Play {
                view.arena.walled(view.progress.age)
            } else {
                0.0
            },
        }
    }
}
