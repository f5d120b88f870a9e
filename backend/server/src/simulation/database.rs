//! The tables, in memory, and the times in which they stall or fail.

use std::collections::BTreeMap;

use crate::room::{RECENT_CHAT_LINES, RoomCode};
use crate::store::{MatchRecord, RoomChange, StoredRoom, Write};

#[derive(Default)]
pub struct Database {
    /// By code.
    pub rooms: BTreeMap<String, StoredRoom>,
    /// By id.
    pub results: BTreeMap<String, MatchRecord>,
    /// By id, when each expires.
    pub leases: BTreeMap<String, u64>,
    /// By code, the lease of each room that has one.
    pub owners: BTreeMap<String, String>,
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
        self.rooms.get(&code.to_string())
    }

    /// A running match's log, and the steps that it covers.
    pub fn log(&self, code: RoomCode, id: &str) -> (&[u8], u64) {
        let log = self.room(code).and_then(|room| room.logs.get(id));
        log.map_or((&[], 0), |(bytes, steps)| (bytes, *steps))
    }

    pub fn end_lease(&mut self, id: &str) {
        self.leases.remove(id);
        self.owners.retain(|_, owner| owner != id);
    }

    /// Gives those of the rooms that had no owner, and are now this lease's.
    pub fn claim(
        &mut self,
        id: &str,
        wanted: impl Fn(&str) -> bool,
    ) -> BTreeMap<String, StoredRoom> {
        let is_free =
            |code: &String| self.leases.contains_key(id) && !self.owners.contains_key(code);
        let mut rooms = BTreeMap::new();
        for (code, room) in self.rooms.iter().filter(|(code, _)| is_free(code) && wanted(code)) {
            rooms.insert(code.clone(), room.clone());
        }
        self.owners.extend(rooms.keys().map(|code| (code.clone(), id.into())));
        rooms
    }

    pub fn apply(&mut self, write: Write, lease: Option<&String>) {
        match write {
            Write::Room(code, change) => {
                let code = code.to_string();
                if let Some(lease) = lease.filter(|_| !self.rooms.contains_key(&code)) {
                    self.owners.insert(code.clone(), lease.clone());
                }
                self.change_room(code, change);
            }
            Write::Result(record) => {
                let id = record.result.id.clone();
                if let Some(room) = self.rooms.get_mut(&record.room.to_string()) {
                    room.logs.remove(&id);
                }
                assert!(self.results.insert(id, *record).is_none(), "a match is stored twice");
            }
        }
    }

    fn change_room(&mut self, code: String, change: RoomChange) {
        match (change, self.rooms.get_mut(&code)) {
            (RoomChange::State(state), _) => self.rooms.entry(code).or_default().state = state,
            (RoomChange::Closed, _) => {
                self.rooms.remove(&code);
                self.owners.remove(&code);
            }
            (_, None) => panic!("a write for room {code}, which is not stored"),
            (RoomChange::Chat(line), Some(room)) => {
                room.chat.push(line);
                room.chat.drain(..room.chat.len().saturating_sub(RECENT_CHAT_LINES));
            }
            (RoomChange::EraseChatOf(player), Some(room)) => {
                room.chat.retain(|line| line.from != player);
            }
            (RoomChange::Log(piece), Some(room)) => {
                let (log, steps) = room.logs.entry(piece.match_id).or_default();
                assert_eq!(log.len(), piece.position, "a stored log has a gap or an overlap");
                log.extend(piece.bytes);
                *steps = piece.steps;
            }
        }
    }
}
