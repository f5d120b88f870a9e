//! What is sent between shards and pods while a connection finds its way into a room.

use std::net::IpAddr;

use kickabout_game::Game;
use kickabout_protocol::{Ref, Refusal};

use crate::limits::{Address, ConnectionQuota, PendingGuess};
use crate::{ConnectionId, Person, PlayerId, RoomCode};

/// A `CREATE_ROOM` or a `JOIN_ROOM` that has yet to be answered.
#[derive(Clone)]
pub struct JoinRequest {
    pub destination: Destination,
    pub(crate) spectate: Option<bool>,
    pub(crate) reference: Option<Ref>,
}

#[derive(Clone, Copy)]
pub enum Destination {
    New(Game),
    Existing(RoomCode),
}

/// From one shard to another, about one connection.
pub struct ShardMessage {
    pub connection: ConnectionId,
    pub(crate) request: JoinRequest,
    pub(crate) step: Step,
}

pub(crate) enum Step {
    /// A connection leaves its room only for one that takes it, so it asks first.
    Ask {
        home: usize,
        player: PlayerId,
        address: Option<Address>,
    },
    Answer {
        from: usize,
        verdict: Result<(), Refusal>,
    },
    Move(Newcomer),
}

impl ShardMessage {
    pub fn moves_connection(&self) -> bool {
        matches!(self.step, Step::Move(..))
    }
}

/// Someone who comes from another shard, or whom another pod relays.
pub struct Newcomer {
    pub person: Person,
    pub quota: Option<ConnectionQuota>,
    pub hops: u8,
}

/// The search for a pod that can meet a request.
pub struct RoomLookup {
    pub shard: usize,
    pub connection: ConnectionId,
    pub request: JoinRequest,
    pub person: Person,
    pub address: Option<IpAddr>,
    pub hops: u8,
    /// Their address has guessed too many codes, so it must learn of no room that they are not in.
    pub members_only: bool,
    pub(crate) guess: Option<PendingGuess>,
}

/// The hop that was opened to that pod, or `None` if the request is this pod's after all.
pub type LookupResult<Hop> = Result<Option<Hop>, Refusal>;
