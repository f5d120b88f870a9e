//! The tables, in memory, and the times in which they stall or fail.

use std::collections::BTreeMap;

use kickabout_core::RoomCode;
use kickabout_core::records::{RoomChange, StoredRoom, Write};
use kickabout_core::virtual_time::MemoryStore;

#[derive(Default)]
pub struct Database {
    pub tables: MemoryStore,
    /// By id, when each expires.
    pub leases: BTreeMap<String, u64>,
    /// By code, the lease of each room that has one.
    pub owners: BTreeMap<RoomCode, String>,
    /// Until then, a transaction waits.
    pub stalls_until_ms: u64,
    /// Until then, a transaction fails.
    pub fails_until_ms: u64,
}

impl Database {
    pub fn well_from_ms(&self) -> u64 {
        self.stalls_until_ms.max(self.fails_until_ms)
    }

    pub fn room(&self, code: RoomCode) -> Option<&StoredRoom> {
        self.tables.rooms.get(&code)
    }

    /// A running match's log, and the steps that it covers.
    pub fn log(&self, code: RoomCode, id: &str) -> (&[u8], u64) {
        let log = self.room(code).and_then(|room| room.logs.get(id));
        log.map_or((&[], 0), |log| (&log.bytes, log.steps))
    }

    pub fn end_lease(&mut self, id: &str) {
        self.leases.remove(id);
        self.owners.retain(|_, owner| owner != id);
    }

    /// Gives those of the rooms that had no owner, and are now this lease's.
    pub fn claim(
        &mut self,
        id: &str,
        wanted: impl Fn(RoomCode) -> bool,
    ) -> BTreeMap<RoomCode, StoredRoom> {
        let mut rooms = self.tables.rooms.clone();
        rooms.retain(|&code, _| {
            self.leases.contains_key(id) && !self.owners.contains_key(&code) && wanted(code)
        });
        self.owners.extend(rooms.keys().map(|&code| (code, id.into())));
        rooms
    }

    pub fn apply(&mut self, write: Write, lease: Option<&String>) {
        if let Write::Room(code, change) = &write {
            if matches!(change, RoomChange::Closed) {
                self.owners.remove(code);
            } else if let Some(lease) = lease.filter(|_| self.room(*code).is_none()) {
                self.owners.insert(*code, lease.clone());
            }
        }
        self.tables.apply(write);
    }
}
