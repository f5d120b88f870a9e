//! The tables, in memory. A write that a database would take amiss makes it panic.

use std::collections::BTreeMap;

use crate::RoomCode;
use crate::records::{
    ClubChange, ClubRecord, EventRecord, MatchRecord, RECENT_CHAT_LINES, RoomChange, StoredRoom,
    Write,
};

#[derive(Default)]
pub struct MemoryStore {
    pub rooms: BTreeMap<RoomCode, StoredRoom>,
    /// In the order in which they came.
    pub results: Vec<MatchRecord>,
    pub events: BTreeMap<String, EventRecord>,
    pub clubs: BTreeMap<RoomCode, ClubRecord>,
}

impl MemoryStore {
    pub fn result(&self, id: &str) -> Option<&MatchRecord> {
        self.results.iter().find(|record| record.result.id == id)
    }

    /// A club that is in no room.
    pub fn sleeping(&self, code: RoomCode) -> Option<StoredRoom> {
        let club = self.clubs.get(&code).filter(|_| !self.rooms.contains_key(&code))?;
        Some(StoredRoom { state: club.state.clone(), ..StoredRoom::default() })
    }

    pub fn apply(&mut self, write: Write) {
        match write {
            Write::Room(code, change) => self.change_room(code, change),
            Write::Result(record) => {
                assert!(self.result(&record.result.id).is_none(), "a match is stored twice");
                if let Some(room) = self.rooms.get_mut(&record.room) {
                    room.logs.remove(&record.result.id);
                }
                self.results.push(*record);
            }
        }
    }

    fn change_room(&mut self, code: RoomCode, change: RoomChange) {
        match (change, self.rooms.get_mut(&code)) {
            (RoomChange::State(state), _) => self.rooms.entry(code).or_default().state = state.json,
            (RoomChange::Closed, _) => _ = self.rooms.remove(&code),
            (RoomChange::Event(it), _) => _ = self.events.insert(it.state.id.clone(), *it),
            (RoomChange::Club(ClubChange::Saved(it)), _) => _ = self.clubs.insert(code, *it),
            (RoomChange::Club(ClubChange::Deleted(_)), _) => _ = self.clubs.remove(&code),
            (_, None) => panic!("a write for room {code}, which is not stored"),
            (RoomChange::Chat(line), Some(room)) => {
                room.chat.push(line);
                room.chat.drain(..room.chat.len().saturating_sub(RECENT_CHAT_LINES));
            }
            (RoomChange::EraseWordsOf(player), Some(room)) => {
                room.chat.retain(|line| line.from != player);
                room.logs.values_mut().for_each(|log| log.texts.retain(|it| it.player != player));
            }
            (RoomChange::Log(piece), Some(room)) => {
                let log = room.logs.entry(piece.match_id).or_default();
                assert_eq!(log.bytes.len(), piece.position, "a stored log has a gap or an overlap");
                log.bytes.extend(piece.bytes);
                log.texts.extend(piece.texts);
                log.steps = piece.steps;
            }
        }
    }
}
