//! One player's inputs, from their arrival to the tick that uses them.

use std::collections::VecDeque;

use kickabout_games::{Keys, TICK_MS};

use crate::wire::input::{Input, MAX_INPUTS};
use crate::wire::sequence_distance;
use crate::wire::snapshot::Receipt;

/// This many may wait, which absorbs ordinary jitter. More is a burst to catch up with.
const SLACK: usize = 2;
const MAX_MERGED: usize = 4;
const RELEASE_AFTER_MS: f64 = 250.0;

struct Waiting {
    input: Input,
    arrived_ms: f64,
}

#[derive(Default)]
pub struct InputQueue {
    waiting: VecDeque<Waiting>,
    newest: Option<u16>,
    heard_ms: f64,
    held: Keys,
    /// Presses of inputs that have been taken off the queue, for the next tick.
    pressed: Keys,
    receipt: Receipt,
}

impl InputQueue {
    pub fn receipt(&self) -> Receipt {
        self.receipt
    }

    /// Takes the inputs that are new. When the queue is full, the oldest is merged into the next tick.
    pub fn push(&mut self, inputs: &[Input], now_ms: f64) {
        for &input in inputs {
            if self.newest.is_some_and(|newest| sequence_distance(input.sequence, newest) <= 0) {
                continue;
            }
            if self.waiting.len() == 2 * MAX_INPUTS {
                self.take_oldest();
            }
            self.waiting.push_back(Waiting { input, arrived_ms: now_ms });
            self.newest = Some(input.sequence);
            self.heard_ms = now_ms;
        }
    }

    /// The keys for one tick: the newest held keys, and any press on the way to them.
    pub fn next(&mut self, tick: u64) -> Keys {
        if self.waiting.is_empty() && tick as f64 * TICK_MS - self.heard_ms > RELEASE_AFTER_MS {
            self.held = Keys::NONE;
        }
        for _ in 0..self.waiting.len().saturating_sub(SLACK).clamp(1, MAX_MERGED) {
            self.take_oldest();
        }
        self.held | std::mem::take(&mut self.pressed)
    }

    fn take_oldest(&mut self) {
        let Some(Waiting { input, arrived_ms }) = self.waiting.pop_front() else { return };
        self.pressed |= input.keys.without(self.held);
        self.held = input.keys.held();
        let early_ms = input.tick as f64 * TICK_MS - arrived_ms;
        self.receipt = Receipt { applied: input.sequence, early_ms };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: Keys = Keys::NONE;

    fn queue_of(keys: &[Keys]) -> InputQueue {
        let input = |(sequence, &keys)| Input { sequence, tick: 0, keys };
        let mut queue = InputQueue::default();
        queue.push(&(1..).zip(keys).map(input).collect::<Vec<_>>(), 0.0);
        queue
    }

    #[test]
    fn inputs_are_used_oldest_first_and_once() {
        let mut queue = queue_of(&[Keys::LEFT, Keys::UP]);
        queue.push(&[Input { sequence: 1, tick: 0, keys: Keys::LEFT }], 0.0);
        assert_eq!([1, 2, 3].map(|tick| queue.next(tick)), [Keys::LEFT, Keys::UP, Keys::UP]);
        assert_eq!(queue.receipt().applied, 2);
    }

    #[test]
    fn a_burst_is_merged_a_few_at_a_time_and_keeps_every_press() {
        let mut queue = queue_of(&[NONE, Keys::UP, Keys::ACTION, Keys::LEFT, NONE, NONE, NONE]);
        assert_eq!(queue.next(1), Keys::UP | Keys::ACTION | Keys::LEFT);
        assert_eq!(queue.receipt().applied, 4);
        assert_eq!(queue.next(2), NONE);
    }

    #[test]
    fn silence_repeats_held_keys_for_250_ms_but_never_a_press() {
        let mut queue = queue_of(&[Keys::RIGHT | Keys::ACTION]);
        assert_eq!(queue.next(1), Keys::RIGHT | Keys::ACTION);
        assert_eq!(queue.next(14), Keys::RIGHT);
        assert_eq!(queue.next(16), NONE);
    }

    #[test]
    fn a_flood_is_bounded() {
        assert_eq!(queue_of(&[Keys::LEFT; 5000]).waiting.len(), 2 * MAX_INPUTS);
    }
}
