//! A fingerprint of the rules as this target computes them.

use crate::any::State;
use crate::{Game, Options, Rng};

/// An input stays for this many ticks on average, so that players get somewhere.
const MEAN_HOLD_TICKS: u32 = 12;

/// Plays `steps` of seeded inputs or actions, match after match under seeded options, and folds
/// every state into one hash. Two targets that give the same number agreed on every step.
pub fn self_check(game: Game, seed: u64, steps: u32) -> u64 {
    let mut rng = Rng::from_number(seed);
    let options = Options::random(game.info().options, &mut rng);
    let seats = *game.seats(&options).end();
    let start = |rng: &mut Rng| game.start(&game.setup(rng.seed(), options.clone(), seats));
    let (mut state, mut inputs, mut hash) = (start(&mut rng), vec![0; seats.into()], 0_u64);
    for _ in 0..steps {
        match &mut state {
            State::Realtime(state) => {
                let layout = state.game().input;
                for input in &mut inputs {
                    *input = match rng.below(MEAN_HOLD_TICKS) {
                        0 => rng.below(layout.mask() + 1),
                        _ => layout.held(*input),
                    };
                }
                state.step(&inputs);
            }
            // A refusal would leave the state, and so the hash, as it was on every target.
            State::Turns(state) => _ = state.play(rng.below(state.legal().len() as u32) as usize),
        }
        hash = (hash.rotate_left(5) ^ state.state_hash()).wrapping_mul(0x0100_0000_01b3);
        if state.winners().is_some() {
            state = start(&mut rng);
        }
    }
    hash
}
