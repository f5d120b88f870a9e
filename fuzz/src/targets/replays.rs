//! Match logs, as the replay page, `history verify` and a restart read them.

use kickabout_games::log::{self, Entry, Log, Record};
use kickabout_games::{RealtimeGame, RealtimeView, Setup, TurnGame, Visitor, bytes::Reader};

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
    short && game.visit(Replay { setup, records })
}

struct Replay {
    setup: Setup,
    records: Vec<Record>,
}

impl Visitor for Replay {
    type Output = bool;

    fn realtime<G: RealtimeGame>(self) -> bool {
        let mut ticks = 0;
        let watch = |state: &G| {
            ticks += 1;
            if ticks % 64 == 0 {
                let mut packed = Vec::new();
                state.view(0).pack(&mut packed);
                assert!(G::View::unpack(&mut Reader::new(&packed)).is_some());
            }
        };
        log::replay_ticks(&self.setup, self.records, watch).is_ok()
    }

    fn turns<G: TurnGame>(self) -> bool {
        let watch = |state: &G| {
            state.view(state.to_move());
            assert_eq!(state.legal().is_empty(), state.winners().is_some());
        };
        log::replay_turns(&self.setup, self.records, watch).is_ok()
    }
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
            touched.push(500, 0, Entry::End(kickabout_games::Reason::Abandoned));
            seeds.push([&header, touched.bytes()].concat());
        }
    }
    seeds
}
