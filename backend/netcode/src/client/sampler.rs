//! Turns changes of input into one numbered input a tick, and remembers the recent ones.

use std::collections::VecDeque;

use kickabout_game::{InputBits, InputLayout};

use crate::wire::input::{MAX_INPUTS, Sample};
use crate::wire::sequence_distance;

/// After a longer gap, as in a background tab, the missed ticks get no inputs.
const MAX_CATCH_UP_TICKS: u64 = 4;
const REMEMBERED_INPUTS: usize = 128;

pub struct Sampler {
    layout: InputLayout,
    down: InputBits,
    /// Buttons that went down since the last sample, so that the shortest tap counts.
    tapped: InputBits,
    sequence: u16,
    tick: u64,
    applied: u16,
    /// Oldest first, each with the time that it was first sent.
    recent: VecDeque<(Sample, Option<f64>)>,
}

impl Sampler {
    pub fn new(layout: InputLayout) -> Sampler {
        let recent = VecDeque::new();
        Sampler { layout, down: 0, tapped: 0, sequence: 0, tick: 0, applied: 0, recent }
    }

    pub fn set_input(&mut self, input: InputBits) {
        self.tapped |= self.layout.presses(self.down, input);
        self.down = input;
    }

    /// Makes the inputs for the ticks up to `tick`.
    pub fn sample(&mut self, tick: u64) {
        let missed = tick.saturating_sub(self.tick);
        let first = if missed > MAX_CATCH_UP_TICKS { tick } else { self.tick + 1 };
        for tick in first..=tick {
            if self.recent.len() == REMEMBERED_INPUTS {
                self.recent.pop_front();
            }
            self.sequence = self.sequence.wrapping_add(1);
            let bits = self.layout.held(self.down) | std::mem::take(&mut self.tapped);
            self.recent.push_back((Sample { sequence: self.sequence, tick, bits }, None));
            self.tick = tick;
        }
    }

    /// If the server has newly applied this input, gives it and the time that it was sent.
    pub fn acknowledge(&mut self, applied: u16) -> Option<(Sample, f64)> {
        // The server may have heard an earlier session on this connection: go on from its count.
        if sequence_distance(applied, self.sequence) > 0 {
            self.sequence = applied;
            self.recent.clear();
        }
        if std::mem::replace(&mut self.applied, applied) == applied {
            return None;
        }
        let &(input, sent_ms) = self.recent.iter().rfind(|(input, _)| input.sequence == applied)?;
        Some((input, sent_ms?))
    }

    /// The newest inputs that the server has not applied, if any of them is unsent.
    pub fn take_unsent(&mut self, now_ms: f64) -> Option<Vec<Sample>> {
        self.recent.back().filter(|(_, sent_ms)| sent_ms.is_none())?;
        for (_, sent_ms) in
            self.recent.iter_mut().rev().take_while(|(_, sent_ms)| sent_ms.is_none())
        {
            *sent_ms = Some(now_ms);
        }
        let mut inputs: Vec<_> = self.after(self.applied).collect();
        inputs.drain(..inputs.len().saturating_sub(MAX_INPUTS));
        Some(inputs)
    }

    pub fn after(&self, sequence: u16) -> impl Iterator<Item = Sample> {
        let inputs = self.recent.iter().map(|&(input, _)| input);
        inputs.filter(move |input| sequence_distance(input.sequence, sequence) > 0)
    }

    /// The input that the server will use for `tick`, if the inputs arrive in time.
    pub fn input_at(&self, tick: u64) -> InputBits {
        let bits = |input: Sample| {
            if input.tick == tick { input.bits } else { self.layout.held(input.bits) }
        };
        self.in_force(tick).map(bits).unwrap_or_default()
    }

    /// 0 until it has been sent.
    pub fn age_ms(&self, sequence: u16, now_ms: f64) -> Option<f64> {
        let (_, sent_ms) = self.recent.iter().rfind(|(input, _)| input.sequence == sequence)?;
        Some(sent_ms.map_or(0.0, |sent_ms| now_ms - sent_ms))
    }

    pub fn sequence_at(&self, tick: u64) -> Option<u16> {
        self.in_force(tick).map(|input| input.sequence)
    }

    fn in_force(&self, tick: u64) -> Option<Sample> {
        let after = self.recent.partition_point(|(input, _)| input.tick <= tick);
        Some(self.recent.get(after.checked_sub(1)?)?.0)
    }
}
