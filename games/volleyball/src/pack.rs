//! A state as 32 bytes, without loss.
//!
//! | Bytes | Content |
//! |---|---|
//! | 0–7 | the ball's x, y, vy and vx, each an `i16` on its grid |
//! | 8–14, 15–21 | a blob's x, y and vy, then its keys (3 bits) and cooldown |
//! | 22–27 | the small fields, lowest bit first, with the widths in `WIDTHS` |
//! | 28–31 | the counters: each blob's hits, bounces, serves |

use super::physics::{PLACE_GRID, SPEED_GRID, to_grid};
use super::rules::USED_KEYS;
use super::{Ball, Blob, MAX_SCORE, MAX_TOUCHES, Phase, SERVE_TICKS, State};
use kickabout_game::bytes::Reader;
use kickabout_game::{Input, Keys};

/// Timer, phase, server, both touches, both scores, points and win_by.
const WIDTHS: [u32; 9] = [9, 3, 1, 3, 3, 10, 10, 5, 2];
const SMALL_FIELD_BYTES: usize = 6;
const KEY_BITS: u32 = 3;
/// In the order of their declaration.
const PHASES: [Phase; 6] =
    [Phase::Countdown, Phase::Serve, Phase::Rally, Phase::Down, Phase::Point, Phase::Over];

pub(super) fn pack(state: &State, out: &mut Vec<u8>) {
    let place = |value| to_grid(value, PLACE_GRID).to_le_bytes();
    let speed = |value| to_grid(value, SPEED_GRID).to_le_bytes();
    let State { ball, blobs: [left, right], .. } = state;
    out.extend([place(ball.x), place(ball.y), speed(ball.vy), speed(ball.vx)].as_flattened());
    for blob in [left, right] {
        out.extend([place(blob.x), place(blob.y), speed(blob.vy)].as_flattened());
        out.push(blob.keys.to_bits() as u8 | blob.cooldown << KEY_BITS);
    }
    let fields = [
        state.timer,
        state.phase as u16,
        state.server.into(),
        left.touches.into(),
        right.touches.into(),
        state.scores[0],
        state.scores[1],
        state.points.into(),
        state.win_by.into(),
    ];
    let append = |bits: u64, (field, width): (u16, u32)| bits << width | u64::from(field);
    let bits = fields.into_iter().zip(WIDTHS).rev().fold(0, append);
    out.extend(&bits.to_le_bytes()[..SMALL_FIELD_BYTES]);
    out.extend([left.hits, right.hits, state.bounces, state.serves]);
}

pub(super) fn unpack(bytes: &mut Reader) -> Option<State> {
    let ball = Ball { x: place(bytes)?, y: place(bytes)?, vy: speed(bytes)?, vx: speed(bytes)? };
    let (left, right) = (blob(bytes)?, blob(bytes)?);
    let small_fields = bytes.take(SMALL_FIELD_BYTES)?;
    let mut bits = small_fields.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
    let fields = WIDTHS.map(|width| {
        let field = bits & ((1 << width) - 1);
        bits >>= width;
        field as u16
    });
    let [timer, phase, server, touches_0, touches_1, score_0, score_1, points, win_by] = fields;
    let state = State {
        ball,
        blobs: [
            Blob { touches: touches_0 as u8, hits: bytes.u8()?, ..left },
            Blob { touches: touches_1 as u8, hits: bytes.u8()?, ..right },
        ],
        phase: *PHASES.get(usize::from(phase))?,
        timer,
        scores: [score_0, score_1],
        server: server as u8,
        bounces: bytes.u8()?,
        serves: bytes.u8()?,
        points: points as u8,
        win_by: win_by as u8,
    };
    // A count is at its limit only once play has stopped for it, so no step takes it beyond.
    let has_scored = matches!(state.phase, Phase::Point | Phase::Over);
    let rally_is_over = has_scored || state.phase == Phase::Down;
    let most = |seat| MAX_SCORE - u16::from(!has_scored || seat != server);
    let possible = timer <= SERVE_TICKS
        && score_0 <= most(0)
        && score_1 <= most(1)
        && touches_0.max(touches_1) <= u16::from(MAX_TOUCHES) + u16::from(rally_is_over);
    possible.then_some(state)
}

fn blob(bytes: &mut Reader) -> Option<Blob> {
    let (x, y, vy, last) = (place(bytes)?, place(bytes)?, speed(bytes)?, bytes.u8()?);
    let keys = Keys::from_bits(last.into()) & USED_KEYS;
    Some(Blob { x, y, vy, keys, cooldown: last >> KEY_BITS, touches: 0, hits: 0 })
}

fn place(bytes: &mut Reader) -> Option<f32> {
    Some(f32::from(bytes.u16()?.cast_signed()) / PLACE_GRID)
}

fn speed(bytes: &mut Reader) -> Option<f32> {
    Some(f32::from(bytes.u16()?.cast_signed()) / SPEED_GRID)
}
