//! The plain data that goes to the store, and comes back from it.

mod backlog;
mod batch;
mod figures;

use std::collections::BTreeMap;

use kickabout_game::{Game, Judging, PlayerText, Setup};
use kickabout_protocol::{ChatLine, EventState, MatchOver};
use serde::{Deserialize, Serialize};

pub use self::backlog::Backlog;
pub use self::batch::{Batch, RoomWrites};
pub use self::figures::{FIGURES, Means, NetcodeFigures};
use crate::abilities::Abilities;
use crate::club::Club;
use crate::{Person, PlayerId, RoomCode};

/// How much chat a room keeps.
pub const RECENT_CHAT_LINES: usize = 100;

/// Where an answer from outside the shard must go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchKey {
    pub room: RoomCode,
    pub id: String,
}

pub enum Write {
    Room(RoomCode, RoomChange),
    /// Answered by `Trigger::Stored`.
    Result(Box<MatchRecord>),
}

pub enum RoomChange {
    State(SavedState),
    Chat(ChatLine),
    /// Their chat, and their text in running matches.
    EraseWordsOf(PlayerId),
    Log(LogPiece),
    /// It outlasts the room.
    Event(Box<EventRecord>),
    /// So does this.
    Club(ClubChange),
    Closed,
}

/// The next bytes of a running match's log.
pub struct LogPiece {
    pub match_id: String,
    pub position: usize,
    pub bytes: Vec<u8>,
    /// The ticks or actions that the log covers with this piece.
    pub steps: u64,
    /// What players wrote in those steps.
    pub texts: Vec<PlayerText>,
    /// Whether the match waits for `Trigger::Logged`.
    pub awaited: bool,
}

impl LogPiece {
    /// What `Trigger::Logged` says once this is written, if anyone waits for it.
    pub fn receipt(&self, room: RoomCode) -> Option<(MatchKey, usize)> {
        self.awaited.then(|| {
            (MatchKey { room, id: self.match_id.clone() }, self.position + self.bytes.len())
        })
    }
}

pub struct SavedState {
    /// A `SavedRoom`.
    pub json: String,
    /// What a pod must be able to run in order to take the room.
    pub needs: Abilities,
}

pub enum ClubChange {
    Saved(Box<ClubRecord>),
    /// With its id.
    Deleted(String),
}

pub struct ClubRecord {
    pub club: Club,
    pub barred: Vec<Person>,
    /// A `SavedRoom` with nobody in it.
    pub state: String,
    pub used_at: i64,
}

/// Where a match stands in a club's history.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ClubMatch {
    /// Its id.
    pub club: String,
    pub season: u32,
    /// The order in which its matches are rated.
    pub place: i64,
}

pub struct EventRecord {
    /// Its club's id.
    pub club: Option<String>,
    pub state: EventState,
    pub started_at: i64,
    pub changed_at: i64,
}

/// A result, with all that it takes to replay it.
pub struct MatchRecord {
    pub result: MatchOver,
    pub room: RoomCode,
    pub event: Option<String>,
    pub club: Option<ClubMatch>,
    pub started_at: i64,
    pub ended_at: i64,
    /// By a steady clock, and without pauses.
    pub played_ms: i64,
    /// A bot or a program had a seat, or a bot came first in a person's.
    pub has_bots: bool,
    pub game: Game,
    pub judging: Judging,
    pub setup: Setup,
    pub state_hash: u64,
    pub log: Vec<u8>,
    pub texts: Vec<PlayerText>,
    pub netcode: NetcodeFigures,
}

impl MatchRecord {
    pub fn key(&self) -> MatchKey {
        MatchKey { room: self.room, id: self.result.id.clone() }
    }
}

/// A room as another process left it.
#[derive(Clone, Default)]
pub struct StoredRoom {
    /// A `SavedRoom`, as JSON.
    pub state: String,
    pub chat: Vec<ChatLine>,
    /// By match.
    pub logs: BTreeMap<String, StoredLog>,
}

/// A running match's log so far.
#[derive(Clone, Default)]
pub struct StoredLog {
    pub bytes: Vec<u8>,
    /// The ticks or actions that it covers.
    pub steps: u64,
    /// By rising index.
    pub texts: Vec<PlayerText>,
}
