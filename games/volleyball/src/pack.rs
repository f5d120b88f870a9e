//! A state as bytes, without loss: 32 for a duel, and 50 for four.
//!
//! | Bytes | Content |
//! |---|---|
//! | 0–7 | the ball's x, y, vy and vx, each an `i16` on its grid |
//! | 8–14, 15–21 | a blob's x, y and vy, then its keys (3 bits) and cooldown |
//! | 22–27 | the small fields, lowest bit first, with the widths in `WIDTHS` |
//! | 28–31 | the counters: each blob's hits, bounces, serves |
//! | 32–40, 41–49 | with four, one more blob as above, its hits, and then its touches (3 bits) and two sides |

use super::physics::{Court, PLACE_GRID, SPEED_GRID, to_grid};
use super::rules::USED_KEYS;
use super::{Ball, Blob, MAX_SCORE, MAX_TOUCHES, Phase, SERVE_TICKS, State};
use kickabout_game::bytes::Reader;
use kickabout_game::{Input, Keys};
use tinyvec::array_vec;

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
    let (ball, [first, second, more @ ..]) = (state.ball, &state.blobs[..]) else { return };
    out.extend([place(ball.x), place(ball.y), speed(ball.vy), speed(ball.vx)].as_flattened());
    let pack_blob = |blob: &Blob, out: &mut Vec<u8>| {
        out.extend([place(blob.x), place(blob.y), speed(blob.vy)].as_flattened());
        out.push(blob.keys.to_bits() as u8 | blob.cooldown << KEY_BITS);
    };
    pack_blob(first, out);
    pack_blob(second, out);
    let fields = [
        state.timer,
        state.phase as u16,
        state.server.into(),
        first.touches.into(),
        second.touches.into(),
        state.scores[0],
        state.scores[1],
        state.points.into(),
        state.win_by.into(),
    ];
    let append = |bits: u64, (field, width): (u16, u32)| bits << width | u64::from(field);
    let bits = fields.into_iter().zip(WIDTHS).rev().fold(0, append);
    out.extend(&bits.to_le_bytes()[..SMALL_FIELD_BYTES]);
    out.extend([first.hits, second.hits, state.bounces, state.serves]);
    for (blob, two_before) in more.iter().zip([first, second]) {
        pack_blob(blob, out);
        out.extend([blob.hits, blob.touches | blob.side << 3 | two_before.side << 4]);
    }
}

pub(super) fn unpack(bytes: &mut Reader) -> Option<State> {
    let ball = Ball { x: place(bytes)?, y: place(bytes)?, vy: speed(bytes)?, vx: speed(bytes)? };
    let (first, second) = (blob(bytes)?, blob(bytes)?);
    let small_fields = bytes.take(SMALL_FIELD_BYTES)?;
    let mut bits = small_fields.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
    let fields = WIDTHS.map(|width| {
        let field = bits & ((1 << width) - 1);
        bits >>= width;
        field as u16
    });
    let [timer, phase, server, touches_0, touches_1, score_0, score_1, points, win_by] = fields;
    let mut state = State {
        court: Court::DUEL,
        ball,
        blobs: array_vec![[Blob; 4] =>
            Blob { touches: touches_0 as u8, hits: bytes.u8()?, ..first },
            Blob { side: 1, touches: touches_1 as u8, hits: bytes.u8()?, ..second },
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
    for two_before in 0..if bytes.is_empty() { 0 } else { 2 } {
        let (blob, hits, last) = (blob(bytes)?, bytes.u8()?, bytes.u8()?);
        state.blobs.push(Blob { hits, touches: last & 7, side: last >> 3 & 1, ..blob });
        (state.court, state.blobs[two_before].side) = (Court::DOUBLES, last >> 4 & 1);
    }
    // A count is at its limit only once play has stopped for it, so no step takes it beyond.
    let has_scored = matches!(state.phase, Phase::Point | Phase::Over);
    let rally_is_over = has_scored || state.phase == Phase::Down;
    let most = |side| MAX_SCORE - u16::from(!has_scored || side != server);
    let possible = timer <= SERVE_TICKS
        && score_0 <= most(0)
        && score_1 <= most(1)
        && state.touches_of(0).max(state.touches_of(1)) <= MAX_TOUCHES + u8::from(rally_is_over);
    possible.then_some(state)
}

fn blob(bytes: &mut Reader) -> Option<Blob> {
    let (x, y, vy, last) = (place(bytes)?, place(bytes)?, speed(bytes)?, bytes.u8()?);
    let keys = Keys::from_bits(last.into()) & USED_KEYS;
    Some(Blob { x, y, vy, keys, cooldown: last >> KEY_BITS, ..Blob::default() })
}

fn place(bytes: &mut Reader) -> Option<f32> {
    Some(f32::from(bytes.u16()?.cast_signed()) / PLACE_GRID)
}

fn speed(bytes: &mut Reader) -> Option<f32> {
    Some(f32::from(bytes.u16()?.cast_signed()) / SPEED_GRID)
}
