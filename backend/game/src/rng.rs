//! Seeded randomness that never changes between versions or targets.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};
use serde::{Deserialize, Serialize};

/// What randomness starts from.
pub type Seed = [u8; 32];

/// Seeded randomness that never changes between versions or targets. A state may hold one.
///
/// ```
/// # use kickabout_game as kickabout;
/// let mut rng = kickabout::Rng::from_number(1); // in `start`, `Rng::new(setup.seed)`
/// assert!((1..=6).contains(&(1 + rng.below(6))));
/// ```
// Only ChaCha's raw stream is promised to be stable, so ranges and shuffles are derived here.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "(Seed, u64)", into = "(Seed, u64)")]
pub struct Rng(ChaCha8Rng);

#[doc(hidden)]
impl From<Rng> for (Seed, u64) {
    fn from(Rng(stream): Rng) -> (Seed, u64) {
        (stream.get_seed(), stream.get_word_pos() as u64)
    }
}

#[doc(hidden)]
impl From<(Seed, u64)> for Rng {
    fn from((seed, words): (Seed, u64)) -> Rng {
        let mut rng = Rng::new(seed);
        rng.0.set_word_pos(words.into());
        rng
    }
}

impl Rng {
    /// One seed always gives the same numbers.
    pub fn new(seed: Seed) -> Rng {
        Rng(ChaCha8Rng::from_seed(seed))
    }

    /// For tests and simulations, whose seeds are typed by people.
    pub fn from_number(number: u64) -> Rng {
        let mut seed = Seed::default();
        seed[..8].copy_from_slice(&number.to_le_bytes());
        Rng::new(seed)
    }

    /// A seed for an independent generator.
    pub fn seed(&mut self) -> Seed {
        let mut seed = Seed::default();
        self.0.fill_bytes(&mut seed);
        seed
    }

    /// A number in `0..bound`, or 0 when `bound` is 0. The bias is under 2^-32.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u32
    }

    /// A number in `0.0..1.0`.
    pub fn unit(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// One of the items, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Puts the items in any order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
