//! The crowd at each of the last few seconds' ticks.

use std::collections::VecDeque;

use kickabout_game::Rng;

use super::crowd::Crowd;

pub struct Past {
    rng: Rng,
    /// Oldest first, and never empty.
    crowds: VecDeque<Crowd>,
    last_tick: u64,
}

impl Past {
    /// Ten seconds, which outlasts any run of losses.
    pub const TICKS: u64 = 600;

    pub fn new(seed: u64) -> Past {
        // The link draws from the seed itself.
        let mut rng = Rng::new(Rng::from_number(seed).seed());
        Past { crowds: [Crowd::new(&mut rng)].into(), rng, last_tick: 0 }
    }

    pub fn walk_to(&mut self, tick: u64) {
        while self.last_tick < tick {
            let mut crowd = *self.at(self.last_tick);
            crowd.step(&mut self.rng);
            if self.last_tick >= Past::TICKS {
                self.crowds.pop_front();
            }
            self.crowds.push_back(crowd);
            self.last_tick += 1;
        }
    }

    pub fn first_tick(&self) -> u64 {
        self.last_tick.saturating_sub(Past::TICKS)
    }

    pub fn at(&self, tick: u64) -> &Crowd {
        &self.crowds[(tick - self.first_tick()) as usize]
    }
}
