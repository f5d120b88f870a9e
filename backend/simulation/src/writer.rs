//! What `store::Writer` does, in virtual time and with its real `Backlog`.

use kickabout_core::RoomCode;
use kickabout_core::records::{Backlog, Batch, Write};
use kickabout_core::shard::Trigger;
use kickabout_game::Rng;

use super::dice::Dice;
use super::pod::Outside;

const STALLED_AFTER_MS: u64 = 250;
const RETRY_AFTER_MS: u64 = 500;

struct Transaction {
    batch: Batch,
    began_ms: u64,
    due_ms: u64,
}

#[derive(Default)]
pub struct Writer {
    backlog: Backlog,
    in_hand: Option<Transaction>,
}

impl Writer {
    pub fn submit(&mut self, write: Write) {
        // The time only orders the rooms, and one batch here holds them all.
        self.backlog.add(write, 0);
    }

    pub fn note_restored(&mut self, code: RoomCode) {
        self.backlog.note_restored(code);
    }

    pub fn write_under(&mut self, lease: &str) {
        self.backlog = Backlog::under(Some(lease.into()));
    }

    pub fn is_idle(&self) -> bool {
        self.in_hand.is_none() && self.backlog.is_empty()
    }

    pub fn is_stalled(&self, now_ms: u64) -> bool {
        self.in_hand.as_ref().is_some_and(|held| held.began_ms + STALLED_AFTER_MS <= now_ms)
    }

    pub fn deadline_ms(&self) -> Option<u64> {
        let waiting = (!self.backlog.is_empty()).then_some(0);
        self.in_hand.as_ref().map(|held| held.due_ms).or(waiting)
    }

    /// Call at the deadline. Gives the receipts of what it has committed.
    pub fn work(
        &mut self,
        cut_off_until_ms: u64,
        rng: &mut Rng,
        outside: &mut Outside,
    ) -> Vec<(RoomCode, Trigger<'static>)> {
        let Outside { now_ms, database, referee, .. } = outside;
        let Some(held) = self.in_hand.take() else {
            let (batch, due_ms) = (self.backlog.take(), *now_ms + rng.between(1, 60));
            self.in_hand = Some(Transaction { batch, began_ms: *now_ms, due_ms });
            return Vec::new();
        };
        if *now_ms < database.well_from_ms().max(cut_off_until_ms) {
            let (what, due_ms) = if *now_ms < database.stalls_until_ms {
                ("stalled", database.stalls_until_ms)
            } else {
                ("failed", *now_ms + RETRY_AFTER_MS)
            };
            referee.tally.count("transactions", what);
            self.in_hand = Some(Transaction { due_ms, ..held });
            return Vec::new();
        }
        let lease = held.batch.lease.clone();
        if lease.as_ref().is_some_and(|lease| !database.leases.contains_key(lease)) {
            referee.tally.count("transactions", "fenced off");
            return Vec::new();
        }
        let receipts = held.batch.receipts();
        for write in held.batch.into_writes() {
            referee.committed(&write, lease.as_deref().unwrap_or_default());
            database.apply(write, lease.as_ref());
        }
        receipts
    }
}
