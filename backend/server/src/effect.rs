//! How the shard and its rooms, which do no I/O, see and act on the world.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};

use bytes::Bytes;
use kickabout_games::Seed;
use kickabout_protocol::{Refusal, ServerMessage, encode};

use crate::room::RoomCode;
use crate::shard::{Letter, Quest};
use crate::store::{RoomChange, Write};

/// One WebSocket, with its data channel if it has one. Never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ConnectionId(pub u64);

impl ConnectionId {
    pub fn next() -> ConnectionId {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        ConnectionId(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// A steady clock, for ticks and deadlines.
    pub ms: f64,
    /// The wall clock, which may jump, for what people read.
    pub utc_ms: i64,
}

/// Where an answer from outside the shard must go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchKey {
    pub room: RoomCode,
    pub id: String,
}

/// A bot's search, too slow for the tick. Only the driver that asked knows the result's type.
pub type Search = Box<dyn FnOnce() -> Thought + Send>;
pub type Thought = Box<dyn std::any::Any + Send>;

/// The thought of a search that panicked.
pub struct FailedSearch;

pub enum Effect {
    /// On the WebSocket.
    Send(ConnectionId, Bytes),
    /// On the data channel.
    SendDatagram(ConnectionId, Bytes),
    /// On whichever of the two works. It may be dropped.
    SendSnapshot(ConnectionId, Bytes),
    /// The shard has told the client why, and has forgotten the connection.
    Close(ConnectionId),
    /// The shard has forgotten the connection, and the client should come again.
    SendAway(ConnectionId),
    Store(Write),
    /// Answered by `Event::Thought`.
    Think(MatchKey, Search),
    /// To another shard, where it is an `Event::Letter`.
    Post(usize, Box<Letter>),
    /// Among pods. Answered by `Event::Found`.
    Seek(Box<Quest>),
}

/// The operating system's randomness, or a seeded stand-in.
pub type Entropy = Box<dyn FnMut() -> Seed + Send>;

/// What the handling of one event has to work with.
pub struct Context<'a> {
    pub now: Now,
    pub effects: &'a mut Vec<Effect>,
    pub entropy: &'a mut Entropy,
}

impl Context<'_> {
    pub fn send(&mut self, to: ConnectionId, message: &ServerMessage) {
        self.broadcast([to], message);
    }

    pub fn refuse(&mut self, to: ConnectionId, refusal: Refusal) {
        self.send(to, &ServerMessage::Error(refusal));
    }

    pub fn broadcast(
        &mut self,
        to: impl IntoIterator<Item = ConnectionId>,
        message: &ServerMessage,
    ) {
        let frame = Bytes::from(encode(message));
        self.effects.extend(to.into_iter().map(|to| Effect::Send(to, frame.clone())));
    }

    pub fn save(&mut self, room: RoomCode, change: RoomChange) {
        self.effects.push(Effect::Store(Write::Room(room, change)));
    }

    pub fn think<T: Send + 'static>(
        &mut self,
        key: &MatchKey,
        search: impl FnOnce() -> T + Send + 'static,
    ) {
        let guarded = || match catch_unwind(AssertUnwindSafe(search)) {
            Ok(thought) => Box::new(thought) as Thought,
            Err(_) => Box::new(FailedSearch),
        };
        self.effects.push(Effect::Think(key.clone(), Box::new(guarded)));
    }

    pub fn seed(&mut self) -> Seed {
        (self.entropy)()
    }

    /// An id that cannot be guessed.
    pub fn random_id(&mut self) -> String {
        hex::encode(&self.seed()[..12])
    }
}
