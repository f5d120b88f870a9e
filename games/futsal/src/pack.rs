//! A state as bytes, without loss. The game's README has the layout.

use kickabout_game::bytes::Reader;
use kickabout_game::{Input, Stick};

use crate::disc::{BALL_SPEED_GRID, PLACE_GRID, PLAYER_SPEED_GRID, to_grid};
use crate::{Disc, Leg, MOST_A_SIDE, Phase, Pitch, Player, State};

/// In the order of their declaration.
const PHASES: [Phase; 7] = [
    Phase::Countdown,
    Phase::KickOff,
    Phase::Play,
    Phase::Dead,
    Phase::Goal,
    Phase::Replay,
    Phase::Over,
];
const LEGS: [Leg; 3] = [Leg::Rest, Leg::Ready, Leg::Spent];

pub fn pack(state: &State, out: &mut Vec<u8>) {
    let State { ball, players, scores, .. } = state;
    let place = |disc: &Disc| [disc.x, disc.y].map(|it| to_grid(it, PLACE_GRID).to_le_bytes());
    out.extend([players.len() as u8, state.goals, scores[0], scores[1]]);
    out.push(state.phase as u8 | u8::from(state.golden) << 3 | state.kicking_off << 4);
    out.extend([state.scorer.map_or(0, |seat| seat + 1), state.kick_offs, state.post_hits]);
    out.extend([state.bounces, state.last_touch, state.timer]);
    out.extend(state.clock.to_le_bytes());
    out.extend(place(ball).as_flattened());
    out.extend(
        [ball.vx, ball.vy].map(|it| to_grid(it, BALL_SPEED_GRID).to_le_bytes()).as_flattened(),
    );
    for Player { disc, stick, .. } in players {
        out.extend(place(disc).as_flattened());
        out.extend([disc.vx, disc.vy].map(|it| to_grid(it, PLAYER_SPEED_GRID) as u8));
        out.push(stick.to_bits() as u8);
    }
    // Apart, since these seldom change, and a run of unchanged bytes costs nothing.
    for &Player { team, leg, kicks, stick, cooldown, .. } in players {
        out.extend([
            team | u8::from(stick.button()) << 1 | (leg as u8) << 2 | cooldown << 4,
            kicks,
        ]);
    }
}

pub fn unpack(bytes: &mut Reader) -> Option<State> {
    let [
        seats,
        goals,
        left,
        right,
        flags,
        scorer,
        kick_offs,
        post_hits,
        bounces,
        last_touch,
        timer,
    ] = bytes.take(11)?.try_into().ok()?;
    let (clock, scorer) = (bytes.u16()?, scorer.checked_sub(1));
    if seats > 2 * MOST_A_SIDE || last_touch >= seats || scorer >= Some(seats) {
        return None;
    }
    let [x, y, vx, vy] =
        [PLACE_GRID, PLACE_GRID, BALL_SPEED_GRID, BALL_SPEED_GRID].map(|grid| wide(bytes, grid));
    let ball = Disc { x: x?, y: y?, vx: vx?, vy: vy? };
    let mut motions = Reader::new(bytes.take(7 * usize::from(seats))?);
    Some(State {
        pitch: Pitch::new(seats / 2),
        players: (0..seats).map(|_| player(&mut motions, bytes)).collect::<Option<_>>()?,
        ball,
        phase: *PHASES.get(usize::from(flags & 7))?,
        timer,
        clock,
        golden: flags & 8 != 0,
        scores: [left, right],
        goals,
        kicking_off: flags >> 4 & 1,
        scorer,
        last_touch,
        bounces,
        post_hits,
        kick_offs,
    })
}

fn player(motion: &mut Reader, rest: &mut Reader) -> Option<Player> {
    let (x, y) = (wide(motion, PLACE_GRID)?, wide(motion, PLACE_GRID)?);
    let [vx, vy, axes] = motion.take(3)?.try_into().ok()?;
    let [vx, vy] = [vx, vy].map(|it: u8| f32::from(it.cast_signed()) / PLAYER_SPEED_GRID);
    let (flags, kicks) = (rest.u8()?, rest.u8()?);
    Some(Player {
        disc: Disc { x, y, vx, vy },
        team: flags & 1,
        leg: *LEGS.get(usize::from(flags >> 2 & 3))?,
        kicks,
        stick: Stick::from_bits(u32::from(axes) | u32::from(flags >> 1 & 1) << 8),
        cooldown: flags >> 4,
    })
}

fn wide(bytes: &mut Reader, grid: f32) -> Option<f32> {
    Some(f32::from(bytes.u16()?.cast_signed()) / grid)
}
