//! The writes that wait for the database. A room's are merged as they come, so however long the
//! database is away, a room takes no more room here than it does in memory.

use std::collections::{BTreeMap, BTreeSet};

use super::{Batch, LogPiece, RoomChange, RoomWrites, Write};
use crate::RoomCode;

/// Beyond this, further results are lost, and the log says so.
const MAX_RESULTS: usize = 32_768;
/// A batch has one such share for rooms with results, and one for the rest, so neither starves.
const SHARE: Share = Share { records: 1000, bytes: 2 << 20 };

struct Share {
    /// Rooms and results.
    records: usize,
    bytes: usize,
}

impl Share {
    fn spend(&mut self, records: usize, bytes: usize) {
        self.records = self.records.saturating_sub(records);
        self.bytes = self.bytes.saturating_sub(bytes);
    }

    fn is_spent(&self) -> bool {
        self.records == 0 || self.bytes == 0
    }
}

#[derive(Default)]
pub struct Backlog {
    /// Each with the time since which it has waited.
    rooms: BTreeMap<RoomCode, (u64, RoomWrites)>,
    /// Those with results, and then the rest, each by that time.
    queues: [BTreeSet<(u64, RoomCode)>; 2],
    results: usize,
    /// The open rooms that the database may have. Any other leaves nothing to delete.
    in_database: BTreeSet<RoomCode>,
    /// It holds more than chat and realtime logs, which nobody waits for and which never stop coming.
    pub urgent: bool,
    /// Among pods, the lease under which these writes were made. They count only while it lasts.
    lease: Option<String>,
}

fn queue_of(writes: &RoomWrites) -> usize {
    writes.results.is_empty().into()
}

impl Backlog {
    pub fn under(lease: Option<String>) -> Backlog {
        Backlog { lease, ..Backlog::default() }
    }

    /// Call for a room that comes from the database, before it can close.
    pub fn note_restored(&mut self, code: RoomCode) {
        self.in_database.insert(code);
    }

    pub fn is_empty(&self) -> bool {
        self.rooms.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.results >= MAX_RESULTS
    }

    pub fn room_count(&self) -> usize {
        self.rooms.len()
    }

    pub fn result_count(&self) -> usize {
        self.results
    }

    /// When the oldest write came.
    pub fn since_ms(&self) -> Option<u64> {
        self.queues.iter().filter_map(|queue| Some(queue.first()?.0)).min()
    }

    /// Gives false for a write that is lost.
    pub fn add(&mut self, write: Write, now_ms: u64) -> bool {
        self.urgent |= !matches!(
            write,
            Write::Room(_, RoomChange::Chat(_) | RoomChange::Log(LogPiece { awaited: false, .. }))
        );
        let code = match &write {
            // Its results are being lost too, and there is no other bound on a room's events.
            Write::Room(_, RoomChange::Event(_)) if self.is_full() => return false,
            Write::Room(code, _) => *code,
            Write::Result(record) if self.is_full() => {
                let id = &record.result.id;
                tracing::error!(id, "too many results wait for the database, so one is lost");
                return false;
            }
            Write::Result(record) => record.room,
        };
        let (since_ms, mut writes) = self.remove(code).unwrap_or((now_ms, RoomWrites::default()));
        match write {
            Write::Room(_, change) => writes.add(change),
            Write::Result(record) => writes.add_result(*record),
        }
        writes.closed &= self.in_database.contains(&code);
        self.put(code, since_ms, writes);
        true
    }

    /// The next transaction: the rooms with results first, and the oldest first.
    pub fn take(&mut self) -> Batch {
        let mut batch = Batch { lease: self.lease.clone(), ..Batch::default() };
        for queue in 0..self.queues.len() {
            let mut share = SHARE;
            while !share.is_spent()
                && let Some(&(_, code)) = self.queues[queue].first()
                && let Some((since_ms, mut writes)) = self.remove(code)
            {
                if let Some(part) = spare_results(&mut writes, &share) {
                    batch.rooms.insert(code, part);
                    self.put(code, since_ms, writes);
                    break;
                }
                share.spend(1 + writes.results.len(), writes.bytes());
                if writes.state.is_some() {
                    writes.is_new = self.in_database.insert(code);
                } else if writes.closed {
                    self.in_database.remove(&code);
                }
                batch.rooms.insert(code, writes);
            }
        }
        self.urgent = !self.is_empty();
        batch
    }

    fn remove(&mut self, code: RoomCode) -> Option<(u64, RoomWrites)> {
        let (since_ms, writes) = self.rooms.remove(&code)?;
        self.queues[queue_of(&writes)].remove(&(since_ms, code));
        self.results -= writes.results.len();
        Some((since_ms, writes))
    }

    fn put(&mut self, code: RoomCode, since_ms: u64, writes: RoomWrites) {
        if !writes.is_empty() {
            self.queues[queue_of(&writes)].insert((since_ms, code));
            self.results += writes.results.len();
            self.rooms.insert(code, (since_ms, writes));
        }
    }
}

/// Takes a share of the results of a room that has more. The stored state tells of the first and
/// the new state of the last, so only those between can go without it. An event's never can,
/// since its standings must count just those that are stored, nor a club's, which are rated in order.
fn spare_results(writes: &mut RoomWrites, left: &Share) -> Option<RoomWrites> {
    if writes.results.iter().any(|record| record.event.is_some() || record.club.is_some()) {
        return None;
    }
    let between = writes.results.get(1..writes.results.len().checked_sub(1)?)?;
    let mut share = Share { ..*left };
    let last = between.iter().position(|record| {
        share.spend(1, record.bytes());
        share.is_spent()
    })?;
    let results = writes.results.drain(1..=last + 1).collect();
    Some(RoomWrites { results, ..RoomWrites::default() })
}
