//! A fingerprint of the rules as this target computes them.

use super::step::Step;
use crate::{Game, Options, Rng};

/// Plays `steps` of seeded inputs or actions, match after match under seeded options, and folds
/// every state into one hash. Two targets that give the same number agreed on every step.
pub fn fingerprint(game: Game, seed: u64, steps: u32) -> u64 {
    let mut rng = Rng::from_number(seed);
    let options = Options::random(&game.options(), &mut rng);
    let seats = *game.seats(&options).end();
    let start = |rng: &mut Rng| game.start(&game.setup(rng.seed(), options.clone(), seats));
    let (mut state, mut inputs, mut hash) = (start(&mut rng), vec![0; seats.into()], 0_u64);
    for _ in 0..steps {
        // A refusal would leave the state, and so the hash, as it was on every target.
        Step::random(&state, &mut inputs, &mut rng).map(|step| step.apply(&mut state));
        hash = (hash.rotate_left(5) ^ state.state_hash()).wrapping_mul(0x0100_0000_01b3);
        if state.winners().is_some() {
            state = start(&mut rng);
        }
    }
    hash
}
