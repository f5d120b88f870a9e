//! Match logs, as the replay page, `history verify` and a restart read them.

use kickabout_game::log::{self, Entry, Log, Record};
use kickabout_game::{Playback, any::State, bytes::Reader};

use super::matches::{flags, headers, record, setup};

/// A few bytes can claim a day of play, which is valid but takes seconds.
const MAX_STEPS: u64 = 3000;

pub fn run(bytes: &[u8]) -> bool {
    let Some((&header, bytes)) = bytes.split_first_chunk() else { return false };
    let (game, setup) = setup(header);
    let Ok(records) = log::read(bytes, setup.seats) else { return false };
    let mut written = Log::new(setup.seats);
    for Record { step, seat, entry } in records.iter().cloned() {
        written.push(step, seat, entry);
    }
    assert_eq!(log::read(written.bytes(), setup.seats).as_ref(), Ok(&records));
    let short = records.last().is_none_or(|last| last.step <= MAX_STEPS);
    let Some(mut playback) = Playback::new(game, &setup, bytes).ok().filter(|_| short) else {
        return false;
    };
    for step in 1..=playback.length() {
        match playback.play_until(step).map(|()| &playback.state) {
            Ok(State::Realtime(state)) if step % 64 == 0 => {
                assert!((state.game().unpack)(&mut Reader::new(&state.view(0).packed())).is_some());
            }
            Ok(State::Realtime(_)) => {}
            Ok(State::Turns(state)) => {
                let mover = state.waiting().first().copied();
                state.view(mover, &[]);
                let can_move = mover.is_some_and(|seat| !state.legal(seat, &[]).is_empty());
                assert_eq!(can_move, state.state().winners().is_none());
            }
            Err(_) => return false,
        }
    }
    playback.play_all().is_ok() && playback.reason().is_some()
}

pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for header in headers() {
        let played = record(header, flags(2), 420);
        seeds.push([&header, &played.log[..]].concat());
        // Random play seldom has a touch to compensate. A frame has three bytes before its view.
        if let Some(frame) = played.frames.last() {
            let mut touched = Log::new(setup(header).1.seats);
            touched.push(300, 0, Entry::Touch(frame[3..].to_vec()));
            touched.push(500, 0, Entry::End(kickabout_game::Reason::Abandoned));
            seeds.push([&header, touched.bytes()].concat());
        }
    }
    seeds
}
