//! What a busy shard turns away, so that the matches that it has keep their rate.

use kickabout_protocol::{ClientMessage, Ref, Refusal};

use super::Shard;
use crate::ConnectionId;
use crate::effect::{Context, Effect};
use crate::limits::Fixed;

const NO_ROOMS_FROM_PERCENT: u8 = 80;
/// Rooms that were made earlier may all start at once.
const NO_MATCHES_FROM_PERCENT: u8 = 90;
/// New rooms go to another shard if its load is lower by this much.
const WORTH_MOVING_PERCENT: u8 = 20;
/// How long a start waits for a burst of work to pass.
const START_PATIENCE_MS: f64 = 2000.0;
/// So that the load shows what they cost before more follow.
const STARTS_FREED_AT_ONCE: usize = 32;

#[derive(Clone, Copy, Default)]
pub struct Load {
    /// The share of its time that the shard's thread has been at work, for seconds on end.
    pub percent: u8,
    /// The same for the last moment, so a burst shows in it.
    pub recent_percent: u8,
    /// The shard with the least load, and that load.
    pub lightest: (usize, u8),
}

impl Load {
    /// A better shard for a new room.
    pub(super) fn relief(self) -> Option<usize> {
        let (shard, percent) = self.lightest;
        let only_hope = percent < NO_ROOMS_FROM_PERCENT && self.percent >= NO_ROOMS_FROM_PERCENT;
        (only_hope || self.percent.saturating_sub(percent) >= WORTH_MOVING_PERCENT).then_some(shard)
    }

    pub(super) fn has_time(self) -> bool {
        self.percent < NO_ROOMS_FROM_PERCENT
    }

    pub(super) fn admit_room(self) -> Result<(), Refusal> {
        admit(self.has_time(), Refusal::too_busy_for_room)
    }

    fn has_time_for_match(self) -> bool {
        self.recent_percent < NO_MATCHES_FROM_PERCENT
    }

    pub(super) fn admit_match(self) -> Result<(), Refusal> {
        admit(self.has_time_for_match(), Refusal::too_busy_for_match)
    }
}

fn admit(has_time: bool, refusal: fn() -> Refusal) -> Result<(), Refusal> {
    has_time.then_some(()).ok_or_else(|| Fixed::Load.count(refusal()))
}

/// A `START` that waits. Its connection is not read meanwhile, so answers keep their order.
pub(super) struct HeldStart {
    from: ConnectionId,
    reference: Option<Ref>,
    pub until_ms: f64,
}

impl Shard {
    pub(super) fn must_wait_to_start(&self, from: ConnectionId) -> bool {
        !self.load.has_time_for_match() && self.room_of(from).is_some()
    }

    pub(super) fn hold_start(&mut self, from: ConnectionId, cx: &mut Context) {
        self.connections.entry(from).and_modify(|connection| connection.waiting = true);
        let (reference, until_ms) = (cx.reference.take(), cx.now.ms + START_PATIENCE_MS);
        self.held_starts.push_back(HeldStart { from, reference, until_ms });
    }

    pub(super) fn set_load(&mut self, load: Load, cx: &mut Context) {
        self.load = load;
        if load.has_time_for_match() {
            self.answer_starts(STARTS_FREED_AT_ONCE, cx);
        }
    }

    pub(super) fn answer_overdue_starts(&mut self, cx: &mut Context) {
        self.answer_starts(self.held_starts.partition_point(|it| it.until_ms <= cx.now.ms), cx);
    }

    fn answer_starts(&mut self, most: usize, cx: &mut Context) {
        for _ in 0..most {
            let Some(HeldStart { from, reference, .. }) = self.held_starts.pop_front() else {
                return;
            };
            let Some(connection) = self.connections.get_mut(&from) else { continue };
            (connection.waiting, cx.reference) = (false, reference);
            let first_effect = cx.effects.len();
            let result = self.pass_to_room(from, ClientMessage::Start, cx);
            self.finish(from, result, first_effect, cx);
            cx.effects.push(Effect::Resume(from));
        }
    }
}
