//! Sends a running match's log to the store, and holds back what must not be seen before it is there.

use std::collections::VecDeque;

use super::driver::Driver;
use crate::ConnectionId;
use crate::effect::{Context, Effect};
use crate::records::{LogPiece, MatchKey, RoomChange};

/// Half a second. With the 200 ms that a tick stays open, a crash loses under a second.
const TICKS_A_PIECE: u64 = 30;
/// How long messages wait for the store.
const PATIENCE_MS: f64 = 250.0;

struct Held {
    /// The length of the log that they tell of.
    length: usize,
    until_ms: f64,
    messages: Vec<Effect>,
}

#[derive(Default)]
pub struct Journal {
    /// The bytes and the steps that have been sent to the store.
    length: usize,
    steps: u64,
    /// The index of the last text that has.
    last_text: Option<u32>,
    held: VecDeque<Held>,
}

impl Journal {
    pub fn resuming(driver: &dyn Driver) -> Journal {
        let (log, steps) = driver.log();
        let last_text = driver.texts().last().map(|text| text.index);
        Journal { length: log.bytes().len(), steps, last_text, held: VecDeque::new() }
    }

    /// Call after the driver has acted. Its effects are those from `first_effect` on.
    pub fn follow(
        &mut self,
        key: &MatchKey,
        driver: &dyn Driver,
        first_effect: usize,
        cx: &mut Context,
    ) {
        let (log, steps) = driver.log();
        let awaited = driver.waits_for_store();
        let grew = log.bytes().len() > self.length;
        if awaited && (grew || !self.held.is_empty()) {
            let sent =
                cx.effects.extract_if(first_effect.., |effect| matches!(effect, Effect::Send(..)));
            self.held.push_back(Held {
                length: log.bytes().len(),
                until_ms: cx.now.ms + PATIENCE_MS,
                messages: sent.collect(),
            });
        }
        if (awaited && grew) || steps >= self.steps + TICKS_A_PIECE {
            self.write(key, driver, cx);
        }
    }

    /// Sends whatever is new in the log.
    pub fn write(&mut self, key: &MatchKey, driver: &dyn Driver, cx: &mut Context) {
        let (log, steps) = driver.log();
        let (position, awaited) = (self.length, driver.waits_for_store());
        let texts = driver.texts();
        let texts = &texts[texts.partition_point(|text| Some(text.index) <= self.last_text)..];
        self.last_text = texts.last().map(|text| text.index).or(self.last_text);
        let piece = LogPiece {
            match_id: key.id.clone(),
            position,
            bytes: log.bytes()[position..].to_vec(),
            steps,
            texts: texts.into(),
            awaited,
        };
        cx.save(key.room, RoomChange::Log(piece));
        (self.length, self.steps) = (log.bytes().len(), steps);
    }

    pub fn drop_messages_to(&mut self, gone: ConnectionId) {
        for held in &mut self.held {
            held.messages.retain(|message| !matches!(message, Effect::Send(to, _) if *to == gone));
        }
    }

    pub fn deadline_ms(&self) -> Option<f64> {
        self.held.front().map(|held| held.until_ms)
    }

    /// Lets go of the messages that `stored_length` covers, or that have waited long enough.
    pub fn release(&mut self, stored_length: usize, cx: &mut Context) {
        let now_ms = cx.now.ms;
        while let Some(held) =
            self.held.pop_front_if(|held| held.length <= stored_length || held.until_ms <= now_ms)
        {
            cx.effects.extend(held.messages);
        }
    }
}
