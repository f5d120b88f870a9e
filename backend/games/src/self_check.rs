//! A fingerprint of the rules as this target computes them.

use crate::{Game, Keys, Options, RealtimeGame, Rng, Rules, Setup, TurnGame, Visitor};

/// Keys stay down for this many ticks on average, so that players get somewhere.
const MEAN_HOLD_TICKS: u32 = 12;

/// Plays `steps` of seeded keys or actions, match after match, and folds every state into one
/// hash. Two targets that give the same number agreed on every step.
pub fn self_check(game: Game, seed: u64, steps: u32) -> u64 {
    game.visit(SelfCheck { rng: Rng::from_number(seed), steps })
}

struct SelfCheck {
    rng: Rng,
    steps: u32,
}

fn most_seats<G: Rules>() -> u8 {
    *(G::INFO.seats)(&Options::defaults(G::INFO.options)).end()
}

impl SelfCheck {
    fn run<G: Rules>(mut self, mut step: impl FnMut(&mut G, &mut Rng)) -> u64 {
        let start = |rng: &mut Rng| {
            let options = Options::defaults(G::INFO.options);
            G::start(&Setup { seed: rng.seed(), options, seats: most_seats::<G>() })
        };
        let mut game = start(&mut self.rng);
        let mut hash = 0_u64;
        for _ in 0..self.steps {
            step(&mut game, &mut self.rng);
            hash = (hash.rotate_left(5) ^ game.state_hash()).wrapping_mul(0x0100_0000_01b3);
            if game.winners().is_some() {
                game = start(&mut self.rng);
            }
        }
        hash
    }
}

impl Visitor for SelfCheck {
    type Output = u64;

    fn realtime<G: RealtimeGame>(self) -> u64 {
        let mut keys = vec![Keys::NONE; most_seats::<G>().into()];
        self.run(|game: &mut G, rng| {
            for keys in &mut keys {
                *keys = match rng.below(MEAN_HOLD_TICKS) {
                    0 => Keys::from_bits(rng.below(1 << Keys::BITS) as u8),
                    _ => keys.held(),
                };
            }
            game.step(&keys);
        })
    }

    fn turns<G: TurnGame>(self) -> u64 {
        self.run(|game: &mut G, rng| {
            if let Some(action) = rng.pick(&game.legal()) {
                // A refusal would leave the state, and so the hash, as it was on every target.
                let _ = game.apply(action);
            }
        })
    }
}
