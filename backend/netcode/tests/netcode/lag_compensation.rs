//! Single rallies in which one input is late, with and without `lag_compensation`.

use kickabout_game::log::Entry;
use kickabout_game::{
    BallGame, Input, Judging, Keys, Level, Playback, RealtimeBot, Reason, Rng, TICK_MS, replay,
};
use kickabout_netcode::{Frame, Intent, Link, Simulation};
use kickabout_volleyball::physics::WALK_SPEED;
use kickabout_volleyball::{Bot, GAME, Phase, State};

use crate::{VOLLEYBALL, duel};

const FIRST_TICK: u64 = 1000;

/// Seat 0 is a client that writes its own packets, and seat 1 does as it is told.
struct Court {
    simulation: Simulation,
    link: Link,
    tick: u64,
    sequence: u16,
    round_trip_ticks: u64,
    compensate: bool,
}

impl Court {
    fn new(compensate: bool, round_trip_ticks: u64) -> Court {
        let (simulation, link) = (Simulation::start(VOLLEYBALL, &duel()), Link::new(Keys::LAYOUT));
        Court { simulation, link, tick: FIRST_TICK, sequence: 0, round_trip_ticks, compensate }
    }

    fn state(&self) -> State {
        *self.simulation.state().view(0).downcast::<State>().unwrap()
    }

    /// Plays a tick, just before which an input arrives that is stamped `ticks_ago` before it.
    fn step(&mut self, keys: Keys, ticks_ago: u64, predicted: bool, opponent: Keys) {
        self.tick += 1;
        self.sequence += 1;
        let [ack, stamp] = [self.round_trip_ticks, ticks_ago].map(|ago| (self.tick - ago) as u16);
        let fields = [ack, self.sequence, stamp].map(u16::to_le_bytes);
        let packet =
            [&[0x10, 1 + 2 * u8::from(predicted)], fields.as_flattened(), &[keys.to_bits() as u8]]
                .concat();
        self.link.receive(&packet, self.tick as f64 * TICK_MS).unwrap();
        let intents = [self.link.intent(self.tick), Intent::from(opponent.to_bits())];
        self.simulation.step(self.tick, &intents, self.compensate);
        let frame =
            Frame { hold: None, interval: 1, flight: 0, view: self.simulation.state().view(0) };
        self.link.snapshot(self.tick, frame.pack());
    }

    /// Seat 0 steps aside, so that its serve drops untouched, and the ball is about to land.
    fn until_the_ball_is_almost_down(&mut self, ticks_ago: u64, predicted: bool) {
        while self.state().ball.y < 450.0 {
            let aside = self.state().phase == Phase::Serve && self.state().blobs[0].x > 125.0;
            self.step(
                if aside { Keys::LEFT } else { Keys::NONE },
                ticks_ago,
                predicted,
                Keys::NONE,
            );
        }
    }

    /// Gives the log.
    fn assert_replays(mut self) -> Vec<u8> {
        self.simulation.note(0, Entry::End(Reason::Abandoned));
        let (log, _) = self.simulation.log();
        let outcome = Judging::V1.judge(self.simulation.state(), &duel(), log, Reason::Abandoned);
        assert_eq!(replay(GAME, Judging::V1, &duel(), log.bytes()), Ok(outcome));
        log.bytes().to_vec()
    }
}

#[test]
fn a_touch_made_in_time_on_screen_counts_with_the_flag_and_is_lost_without_it() {
    for predicted in [false, true] {
        for compensate in [false, true] {
            let mut court = Court::new(compensate, 8);
            court.until_the_ball_is_almost_down(10, predicted);
            let (before, flight) = (court.state(), court.simulation.flight());
            court.step(Keys::RIGHT, 10, predicted, Keys::NONE);
            assert_eq!(court.state().blobs[0].hits, u8::from(compensate), "predicted: {predicted}");
            if compensate && !predicted {
                assert_eq!(court.state().blobs[0].x, before.blobs[0].x + WALK_SPEED, "no teleport");
            }
            for _ in 0..15 {
                court.step(Keys::RIGHT, 10, predicted, Keys::NONE);
            }
            assert_eq!(court.state().scores, [0, u16::from(!compensate)], "predicted: {predicted}");
            assert_eq!(court.simulation.flight() > flight, compensate);
            court.assert_replays();
        }
    }
}

/// How many ticks of walking one late key press gains.
fn ticks_gained(round_trip_ticks: u64, claimed_ticks_ago: u64) -> f32 {
    let mut court = Court::new(true, round_trip_ticks);
    for _ in 0..300 {
        court.step(Keys::NONE, claimed_ticks_ago, true, Keys::NONE);
    }
    court.step(Keys::LEFT, claimed_ticks_ago, true, Keys::NONE);
    (200.0 - court.state().blobs[0].x) / WALK_SPEED - 1.0
}

#[test]
fn a_claim_is_bounded_by_the_measured_round_trip_and_by_200_ms() {
    assert_eq!(ticks_gained(8, 5), 5.0);
    assert_eq!(ticks_gained(1, 100), 7.0);
    assert_eq!(ticks_gained(60, 100), 12.0);
}

#[test]
fn no_lie_moves_a_blob_faster_or_undoes_an_opponent_s_touch() {
    for seed in 0..20 {
        let mut rng = Rng::from_number(seed);
        let mut court = Court::new(true, 60);
        let mut opponent = Bot::new(Level::Hard, 1, Rng::from_number(seed));
        let (mut keys, mut contacts) = (Keys::NONE, Vec::new());
        for _ in 0..3000 {
            if rng.below(6) == 0 {
                keys = Keys::from_bits(rng.below(8));
            }
            let reply = opponent.input(&court.state());
            court.step(keys, rng.below(30).into(), rng.below(2) == 0, reply);
            let state = court.state();
            contacts.push((State::touches(&state, 1).ticks_ago == Some(0)).then_some(state.ball));
        }
        assert!(contacts.iter().flatten().count() > 0, "seed {seed}");

        let mut playback = Playback::new(GAME, &duel(), &court.assert_replays()).unwrap();
        let mut x = 200.0_f32;
        for (step, expected) in (1..).zip(contacts) {
            playback.play_until(step).unwrap();
            let state: &State = playback.state.downcast().unwrap();
            assert!((state.blobs[0].x - x).abs() <= WALK_SPEED, "seed {seed}");
            let contact = (State::touches(state, 1).ticks_ago == Some(0)).then_some(state.ball);
            assert_eq!(contact, expected, "seed {seed}, step {step}");
            x = state.blobs[0].x;
        }
    }
}
