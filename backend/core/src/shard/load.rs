//! What a busy shard turns away, so that the matches that it has keep their rate.

use kickabout_protocol::Refusal;

use crate::limits::Fixed;

const NO_ROOMS_FROM_PERCENT: u8 = 80;
/// Rooms that were made earlier may all start at once.
const NO_MATCHES_FROM_PERCENT: u8 = 90;
/// New rooms go to another shard if its load is lower by this much.
const WORTH_MOVING_PERCENT: u8 = 20;

#[derive(Clone, Copy, Default)]
pub struct Load {
    /// The share of its time that the shard's thread is at work.
    pub percent: u8,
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
        self.admit(NO_ROOMS_FROM_PERCENT, Refusal::too_busy_for_room)
    }

    pub(super) fn admit_match(self) -> Result<(), Refusal> {
        self.admit(NO_MATCHES_FROM_PERCENT, Refusal::too_busy_for_match)
    }

    fn admit(self, limit_percent: u8, refusal: fn() -> Refusal) -> Result<(), Refusal> {
        (self.percent < limit_percent).then_some(()).ok_or_else(|| Fixed::Load.count(refusal()))
    }
}
