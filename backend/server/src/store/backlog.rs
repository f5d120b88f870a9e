//! The writes that wait for the database. A room's are merged as they come, so however long the
//! database is away, a room takes no more room here than it does in memory.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use kickabout_protocol::ChatLine;

use super::MatchRecord;
use super::sql::{Statement, many_rows, sql};
use crate::effect::MatchKey;
use crate::identity::PlayerId;
use crate::room::{RECENT_CHAT_LINES, RoomCode};

/// Beyond this, further results are lost, and the log says so.
const MAX_RESULTS: usize = 32_768;

/// A room's old chat is deleted once in this many lines.
const TRIM_CHAT_EVERY: u64 = 25;

// Chat and logs go in only if their room is there: one row that someone deleted by hand must not
// make every later transaction fail.
const ADD_CHAT: &str = "INSERT INTO room_chat SELECT * FROM (VALUES {rows}) AS fresh
    WHERE EXISTS (SELECT 1 FROM rooms WHERE code = fresh.column1) ON CONFLICT DO NOTHING";
/// A piece with no bytes only moves `steps` on, and the next piece takes its place.
const ADD_LOGS: &str = "INSERT INTO room_logs SELECT * FROM (VALUES {rows}) AS fresh
    WHERE EXISTS (SELECT 1 FROM rooms WHERE code = fresh.column1)
    ON CONFLICT (room, match_id, position) DO UPDATE SET steps = excluded.steps, bytes = excluded.bytes";

pub enum Write {
    Room(RoomCode, RoomChange),
    /// Answered by `Event::Stored`.
    Result(Box<MatchRecord>),
}

pub enum RoomChange {
    /// The room's `SavedRoom`, as JSON.
    State(String),
    Chat(ChatLine),
    EraseChatOf(PlayerId),
    Log(LogPiece),
    Closed,
}

/// The next bytes of a running match's log.
pub struct LogPiece {
    pub match_id: String,
    pub position: usize,
    pub bytes: Vec<u8>,
    /// The ticks or actions that the log covers with this piece.
    pub steps: u64,
    /// Whether the match waits for `Event::Logged`.
    pub awaited: bool,
}

impl LogPiece {
    /// What `Event::Logged` says once this is written, if anyone waits for it.
    pub fn receipt(&self, room: RoomCode) -> Option<(MatchKey, usize)> {
        self.awaited.then(|| {
            (MatchKey { room, id: self.match_id.clone() }, self.position + self.bytes.len())
        })
    }
}

#[derive(Default)]
struct RoomWrites {
    /// The rest, if any, belongs to a new room with the same code.
    closed: bool,
    state: Option<String>,
    erased: BTreeSet<PlayerId>,
    chat: VecDeque<ChatLine>,
    log: Option<LogPiece>,
}

#[derive(Default)]
pub struct Backlog {
    rooms: BTreeMap<RoomCode, RoomWrites>,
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

    /// Of every room that it concerns, and of those that it may bring into being.
    pub(super) fn codes(&self) -> (Vec<String>, Vec<String>) {
        let with_state = self.rooms.iter().filter(|(_, writes)| writes.state.is_some());
        (
            self.rooms.keys().map(RoomCode::to_string).collect(),
            with_state.map(|(code, _)| code.to_string()).collect(),
        )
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

    /// For one transaction, so that a result and its room's state are never stored apart. They are
    /// safe to repeat.
    pub(super) fn statements(&self) -> Vec<Statement> {
        self.statements_without(&BTreeSet::new())
    }

    pub(super) fn statements_without(&self, left_out: &BTreeSet<RoomCode>) -> Vec<Statement> {
        let (mut statements, mut trims) = (Vec::new(), Vec::new());
        let (mut chat, mut logs) = (Vec::new(), Vec::new());
        for (code, writes) in self.rooms.iter().filter(|(code, _)| !left_out.contains(code)) {
            let code = &code.to_string();
            writes.add_statements(code, &mut statements);
            chat.extend(writes.chat.iter().map(|ChatLine { id, from, name, text, at }| {
                [
                    code.into(),
                    (*id as i64).into(),
                    from.into(),
                    name.into(),
                    text.into(),
                    (*at).into(),
                ]
            }));
            trims.extend(writes.trim_chat(code));
            logs.extend(writes.log.iter().map(|log| {
                let (position, steps) = (log.position as i64, log.steps as i64);
                [
                    code.into(),
                    (&log.match_id).into(),
                    position.into(),
                    steps.into(),
                    log.bytes[..].into(),
                ]
            }));
        }
        statements.extend(many_rows(ADD_CHAT, chat));
        statements.extend(trims);
        statements.extend(many_rows(ADD_LOGS, logs));
        for record in &self.results {
            statements.extend(record.statements());
            let pieces = sql("DELETE FROM room_logs WHERE room = $1 AND match_id = $2");
            statements.push(pieces.bind(record.room.to_string()).bind(&record.result.id));
        }
        statements
    }

    /// What `statements` would write, in the same order, for a store that has no SQL.
    #[cfg(test)]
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

    fn add_statements(&self, code: &str, out: &mut Vec<Statement>) {
        let about_room = |text| sql(text).bind(code);
        out.extend(self.closed.then(|| about_room("DELETE FROM rooms WHERE code = $1")));
        out.extend(self.state.iter().map(|state| {
            about_room("INSERT INTO rooms (code, state) VALUES ($1, $2) ON CONFLICT (code) DO UPDATE SET state = excluded.state").bind(state)
        }));
        out.extend(self.erased.iter().map(|player| {
            about_room("DELETE FROM room_chat WHERE room = $1 AND player_id = $2").bind(player)
        }));
    }

    fn trim_chat(&self, code: &str) -> Option<Statement> {
        self.chat.iter().any(|line| line.id % TRIM_CHAT_EVERY == 0).then(|| {
            // SQLite would plan the statement again each time for a bound OFFSET.
            sql(format!(
                "DELETE FROM room_chat WHERE room = $1 AND id < (
                     SELECT id FROM room_chat WHERE room = $1 ORDER BY id DESC LIMIT 1 OFFSET {})",
                RECENT_CHAT_LINES - 1
            ))
            .bind(code)
        })
    }
}
