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
const START_PATIENCE_MS: f64 = 3000.0;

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
        self.has_time().then_some(()).ok_or_else(|| Fixed::Load.count(Refusal::too_busy_for_room()))
    }

    /// How many matches may start before the load is measured again. A duel takes about half a
    /// percent, so each round fills half of what is left.
    fn spare_starts(self) -> usize {
        NO_MATCHES_FROM_PERCENT.saturating_sub(self.recent_percent).into()
    }
}

/// A `START` that waits. Its connection is not read meanwhile, so answers keep their order.
pub(super) struct HeldStart {
    from: ConnectionId,
    reference: Option<Ref>,
    pub until_ms: f64,
}

impl Shard {
    pub(super) fn must_wait_to_start(&self, from: ConnectionId) -> bool {
        (self.load.spare_starts() == 0 || !self.held_starts.is_empty())
            && self.room_of(from).is_some()
    }

    pub(super) fn hold_start(&mut self, from: ConnectionId, cx: &mut Context) {
        self.connections.entry(from).and_modify(|connection| connection.waiting = true);
        let (reference, until_ms) = (cx.reference.take(), cx.now.ms + START_PATIENCE_MS);
        self.held_starts.push_back(HeldStart { from, reference, until_ms });
    }

    pub(super) fn set_load(&mut self, load: Load, cx: &mut Context) {
        self.load = load;
        self.answer_starts(load.spare_starts(), Ok(()), cx);
    }

    pub(super) fn refuse_overdue_starts(&mut self, cx: &mut Context) {
        let overdue = self.held_starts.partition_point(|start| start.until_ms <= cx.now.ms);
        if overdue > 0 {
            self.answer_starts(overdue, Err(Fixed::Load.count(Refusal::too_busy_for_match())), cx);
        }
    }

    fn answer_starts(&mut self, most: usize, verdict: Result<(), Refusal>, cx: &mut Context) {
        let count = most.min(self.held_starts.len());
        for HeldStart { from, reference, .. } in self.held_starts.drain(..count).collect::<Vec<_>>()
        {
            let Some(connection) = self.connections.get_mut(&from) else { continue };
            (connection.waiting, cx.reference) = (false, reference);
            let first_effect = cx.effects.len();
            let start = |()| self.pass_to_room(from, ClientMessage::Start, cx);
            let result = verdict.clone().and_then(start);
            self.finish(from, result, first_effect, cx);
            cx.effects.push(Effect::Resume(from));
        }
    }
}
