//! Turns key changes into one numbered input a tick, kept until the server has applied it.

use std::collections::VecDeque;

use kickabout_games::Keys;

use crate::wire::input::{Input, MAX_INPUTS};
use crate::wire::sequence_distance;

/// After a longer gap, as in a background tab, the missed ticks get no inputs.
const MAX_CATCH_UP_TICKS: u64 = 4;

#[derive(Default)]
pub struct Sampler {
    down: Keys,
    /// Keys that went down since the last sample, so that the shortest tap counts.
    tapped: Keys,
    sequence: u16,
    tick: u64,
    unacknowledged: VecDeque<Input>,
    unsent: bool,
}

impl Sampler {
    pub fn set_keys(&mut self, keys: Keys) {
        self.tapped |= keys.without(self.down);
        self.down = keys;
    }

    /// Makes the inputs for the ticks up to `tick`.
    pub fn sample(&mut self, tick: u64) {
        let missed = tick.saturating_sub(self.tick);
        let first = if missed > MAX_CATCH_UP_TICKS { tick } else { self.tick + 1 };
        for tick in first..=tick {
            if self.unacknowledged.len() == MAX_INPUTS {
                self.unacknowledged.pop_front();
            }
            self.sequence = self.sequence.wrapping_add(1);
            let keys = self.down.held() | std::mem::take(&mut self.tapped);
            self.unacknowledged.push_back(Input { sequence: self.sequence, tick, keys });
            self.tick = tick;
            self.unsent = true;
        }
    }

    pub fn acknowledge(&mut self, applied: u16) {
        // The server may have heard an earlier session on this connection: go on from its count.
        if sequence_distance(applied, self.sequence) > 0 {
            self.sequence = applied;
            self.unacknowledged.clear();
        }
        self.unacknowledged.retain(|input| sequence_distance(input.sequence, applied) > 0);
    }

    /// All that is unacknowledged, if any of it is new.
    pub fn take_unsent(&mut self) -> Option<Vec<Input>> {
        std::mem::take(&mut self.unsent).then(|| self.unacknowledged.iter().copied().collect())
    }
}
