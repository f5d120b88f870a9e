//! One player in one realtime match: the page's own netcode, with random keys and no drawing.

use std::collections::VecDeque;

use kickabout_game::bytes::Reader;
use kickabout_game::{Game, InputLayout, Rng, Seat};
use kickabout_netcode::{Client, Flags};

use super::tally::Histogram;

const MEAN_TICKS_A_KEY_IS_HELD: u32 = 15;
const KEY_CHANGES_PER_ACTION: u32 = 16;
/// Ten seconds' worth.
const MAX_INPUTS_IN_FLIGHT: usize = 600;
const WHOLE_SNAPSHOT: u8 = 0x01;

pub struct Session {
    netcode: Client,
    layout: InputLayout,
    /// The sequence number of each input that no snapshot has reflected, and when it was sent.
    in_flight: VecDeque<(u16, f64)>,
}

impl Session {
    pub fn new(game: Game, seat: Option<Seat>, flags: Flags) -> Option<Session> {
        let game = game.as_realtime()?;
        Some(Session {
            netcode: Client::new(game, seat, flags),
            layout: game.input,
            in_flight: VecDeque::new(),
        })
    }

    /// `due_ms` is a whole tick after the last, so a late call still makes exactly one input.
    pub fn input(&mut self, rng: &mut Rng, due_ms: f64, now_ms: f64) -> Option<Vec<u8>> {
        if rng.below(MEAN_TICKS_A_KEY_IS_HELD) == 0 {
            let held = self.layout.held(rng.below(self.layout.mask() + 1));
            let acts = rng.below(KEY_CHANGES_PER_ACTION) == 0;
            self.netcode.set_input(if acts { held | self.layout.one_shots } else { held });
        }
        let payload = self.netcode.poll_input(due_ms)?;
        if self.in_flight.len() < MAX_INPUTS_IN_FLIGHT {
            self.in_flight.extend(newest_sequence(&payload).map(|sequence| (sequence, now_ms)));
        }
        Some(payload)
    }

    /// Gives whether the snapshot was readable and new.
    pub fn receive(&mut self, payload: &[u8], now_ms: f64, input_delays: &mut Histogram) -> bool {
        let is_new = self.netcode.receive(payload, now_ms).is_some();
        if let Some(applied) = applied_sequence(payload).filter(|_| is_new) {
            let is_applied =
                |sent: &mut (u16, f64)| applied.wrapping_sub(sent.0).cast_signed() >= 0;
            while let Some((_, sent_ms)) = self.in_flight.pop_front_if(is_applied) {
                input_delays.record(now_ms - sent_ms);
            }
        }
        is_new
    }

    pub fn pong(&mut self, sent_ms: f64, server_ms: f64, now_ms: f64) {
        self.netcode.pong(sent_ms, server_ms, now_ms);
    }
}

/// The netcode keeps these two numbers to itself, so they are read as `docs/build/protocol.md` says.
fn newest_sequence(input: &[u8]) -> Option<u16> {
    Reader::new(input.get(4..)?).u16()
}

fn applied_sequence(snapshot: &[u8]) -> Option<u16> {
    let mut reader = Reader::new(snapshot);
    if reader.u8()? == WHOLE_SNAPSHOT {
        reader.varint().and(reader.varint())?;
    } else {
        reader.take(3)?;
    }
    reader.u16()
}

#[cfg(test)]
mod tests {
    use kickabout_game::{Setup, TICK_MS};
    use kickabout_netcode::{Frame, Link};
    use kickabout_volleyball::GAME;

    use super::*;

    #[test]
    fn each_tick_has_one_input_whose_delay_runs_to_the_snapshot_that_reflects_it() {
        let game = GAME.as_realtime().unwrap();
        let view = (game.start)(&Setup::new([0; 32], GAME.default_options(), 2)).view(0);
        let frame = Frame { hold: None, interval: 1, flight: 0, view }.pack();
        // An adaptive buffer would hurry the clock while it shrinks, and so add inputs.
        let mut session = Session::new(GAME, Some(0), Flags::BASELINE).unwrap();
        let (mut server, mut rng) = (Link::new(game.input), Rng::from_number(1));
        let (mut delays, mut whole_snapshots) = (Histogram::default(), 0);
        for tick in 1000..1300 {
            let tick_ms = tick as f64 * TICK_MS;
            server.intent(tick);
            let snapshot = server.snapshot(tick, frame.clone());
            whole_snapshots += u32::from(snapshot[0] == WHOLE_SNAPSHOT);
            assert_eq!(applied_sequence(&snapshot), Some(server.applied()));
            assert!(session.receive(&snapshot, tick_ms + 2.0, &mut delays));
            assert!(!session.receive(&snapshot, tick_ms + 3.0, &mut delays));
            let sent_ms = tick_ms + TICK_MS - 5.0;
            server.receive(&session.input(&mut rng, sent_ms, sent_ms).unwrap(), sent_ms).unwrap();
        }
        assert_eq!((delays.percentile_ms(1), delays.max_ms()), (Some(7.0), Some(7.0)));
        assert_eq!((server.applied(), whole_snapshots), (299, 1));
    }
}
