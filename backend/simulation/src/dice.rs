//! The draws that the simulation makes.

use kickabout_game::Rng;

pub trait Dice {
    fn one_in(&mut self, count: u32) -> bool;
    /// Both ends are included.
    fn between(&mut self, least: u64, most: u64) -> u64;
    fn choose<T: Clone>(&mut self, items: &[T]) -> T;
    fn fork(&mut self) -> Rng;
}

impl Dice for Rng {
    fn one_in(&mut self, count: u32) -> bool {
        self.below(count) == 0
    }

    fn between(&mut self, least: u64, most: u64) -> u64 {
        least + u64::from(self.below((most - least + 1) as u32))
    }

    fn choose<T: Clone>(&mut self, items: &[T]) -> T {
        self.pick(items).unwrap().clone()
    }

    fn fork(&mut self) -> Rng {
        Rng::new(self.seed())
    }
}
