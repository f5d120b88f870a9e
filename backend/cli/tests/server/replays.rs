//! Plays at random, then winds a reel to and fro and compares each state with the first play.

use kickabout_game::any::State;
use kickabout_game::log::{Entry, Log};
use kickabout_game::{Reason, Reel, Rng};

/// Gives the hash of the state before each step, and after the last.
fn play_at_random(state: &mut State, log: &mut Log, rng: &mut Rng) -> Vec<u64> {
    let (mut hashes, mut inputs, mut earlier) =
        (vec![state.state_hash()], vec![0; state.scores().len()], None);
    for step in 0..9000 {
        match state {
            State::Realtime(state) => {
                if rng.below(20) == 0 {
                    let seat = rng.below(inputs.len() as u32) as usize;
                    inputs[seat] = rng.below(16);
                    log.push(step, seat as u8, Entry::Input(inputs[seat]));
                }
                if let Some(view) =
                    earlier.take().filter(|_| state.game().has_ball && step % 7 == 0)
                {
                    state.take_ball(&view);
                    log.push(step, 0, Entry::Touch(view.packed()));
                }
                earlier = Some(state.view(0));
                state.step(&inputs);
            }
            State::Turns(state) => {
                let Some(&seat) = state.waiting().first().filter(|_| step < 500) else { break };
                let chosen = (rng.below(state.legal(seat, &[]).len() as u32) as usize).into();
                log.push_move(step, seat, &chosen, false);
                state.play(seat, &chosen).unwrap();
            }
        }
        hashes.push(state.state_hash());
    }
    hashes
}

#[test]
fn every_game_seeks_to_the_states_that_were_played() {
    for game in kickabout::games().iter() {
        let mut rng = Rng::from_number(1);
        let seats = *game.seats(&game.default_options()).start();
        let setup = game.setup(rng.seed(), game.default_options(), seats);
        let (mut state, mut log) = (game.start(&setup), Log::new(seats));
        let hashes = play_at_random(&mut state, &mut log, &mut rng);
        let last = hashes.len() - 1;
        log.push(last as u64, 0, Entry::End(Reason::Abandoned));

        assert!(Reel::new(game, &setup, log.bytes(), &vec![99; seats.into()]).is_err());
        let mut reel = Reel::new(game, &setup, log.bytes(), &state.scores()).unwrap();
        assert!(reel.length() == last as u64 && reel.keyframes() <= 256);
        let jumps = (0..100).map(|_| rng.below(last as u32) as usize);
        for step in jumps.chain([last, 0]).chain(0..last.min(200)) {
            let (state, next) = reel.seek(step as u64);
            assert_eq!(state.state_hash(), hashes[step], "{game:?} {step}");
            assert_eq!(next.state_hash(), hashes[last.min(step + 1)]);
        }
    }
}
