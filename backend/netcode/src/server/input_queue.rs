//! One player's inputs, from their arrival to the tick that uses them.

use std::collections::VecDeque;

use kickabout_game::{InputBits, InputLayout, TICK_MS};

use crate::wire::input::{InputPacket, MAX_INPUTS, Sample};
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
    pub(crate) input: InputBits,
    /// Presses of inputs that missed their tick. They count now, unless they are given it back.
    pub(crate) late_presses: InputBits,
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
    Late(Vec<Sample>),
    /// The input was chosen with this tick on screen.
    Saw(u64),
}

impl Intent {
    /// The input for this tick, if nothing is compensated.
    pub fn uncompensated(&self) -> InputBits {
        self.input | self.late_presses
    }
}

impl From<InputBits> for Intent {
    fn from(input: InputBits) -> Intent {
        Intent { input, ..Intent::default() }
    }
}

struct Waiting {
    input: Sample,
    predicted: bool,
    arrived_ms: f64,
}

pub struct InputQueue {
    pub layout: InputLayout,
    waiting: VecDeque<Waiting>,
    newest: Option<Sample>,
    heard_ms: f64,
    held: InputBits,
    /// For how many ticks in a row more than one input has been waiting.
    slack_ticks: u32,
    /// The newest tick that an input has been used for. None is claimed twice.
    claimed_tick: u64,
    /// Gathers the inputs taken off the queue since the last tick.
    intent: Intent,
    receipt: Receipt,
}

impl InputQueue {
    pub fn new(layout: InputLayout) -> InputQueue {
        InputQueue {
            layout,
            waiting: VecDeque::new(),
            newest: None,
            heard_ms: 0.0,
            held: 0,
            slack_ticks: 0,
            claimed_tick: 0,
            intent: Intent::default(),
            receipt: Receipt::default(),
        }
    }

    pub fn receipt(&self) -> Receipt {
        self.receipt
    }

    /// Takes the inputs that are new. When the queue is full, the oldest goes into the next tick.
    pub fn push(&mut self, packet: &InputPacket, now_ms: f64) {
        if let Some((newest, input)) = self.newest.zip(packet.inputs.last())
            && is_numbered_anew(input, &newest)
        {
            *self = InputQueue::new(self.layout);
        }
        for &input in &packet.inputs {
            if self.newest.is_some_and(|it| sequence_distance(input.sequence, it.sequence) <= 0) {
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
            self.newest = Some(input);
            self.heard_ms = now_ms;
        }
    }

    /// One tick's worth: what the newest input holds, and any press on the way to it. A predicted input
    /// waits for its own tick. The others are used as they come.
    pub fn next(&mut self, tick: u64) -> Intent {
        if self.waiting.is_empty() && tick as f64 * TICK_MS - self.heard_ms > RELEASE_AFTER_MS {
            self.held = 0;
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
        self.intent.input |= self.held;
        std::mem::take(&mut self.intent)
    }

    fn take_oldest(&mut self, tick: u64) {
        let Some(Waiting { input, predicted, arrived_ms }) = self.waiting.pop_front() else {
            return;
        };
        let presses = self.layout.presses(self.held, input.bits);
        let claims = input.tick > self.claimed_tick && input.tick < tick;
        if claims && predicted {
            self.intent.late_presses |= presses;
            match &mut self.intent.claim {
                Claim::Late(inputs) => inputs.push(input),
                claim => *claim = Claim::Late(vec![input]),
            }
        } else {
            self.intent.input |= presses;
            if claims {
                self.intent.claim = Claim::Saw(input.tick);
            }
        }
        self.claimed_tick = self.claimed_tick.max(input.tick.min(tick));
        self.held = self.layout.held(input.bits);
        let early_ms = input.tick as f64 * TICK_MS - arrived_ms;
        self.receipt = Receipt { applied: input.sequence, early_ms };
    }
}

/// When one match follows another at once, the last inputs of the first reach the second. The real
/// ones are then far behind in number, but unlike a late packet not in time.
fn is_numbered_anew(input: &Sample, newest: &Sample) -> bool {
    let behind = -i64::from(sequence_distance(input.sequence, newest.sequence));
    behind > 2 * MAX_TICKS_AHEAD as i64 && input.tick + MAX_TICKS_AHEAD >= newest.tick
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: InputBits = 0;
    const LEFT: InputBits = 1;
    const RIGHT: InputBits = 2;
    const UP: InputBits = 4;
    const ACTION: InputBits = 16;
    /// Five buttons, and above them an axis.
    const LAYOUT: InputLayout = InputLayout { width: 13, buttons: 0b11111, one_shots: ACTION };

    fn packet(predicted: bool, inputs: impl IntoIterator<Item = (u64, InputBits)>) -> InputPacket {
        let input = |(sequence, (tick, keys))| Sample { sequence, tick, bits: keys };
        InputPacket { ack: None, predicted, inputs: (1..).zip(inputs).map(input).collect() }
    }

    fn queue_of(keys: &[InputBits]) -> InputQueue {
        let mut queue = InputQueue::new(LAYOUT);
        queue.push(&packet(false, keys.iter().map(|&keys| (0, keys))), 0.0);
        queue
    }

    #[test]
    fn inputs_are_used_oldest_first_and_once() {
        let mut queue = queue_of(&[LEFT, UP]);
        queue.push(&packet(false, [(0, LEFT)]), 0.0);
        assert_eq!([1, 2, 3].map(|tick| queue.next(tick).input), [LEFT, UP, UP]);
        assert_eq!(queue.receipt().applied, 2);
    }

    #[test]
    fn the_last_matchs_inputs_do_not_shut_out_this_ones_and_a_late_packet_is_still_dropped() {
        let mut queue = InputQueue::new(LAYOUT);
        let mut used = |sequence, tick, bits| {
            let inputs = vec![Sample { sequence, tick, bits }];
            queue.push(&InputPacket { ack: None, predicted: false, inputs }, 1e6);
            queue.next(9000).input
        };
        assert_eq!(used(5000, 8010, LEFT), LEFT);
        assert_eq!(used(1, 8000, RIGHT), RIGHT);
        assert_eq!(used(500, 8500, UP), UP);
        assert_eq!(used(2, 8001, LEFT), UP);
    }

    #[test]
    fn a_burst_is_merged_a_few_at_a_time_and_keeps_every_press() {
        let mut queue = queue_of(&[NONE, UP, ACTION, LEFT, NONE, NONE, NONE]);
        assert_eq!(queue.next(1).input, UP | ACTION | LEFT);
        assert_eq!(queue.receipt().applied, 4);
        assert_eq!(queue.next(2).input, NONE);
    }

    #[test]
    fn silence_repeats_held_keys_for_250_ms_but_never_a_press() {
        let mut queue = queue_of(&[RIGHT | ACTION]);
        assert_eq!(queue.next(1).input, RIGHT | ACTION);
        assert_eq!(queue.next(14).input, RIGHT);
        assert_eq!(queue.next(16).input, NONE);
    }

    #[test]
    fn a_backlog_that_a_steady_link_never_needs_drains_away() {
        let mut queue = queue_of(&[NONE, NONE]);
        for tick in 1..=100 {
            let inputs = vec![Sample { sequence: tick as u16 + 2, tick: 0, bits: NONE }];
            queue.push(&InputPacket { inputs, ..packet(false, []) }, 0.0);
            queue.next(tick);
        }
        assert_eq!(queue.receipt().applied, 102);
    }

    #[test]
    fn a_burst_keeps_only_the_newest_place_of_a_stick() {
        let mut queue = queue_of(&[90 << 5 | ACTION, 60 << 5, 33 << 5, NONE, NONE]);
        assert_eq!(queue.next(1).input, 33 << 5 | ACTION);
    }

    #[test]
    fn a_wide_input_crosses_the_wire_whole() {
        let sent = packet(true, [(3, 255 << 5 | LEFT), (10, 1 << 5), (11, ACTION)]);
        assert_eq!(InputPacket::decode(&sent.encode(LAYOUT), LAYOUT, 0), Some(sent));
    }

    #[test]
    fn a_flood_is_bounded() {
        assert_eq!(queue_of(&[LEFT; 5000]).waiting.len(), 2 * MAX_INPUTS);
    }

    #[test]
    fn a_predicted_input_waits_for_its_tick_but_not_for_an_absurd_one() {
        let mut queue = InputQueue::new(LAYOUT);
        queue.push(&packet(true, [(3, LEFT), (5000, RIGHT)]), 0.0);
        assert_eq!(queue.next(2).input, NONE);
        assert_eq!(queue.next(3).input, LEFT | RIGHT);
    }

    #[test]
    fn a_past_tick_can_be_claimed_only_once() {
        let mut queue = InputQueue::new(LAYOUT);
        queue.push(&packet(true, [(8, LEFT), (8, RIGHT), (7, UP)]), 0.0);
        let first = Sample { sequence: 1, tick: 8, bits: LEFT };
        assert_eq!(queue.next(10).claim, Claim::Late(vec![first]));
    }
}
