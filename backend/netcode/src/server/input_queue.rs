//! One player's inputs, from their arrival to the tick that uses them.

use std::collections::VecDeque;

use kickabout_games::{Keys, TICK_MS};

use crate::wire::input::{Input, InputPacket, MAX_INPUTS};
use crate::wire::sequence_distance;
use crate::wire::snapshot::Receipt;

/// This many may wait, which absorbs ordinary jitter. More is a burst to catch up with.
const SLACK: usize = 2;
/// Slack that has not been needed for this long is only delay, so one input of it is merged away.
const IDLE_SLACK_TICKS: u32 = 30;
const MAX_MERGED: usize = 4;
const RELEASE_AFTER_MS: f64 = 250.0;
/// No honest input is further ahead, so one that is does not hold up the queue.
const MAX_TICKS_AHEAD: u64 = 60;

/// What one seat does in one tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Intent {
    pub(crate) keys: Keys,
    /// Presses of inputs that missed their tick. They count now, unless they are given it back.
    pub(crate) late_presses: Keys,
    pub(crate) claim: Claim,
    /// No claim reaches further back than this tick.
    pub(crate) earliest_tick: u64,
}

/// What a client says about the past. Only lag compensation listens.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Claim {
    #[default]
    None,
    /// These inputs were predicted for ticks that have been played. Their ticks rise.
    Late(Vec<Input>),
    /// The keys were chosen with this tick on screen.
    Saw(u64),
}

impl Intent {
    /// The keys for this tick, if nothing is compensated.
    pub fn all_keys(&self) -> Keys {
        self.keys | self.late_presses
    }
}

impl From<Keys> for Intent {
    fn from(keys: Keys) -> Intent {
        Intent { keys, ..Intent::default() }
    }
}

struct Waiting {
    input: Input,
    predicted: bool,
    arrived_ms: f64,
}

#[derive(Default)]
pub struct InputQueue {
    waiting: VecDeque<Waiting>,
    newest: Option<u16>,
    heard_ms: f64,
    held: Keys,
    /// For how many ticks in a row more than one input has been waiting.
    slack_ticks: u32,
    /// The newest tick that an input has been used for. None is claimed twice.
    claimed_tick: u64,
    /// Gathers the inputs taken off the queue since the last tick.
    intent: Intent,
    receipt: Receipt,
}

impl InputQueue {
    pub fn receipt(&self) -> Receipt {
        self.receipt
    }

    /// Takes the inputs that are new. When the queue is full, the oldest goes into the next tick.
    pub fn push(&mut self, packet: &InputPacket, now_ms: f64) {
        for &input in &packet.inputs {
            if self.newest.is_some_and(|newest| sequence_distance(input.sequence, newest) <= 0) {
                continue;
            }
            if self.waiting.len() == 2 * MAX_INPUTS {
                self.take_oldest(0);
            }
            self.waiting.push_back(Waiting {
                input,
                predicted: packet.predicted,
                arrived_ms: now_ms,
            });
            self.newest = Some(input.sequence);
            self.heard_ms = now_ms;
        }
    }

    /// One tick's worth: the newest held keys, and any press on the way to them. A predicted input
    /// waits for its own tick. The others are used as they come.
    pub fn next(&mut self, tick: u64) -> Intent {
        if self.waiting.is_empty() && tick as f64 * TICK_MS - self.heard_ms > RELEASE_AFTER_MS {
            self.held = Keys::NONE;
        }
        self.slack_ticks = if self.waiting.len() > 1 {
            (self.slack_ticks + 1) % (IDLE_SLACK_TICKS + 1)
        } else {
            0
        };
        let least = if self.slack_ticks == IDLE_SLACK_TICKS { 2 } else { 1 };
        let mut allowance = self.waiting.len().saturating_sub(SLACK).clamp(least, MAX_MERGED);
        while let Some(next) = self.waiting.front() {
            if next.predicted {
                if (tick + 1..=tick + MAX_TICKS_AHEAD).contains(&next.input.tick) {
                    break;
                }
            } else if allowance == 0 {
                break;
            } else {
                allowance -= 1;
            }
            self.take_oldest(tick);
        }
        self.intent.keys |= self.held;
        std::mem::take(&mut self.intent)
    }

    fn take_oldest(&mut self, tick: u64) {
        let Some(Waiting { input, predicted, arrived_ms }) = self.waiting.pop_front() else {
            return;
        };
        let presses = input.keys.without(self.held);
        let claims = input.tick > self.claimed_tick && input.tick < tick;
        if claims && predicted {
            self.intent.late_presses |= presses;
            match &mut self.intent.claim {
                Claim::Late(inputs) => inputs.push(input),
                claim => *claim = Claim::Late(vec![input]),
            }
        } else {
            self.intent.keys |= presses;
            if claims {
                self.intent.claim = Claim::Saw(input.tick);
            }
        }
        self.claimed_tick = self.claimed_tick.max(input.tick.min(tick));
        self.held = input.keys.held();
        let early_ms = input.tick as f64 * TICK_MS - arrived_ms;
        self.receipt = Receipt { applied: input.sequence, early_ms };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: Keys = Keys::NONE;

    fn packet(predicted: bool, inputs: impl IntoIterator<Item = (u64, Keys)>) -> InputPacket {
        let input = |(sequence, (tick, keys))| Input { sequence, tick, keys };
        InputPacket { ack: None, predicted, inputs: (1..).zip(inputs).map(input).collect() }
    }

    fn queue_of(keys: &[Keys]) -> InputQueue {
        let mut queue = InputQueue::default();
        queue.push(&packet(false, keys.iter().map(|&keys| (0, keys))), 0.0);
        queue
    }

    #[test]
    fn inputs_are_used_oldest_first_and_once() {
        let mut queue = queue_of(&[Keys::LEFT, Keys::UP]);
        queue.push(&packet(false, [(0, Keys::LEFT)]), 0.0);
        assert_eq!([1, 2, 3].map(|tick| queue.next(tick).keys), [Keys::LEFT, Keys::UP, Keys::UP]);
        assert_eq!(queue.receipt().applied, 2);
    }

    #[test]
    fn a_burst_is_merged_a_few_at_a_time_and_keeps_every_press() {
        let mut queue = queue_of(&[NONE, Keys::UP, Keys::ACTION, Keys::LEFT, NONE, NONE, NONE]);
        assert_eq!(queue.next(1).keys, Keys::UP | Keys::ACTION | Keys::LEFT);
        assert_eq!(queue.receipt().applied, 4);
        assert_eq!(queue.next(2).keys, NONE);
    }

    #[test]
    fn silence_repeats_held_keys_for_250_ms_but_never_a_press() {
        let mut queue = queue_of(&[Keys::RIGHT | Keys::ACTION]);
        assert_eq!(queue.next(1).keys, Keys::RIGHT | Keys::ACTION);
        assert_eq!(queue.next(14).keys, Keys::RIGHT);
        assert_eq!(queue.next(16).keys, NONE);
    }

    #[test]
    fn a_backlog_that_a_steady_link_never_needs_drains_away() {
        let mut queue = queue_of(&[NONE, NONE]);
        for tick in 1..=100 {
            let inputs = vec![Input { sequence: tick as u16 + 2, tick: 0, keys: NONE }];
            queue.push(&InputPacket { inputs, ..packet(false, []) }, 0.0);
            queue.next(tick);
        }
        assert_eq!(queue.receipt().applied, 102);
    }

    #[test]
    fn a_flood_is_bounded() {
        assert_eq!(queue_of(&[Keys::LEFT; 5000]).waiting.len(), 2 * MAX_INPUTS);
    }

    #[test]
    fn a_predicted_input_waits_for_its_tick_but_not_for_an_absurd_one() {
        let mut queue = InputQueue::default();
        queue.push(&packet(true, [(3, Keys::LEFT), (5000, Keys::RIGHT)]), 0.0);
        assert_eq!(queue.next(2).keys, NONE);
        assert_eq!(queue.next(3).keys, Keys::LEFT | Keys::RIGHT);
    }

    #[test]
    fn a_past_tick_can_be_claimed_only_once() {
        let mut queue = InputQueue::default();
        queue.push(&packet(true, [(8, Keys::LEFT), (8, Keys::RIGHT), (7, Keys::UP)]), 0.0);
        let first = Input { sequence: 1, tick: 8, keys: Keys::LEFT };
        assert_eq!(queue.next(10).claim, Claim::Late(vec![first]));
    }
}
