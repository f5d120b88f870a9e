//! The writes that wait for the database. A room's are merged as they come, so however long the
//! database is away, a room takes no more room here than it does in memory.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use kickabout_protocol::ChatLine;

use super::{LogPiece, MatchKey, MatchRecord, RECENT_CHAT_LINES, RoomChange, SavedState, Write};
use crate::{PlayerId, RoomCode};

/// Beyond this, further results are lost, and the log says so.
const MAX_RESULTS: usize = 32_768;

#[derive(Default)]
pub struct RoomWrites {
    /// The rest, if any, belongs to a new room with the same code.
    pub closed: bool,
    pub state: Option<SavedState>,
    pub erased: BTreeSet<PlayerId>,
    pub chat: VecDeque<ChatLine>,
    pub log: Option<LogPiece>,
}

#[derive(Default)]
pub struct Backlog {
    pub rooms: BTreeMap<RoomCode, RoomWrites>,
    pub results: Vec<MatchRecord>,
    /// It holds more than chat and realtime logs, which nobody waits for and which never stop coming.
    pub urgent: bool,
    /// Among pods, the lease under which these writes were made. They count only while it lasts.
    pub lease: Option<String>,
}

impl Backlog {
    pub fn under(lease: Option<String>) -> Backlog {
        Backlog { lease, ..Backlog::default() }
    }

    pub fn take(&mut self) -> Backlog {
        std::mem::replace(self, Backlog::under(self.lease.clone()))
    }

    pub fn is_empty(&self) -> bool {
        self.rooms.is_empty() && self.results.is_empty()
    }

    /// The rooms and the results that wait.
    pub fn len(&self) -> usize {
        self.rooms.len() + self.results.len()
    }

    pub fn add(&mut self, write: Write) {
        self.urgent |= !matches!(
            write,
            Write::Room(_, RoomChange::Chat(_) | RoomChange::Log(LogPiece { awaited: false, .. }))
        );
        match write {
            Write::Room(code, change) => self.rooms.entry(code).or_default().add(change),
            Write::Result(record) if self.results.len() < MAX_RESULTS => self.results.push(*record),
            Write::Result(record) => {
                tracing::error!(
                    id = record.result.id,
                    "too many results wait for the database, so one is lost"
                );
            }
        }
    }

    pub fn receipts(&self) -> impl Iterator<Item = (MatchKey, usize)> {
        self.rooms.iter().filter_map(|(&code, writes)| writes.log.as_ref()?.receipt(code))
    }

    /// In the order in which they must be applied.
    pub fn into_writes(self) -> impl Iterator<Item = Write> {
        let rooms = self.rooms.into_iter().flat_map(|(code, writes)| {
            let RoomWrites { closed, state, erased, chat, log } = writes;
            (closed.then_some(RoomChange::Closed).into_iter())
                .chain(state.map(RoomChange::State))
                .chain(erased.into_iter().map(RoomChange::EraseChatOf))
                .chain(chat.into_iter().map(RoomChange::Chat))
                .chain(log.map(RoomChange::Log))
                .map(move |change| Write::Room(code, change))
        });
        rooms.chain(self.results.into_iter().map(|record| Write::Result(Box::new(record))))
    }
}

impl RoomWrites {
    fn add(&mut self, change: RoomChange) {
        match change {
            RoomChange::State(state) => self.state = Some(state),
            RoomChange::Chat(line) => {
                if self.chat.len() == RECENT_CHAT_LINES {
                    self.chat.pop_front();
                }
                self.chat.push_back(line);
            }
            RoomChange::EraseChatOf(player) => {
                self.chat.retain(|line| line.from != player);
                self.erased.insert(player);
            }
            RoomChange::Log(piece) => match &mut self.log {
                Some(log) if log.match_id == piece.match_id => {
                    log.bytes.extend(piece.bytes);
                    log.steps = piece.steps;
                }
                // An earlier match has ended, and its whole log is in its result.
                log => *log = Some(piece),
            },
            RoomChange::Closed => *self = RoomWrites { closed: true, ..RoomWrites::default() },
        }
    }
}
