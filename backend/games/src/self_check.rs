//! A fingerprint of the rules as this target computes them.

use crate::{Game, Keys, Options, RealtimeGame, Rng, Setup, Visitor};

/// Keys stay down for this many ticks on average, so that players get somewhere.
const MEAN_HOLD_TICKS: u32 = 12;

/// Plays `ticks` of seeded keys, match after match, and folds every state into one hash.
/// Two targets that give the same number agreed on every tick.
pub fn self_check(game: Game, seed: u64, ticks: u32) -> u64 {
    game.visit(SelfCheck { rng: Rng::from_number(seed), ticks })
}

struct SelfCheck {
    rng: Rng,
    ticks: u32,
}

impl Visitor for SelfCheck {
    type Output = u64;

    fn realtime<G: RealtimeGame>(mut self) -> u64 {
        let options = Options::defaults(G::INFO.options);
        let seats = *(G::INFO.seats)(&options).end();
        let start =
            |rng: &mut Rng| G::start(&Setup { seed: rng.seed(), options: options.clone(), seats });
        let mut game = start(&mut self.rng);
        let mut keys = vec![Keys::NONE; seats.into()];
        let mut hash = 0_u64;
        for _ in 0..self.ticks {
            for keys in &mut keys {
                *keys = match self.rng.below(MEAN_HOLD_TICKS) {
                    0 => Keys::from_bits(self.rng.below(1 << Keys::BITS) as u8),
                    _ => keys.held(),
                };
            }
            game.step(&keys);
            hash = (hash.rotate_left(5) ^ game.state_hash()).wrapping_mul(0x0100_0000_01b3);
            if game.winners().is_some() {
                game = start(&mut self.rng);
            }
        }
        hash
    }
}
