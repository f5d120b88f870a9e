//! How a shard and its rooms, which do no I/O, see and act on the world.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use bytes::Bytes;
use kickabout_game::Seed;
use kickabout_protocol::{Ref, Refusal, ServerMessage, encode, encode_with_ref};

use crate::joining::{RoomLookup, ShardMessage};
use crate::records::{MatchKey, RoomChange, Write};
use crate::{ConnectionId, RoomCode};

#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// A steady clock, for ticks and deadlines.
    pub ms: f64,
    /// The wall clock, which may jump, for what people read.
    pub utc_ms: i64,
}

/// A bot's search, too slow for the tick.
pub type Search = Box<dyn FnOnce() -> SearchResult + Send>;
/// Only the driver that asked knows its type. `None` if the search panicked.
pub type SearchResult = Option<Box<dyn Any + Send>>;

pub enum Effect {
    /// On the WebSocket.
    Send(ConnectionId, Bytes),
    /// Over UDP.
    SendDatagram(ConnectionId, Bytes),
    /// On whichever of the two works. It may be dropped.
    SendSnapshot(ConnectionId, Bytes),
    /// The shard has told the client why, and has forgotten the connection.
    Close(ConnectionId),
    /// The shard has forgotten the connection, and the client should come again.
    SendAway(ConnectionId),
    /// The shard listens to the connection again.
    Resume(ConnectionId),
    Store(Write),
    /// Answered by `Trigger::Searched`.
    Search(MatchKey, Search),
    /// To another shard, where it is a `Trigger::Message`.
    Post(usize, Box<ShardMessage>),
    /// Among pods. Answered by `Trigger::LookedUp`.
    LookUp(Box<RoomLookup>),
    /// The limit of this name has refused something.
    CountRefusal(&'static str),
}

/// The operating system's randomness, or a seeded stand-in.
pub type Entropy = dyn FnMut() -> Seed + Send;

/// What the handling of one trigger has to work with.
pub struct Context<'a> {
    pub(crate) now: Now,
    pub(crate) effects: &'a mut Vec<Effect>,
    entropy: &'a mut Entropy,
    /// Of the message being handled, until that has been answered.
    pub(crate) reference: Option<Ref>,
}

impl<'a> Context<'a> {
    pub fn new(now: Now, effects: &'a mut Vec<Effect>, entropy: &'a mut Entropy) -> Self {
        Context { now, effects, entropy, reference: None }
    }

    pub(crate) fn send(&mut self, to: ConnectionId, message: &ServerMessage) {
        self.broadcast([to], message);
    }

    pub(crate) fn broadcast(
        &mut self,
        to: impl IntoIterator<Item = ConnectionId>,
        message: &ServerMessage,
    ) {
        let frame = Bytes::from(encode(message));
        self.effects.extend(to.into_iter().map(|to| Effect::Send(to, frame.clone())));
    }

    /// An `ERROR` that answers no message.
    pub(crate) fn tell(&mut self, to: ConnectionId, refusal: Refusal) {
        self.effects.extend(refusal.limit.map(Effect::CountRefusal));
        self.send(to, &ServerMessage::Error(refusal));
    }

    /// Answers the message being handled. Success is told once, and only to one who gave a `ref`.
    pub(crate) fn answer(&mut self, to: ConnectionId, result: Result<(), Refusal>) {
        let (reference, message) = match (self.reference.take(), result) {
            (None, Ok(())) => return,
            (reference, Ok(())) => (reference, ServerMessage::Ok),
            (reference, Err(refusal)) => {
                self.effects.extend(refusal.limit.map(Effect::CountRefusal));
                (reference, ServerMessage::Error(refusal))
            }
        };
        self.effects.push(Effect::Send(to, encode_with_ref(&message, reference.as_ref()).into()));
    }

    pub(crate) fn save(&mut self, room: RoomCode, change: RoomChange) {
        self.effects.push(Effect::Store(Write::Room(room, change)));
    }

    pub(crate) fn search<T: Send + 'static>(
        &mut self,
        key: &MatchKey,
        search: impl FnOnce() -> T + Send + 'static,
    ) {
        let guarded = || Some(Box::new(catch_unwind(AssertUnwindSafe(search)).ok()?) as _);
        self.effects.push(Effect::Search(key.clone(), Box::new(guarded)));
    }

    pub(crate) fn seed(&mut self) -> Seed {
        (self.entropy)()
    }

    /// An id that cannot be guessed.
    pub(crate) fn random_id(&mut self) -> String {
        hex::encode(&self.seed()[..12])
    }
}
