//! The writes of one transaction, and how to divide them when the database will not take them whole.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::mem::take;

use kickabout_game::PlayerText;
use kickabout_protocol::ChatLine;

use super::{
    ClubChange, EventRecord, LogPiece, MatchRecord, RECENT_CHAT_LINES, RoomChange, SavedState,
    Write,
};
use crate::shard::Trigger;
use crate::{PlayerId, RoomCode};

/// About what a row takes beside its text and its bytes.
const ROW_BYTES: usize = 100;

/// Stored together, so that a result and its room's state are never stored apart.
#[derive(Default)]
pub struct RoomWrites {
    /// The rest, but for results, events and a club, belongs to a new room with the same code.
    pub closed: bool,
    pub state: Option<SavedState>,
    /// The database has had no state of it yet.
    pub is_new: bool,
    pub club: Option<ClubChange>,
    pub erased: BTreeSet<PlayerId>,
    pub chat: VecDeque<ChatLine>,
    /// By match.
    pub logs: BTreeMap<String, LogPiece>,
    /// By id.
    pub events: BTreeMap<String, Box<EventRecord>>,
    pub results: Vec<MatchRecord>,
}

#[derive(Default)]
pub struct Batch {
    pub rooms: BTreeMap<RoomCode, RoomWrites>,
    /// Among pods, the lease under which these writes were made. They count only while it lasts.
    pub lease: Option<String>,
}

impl Batch {
    pub fn results(&self) -> impl Iterator<Item = &MatchRecord> {
        self.rooms.values().flat_map(|writes| &writes.results)
    }

    pub fn events(&self) -> impl Iterator<Item = (RoomCode, &EventRecord)> {
        self.rooms
            .iter()
            .flat_map(|(&code, it)| it.events.values().map(move |event| (code, &**event)))
    }

    /// What each room is told once this is committed.
    pub fn receipts(&self) -> Vec<(RoomCode, Trigger<'static>)> {
        let logged = (self.rooms.iter())
            .flat_map(|(&code, it)| it.logs.values().filter_map(move |log| log.receipt(code)))
            .map(|(key, length)| (key.room, Trigger::Logged(key, length)));
        let stored = self.results().map(|record| (record.room, Trigger::Stored(record.key())));
        logged.chain(stored).collect()
    }

    /// Gives away half of its rooms, if it has two.
    pub fn halve(&mut self) -> Option<Batch> {
        let middle = *self.rooms.keys().nth((self.rooms.len() / 2).max(1))?;
        Some(Batch { rooms: self.rooms.split_off(&middle), lease: self.lease.clone() })
    }

    /// Gives away a part to be written after the rest, unless it is one record. Only if the fault
    /// lies in one of the two does a result part from its room's state.
    pub fn divide(&mut self) -> Option<Batch> {
        self.halve().or_else(|| {
            let (&code, writes) = self.rooms.iter_mut().next()?;
            Some(Batch { rooms: [(code, writes.divide()?)].into(), lease: self.lease.clone() })
        })
    }

    /// In the order in which they must be applied.
    pub fn into_writes(self) -> impl Iterator<Item = Write> {
        self.rooms.into_iter().flat_map(|(code, writes)| {
            let RoomWrites { closed, state, club, erased, chat, logs, events, results, .. } =
                writes;
            (closed.then_some(RoomChange::Closed).into_iter())
                .chain(state.map(RoomChange::State))
                .chain(club.map(RoomChange::Club))
                .chain(erased.into_iter().map(RoomChange::EraseWordsOf))
                .chain(chat.into_iter().map(RoomChange::Chat))
                .chain(logs.into_values().map(RoomChange::Log))
                .chain(events.into_values().map(RoomChange::Event))
                .map(move |change| Write::Room(code, change))
                .chain(results.into_iter().map(|record| Write::Result(Box::new(record))))
        })
    }
}

impl MatchRecord {
    pub(super) fn bytes(&self) -> usize {
        let rows = 4 + self.result.players.len() + self.netcode.each().count();
        self.log.len() + ROW_BYTES * rows + bytes_of(&self.texts)
    }
}

fn bytes_of(texts: &[PlayerText]) -> usize {
    texts.iter().map(|it| ROW_BYTES + it.text.len()).sum()
}

impl RoomWrites {
    pub(super) fn add(&mut self, change: RoomChange) {
        match change {
            RoomChange::State(state) => self.state = Some(state),
            RoomChange::Chat(line) => {
                if self.chat.len() == RECENT_CHAT_LINES {
                    self.chat.pop_front();
                }
                self.chat.push_back(line);
            }
            RoomChange::EraseWordsOf(player) => {
                self.chat.retain(|line| line.from != player);
                self.logs.values_mut().for_each(|log| log.texts.retain(|it| it.player != player));
                self.erased.insert(player);
            }
            RoomChange::Log(piece) => match self.logs.get_mut(&piece.match_id) {
                Some(log) => {
                    log.bytes.extend(piece.bytes);
                    log.texts.extend(piece.texts);
                    log.steps = piece.steps;
                }
                None => _ = self.logs.insert(piece.match_id.clone(), piece),
            },
            RoomChange::Event(record) => _ = self.events.insert(record.state.id.clone(), record),
            RoomChange::Club(change) => self.club = Some(change),
            RoomChange::Closed => {
                let club = self.club.take();
                let (results, events) = (take(&mut self.results), take(&mut self.events));
                *self = RoomWrites { closed: true, club, results, events, ..RoomWrites::default() };
            }
        }
    }

    pub(super) fn add_result(&mut self, record: MatchRecord) {
        // Its whole log is in it.
        self.logs.remove(&record.result.id);
        self.results.push(record);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.records() == 0
    }

    fn records(&self) -> usize {
        let single =
            [self.closed, self.state.is_some(), self.club.is_some(), !self.erased.is_empty()];
        let many = self.chat.len() + self.logs.len() + self.events.len() + self.results.len();
        single.into_iter().filter(|&is| is).count() + many
    }

    pub(super) fn bytes(&self) -> usize {
        let state = self.state.iter().map(|state| state.json.len());
        let chat = self.chat.iter().map(|line| ROW_BYTES + line.text.len());
        let logs = self.logs.values().map(|log| log.bytes.len() + bytes_of(&log.texts));
        let events = self.events.values().map(|it| 2 * ROW_BYTES * it.state.standings.len());
        let results = self.results.iter().map(MatchRecord::bytes);
        let club = self.club.iter().map(|change| match change {
            ClubChange::Saved(record) => 2 * record.state.len(),
            ClubChange::Deleted(_) => ROW_BYTES,
        });
        state.chain(club).chain(chat).chain(logs).chain(events).chain(results).sum()
    }

    fn divide(&mut self) -> Option<RoomWrites> {
        let mut part = RoomWrites::default();
        if self.records() < 2 {
            return None;
        } else if self.records() == self.chat.len() {
            part.chat = self.chat.split_off(self.chat.len() / 2);
        } else if self.records() == self.results.len() {
            part.results = self.results.split_off(self.results.len() / 2);
        } else if !self.chat.is_empty() {
            part.chat = take(&mut self.chat);
        } else if let Some((id, log)) = self.logs.pop_last() {
            part.logs.insert(id, log);
        } else if let Some((id, event)) = self.events.pop_last() {
            part.events.insert(id, event);
        } else if !self.erased.is_empty() {
            part.erased = take(&mut self.erased);
        } else if self.state.is_some() {
            (part.state, part.is_new) = (self.state.take(), self.is_new);
        } else if self.club.is_some() {
            // Results need their club to be there.
            (part.results, part.closed) = (take(&mut self.results), take(&mut self.closed));
        } else {
            part.closed = take(&mut self.closed);
        }
        Some(part)
    }
}
