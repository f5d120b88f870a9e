//! A view as bytes, of which few change from tick to tick. The game's README has the layout.

use super::arena::{Arena, Cell, Direction, FLAME_TICKS, FUSE_TICKS, Power, Tile};
use super::progress::{Phase, Progress};
use super::view::{Known, MOST_COLUMNS, MOST_ROWS, View, Window};
use super::walker::{Powers, SUB_CELLS, Walker};
use kickabout_game::bytes::Reader;

/// Longer than a fuse, and a multiple of a flame's life and of every stride's length.
const CLOCK_PERIOD: u16 = 180;
const FLAME_PERIOD: u16 = FLAME_TICKS as u16;

const FIRST_POWER: u8 = 3;
const FIRST_FLAME: u8 = FIRST_POWER + Power::ALL.len() as u8;
const FIRST_BOMB: u8 = FIRST_FLAME + FLAME_TICKS;
const LAST_BOMB: u8 = FIRST_BOMB + (CLOCK_PERIOD - 1) as u8;

/// A window is under 128 sub-cells each way, so seven bits place a walker in it.
const PLACE_MASK: i16 = 0x7f;
const SEEN: u8 = 0x80;
/// In place of the beat on which a walker steps.
const STANDING: u8 = 7;
const SEAT_BYTES: usize = 4;
/// Bits beside the phase, whose lowest marks the large arena.
const MEDIUM: u8 = 8;
const HAS_TEAMS: u8 = 16;

/// Columns and rows of tile bytes. Tiles wrap round them, and so keep their places in a scroll.
fn grid(arena: Arena) -> (usize, usize) {
    let (width, height) = arena.size();
    (width.min(MOST_COLUMNS) as usize, height.min(MOST_ROWS) as usize)
}

pub(super) fn cell_byte(cell: Cell, clock: u16) -> u8 {
    match cell {
        Cell::Floor | Cell::Pillar => 0,
        Cell::Crate => 1,
        Cell::Wall => 2,
        Cell::Power(power) => FIRST_POWER + power as u8,
        Cell::Flame(ticks) => FIRST_FLAME + ((clock + u16::from(ticks)) % FLAME_PERIOD) as u8,
        Cell::Bomb(fuse) => FIRST_BOMB + ((clock + u16::from(fuse)) % CLOCK_PERIOD) as u8,
    }
}

fn read_cell(byte: u8, clock: u16) -> Option<Cell> {
    let left = |end: u8, period| ((u16::from(end) + CLOCK_PERIOD - 1 - clock) % period) as u8 + 1;
    match byte {
        0 => Some(Cell::Floor),
        1 => Some(Cell::Crate),
        2 => Some(Cell::Wall),
        FIRST_POWER..FIRST_FLAME => Some(Cell::Power(Power::ALL[usize::from(byte - FIRST_POWER)])),
        FIRST_FLAME..FIRST_BOMB => Some(Cell::Flame(left(byte - FIRST_FLAME, FLAME_PERIOD))),
        FIRST_BOMB..=LAST_BOMB => {
            let fuse = left(byte - FIRST_BOMB, CLOCK_PERIOD);
            (fuse <= FUSE_TICKS).then_some(Cell::Bomb(fuse))
        }
        _ => None,
    }
}

/// Turns the ticks since a step into the beat of the clock on which it fell, and back again.
/// The beat stays the same all through a steady walk.
fn mirror(value: u8, ticks: u8, clock: u16) -> u8 {
    ((clock + CLOCK_PERIOD - u16::from(value)) % u16::from(ticks)) as u8
}

fn seat_bytes(known: &Known, clock: u16) -> [u8; SEAT_BYTES] {
    let Some(walker) = known.walker else { return [0, 0, 0, known.score] };
    let beat =
        if walker.is_walking() { mirror(walker.elapsed, walker.ticks, clock) } else { STANDING };
    [
        SEEN | (walker.x & PLACE_MASK) as u8,
        (walker.y & PLACE_MASK) as u8,
        walker.facing as u8 | (walker.ticks << 2) | (beat << 5),
        known.score | (known.flame << 4),
    ]
}

fn read_seat(bytes: &mut Reader, alive: bool, window: Window, clock: u16) -> Option<Known> {
    let [x, y, stride, rest] = bytes.take(SEAT_BYTES)?.try_into().ok()?;
    let score = rest & 0xf;
    if x & SEEN == 0 {
        return Some(Known { walker: None, flame: 0, alive, score, team: None });
    }
    let place = |byte: u8, first_tile: i16| {
        let first = first_tile * SUB_CELLS;
        first + ((i16::from(byte) - first) & PLACE_MASK)
    };
    let (ticks, beat) = ((stride >> 2) & 7, stride >> 5);
    if !(Powers::MOST.stride_ticks()..=Powers::START.stride_ticks()).contains(&ticks) {
        return None;
    }
    let walker = Walker {
        x: place(x, window.left),
        y: place(y, window.top),
        facing: Direction::ALL[usize::from(stride & 3)],
        ticks,
        elapsed: if beat == STANDING { ticks } else { mirror(beat, ticks, clock) },
    };
    let known = Known { walker: Some(walker), flame: rest >> 4, alive, score, team: None };
    (alive && window.contains(walker.tile())).then_some(known)
}

pub(super) fn pack(view: &View, out: &mut Vec<u8>) {
    let View { arena, progress, centre, window, own, .. } = *view;
    let clock = progress.age % CLOCK_PERIOD;
    out.extend([clock as u8, (progress.age / CLOCK_PERIOD) as u8, centre.x as u8, centre.y as u8]);
    out.extend([view.bombs_laid, own.bombs, own.flame, own.speed]);
    let arena_bits = if arena == Arena::Medium { MEDIUM } else { arena as u8 };
    let has_teams = view.seats.iter().any(|known| known.team.is_some());
    let kind = arena_bits | ((progress.phase as u8) << 1) | (u8::from(has_teams) * HAS_TEAMS);
    out.extend([kind, progress.pause, progress.rounds]);
    out.extend(progress.round.to_le_bytes());
    out.extend([
        view.seats.len() as u8,
        view.focus,
        progress.round_winner.map_or(0, |seat| seat + 1),
    ]);
    let alive = view.seats.iter().rfold(0, |bits, known| (bits << 1) | u64::from(known.alive));
    out.extend(alive.to_le_bytes());
    for known in &view.seats {
        out.extend(seat_bytes(known, clock));
    }

    let (columns, rows) = grid(arena);
    let start = out.len();
    out.resize(start + columns * rows, 0);
    for (y, cells) in (window.top as usize..).zip(view.cells.chunks(window.columns as usize)) {
        let row = &mut out[start + y % rows * columns..][..columns];
        // Crates lie at random, so a branch on them is slow. They get a pass that needs none.
        let mut is_plain = true;
        for (byte, cell) in row.iter_mut().zip(cells) {
            *byte = u8::from(matches!(cell, Cell::Crate));
            is_plain &= matches!(cell, Cell::Floor | Cell::Pillar | Cell::Crate);
        }
        if !is_plain {
            row.iter_mut().zip(cells).for_each(|(byte, &cell)| *byte = cell_byte(cell, clock));
        }
        row.rotate_right(window.left as usize % columns);
    }
    out.extend(view.seats.iter().filter_map(|known| known.team));
}

pub(super) fn unpack(bytes: &mut Reader) -> Option<View> {
    let [clock, periods, x, y, bombs_laid, bombs, flame, speed] = bytes.take(8)?.try_into().ok()?;
    let (kind, pause, rounds, round) = (bytes.u8()?, bytes.u8()?, bytes.u8()?, bytes.u16()?);
    let (seats, focus, round_winner) = (bytes.u8()?, bytes.u8()?, bytes.u8()?.checked_sub(1));
    let alive = u64::from_le_bytes(bytes.take(8)?.try_into().ok()?);
    let arena = match kind & !(HAS_TEAMS | 0b110) {
        0 => Arena::Classic,
        1 => Arena::Large,
        MEDIUM => Arena::Medium,
        _ => return None,
    };
    let phases = [Phase::Countdown, Phase::Play, Phase::RoundOver, Phase::Over];
    let phase = phases[usize::from(kind >> 1 & 3)];
    let (clock, centre) = (u16::from(clock), Tile { x: x.into(), y: y.into() });
    let is_sound = clock < CLOCK_PERIOD
        && seats <= arena.most_seats()
        && focus < seats
        && round_winner.is_none_or(|seat| seat < seats)
        && arena.index(centre).is_some();
    if !is_sound {
        return None;
    }

    let window = Window::around(centre, arena);
    let seats = (0..seats).map(|seat| read_seat(bytes, (alive >> seat) & 1 == 1, window, clock));
    let mut seats: Vec<_> = seats.collect::<Option<_>>()?;
    let (columns, rows) = grid(arena);
    let tiles = bytes.take(columns * rows)?;
    for known in seats.iter_mut().filter(|_| kind & HAS_TEAMS != 0) {
        known.team = Some(bytes.u8()?);
    }
    let cells = window.tiles().map(|tile| {
        let byte = tiles[tile.y as usize % rows * columns + tile.x as usize % columns];
        if arena.is_pillar(tile) { Some(Cell::Pillar) } else { read_cell(byte, clock) }
    });
    let age = u16::from(periods) * CLOCK_PERIOD + clock;
    Some(View {
        arena,
        progress: Progress { phase, age, pause, round, rounds, round_winner },
        focus,
        centre,
        window,
        cells: cells.collect::<Option<_>>()?,
        seats,
        own: Powers { bombs, flame, speed },
        bombs_laid,
    })
}
