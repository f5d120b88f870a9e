//! What is sent between shards and pods while a connection finds its way into a room.

use std::cmp::Reverse;
use std::net::IpAddr;

use kickabout_game::Game;
use kickabout_protocol::{Ref, Refusal};
use serde::{Deserialize, Serialize};

use crate::limits::{Address, ConnectionQuota, PendingGuess};
use crate::{ConnectionId, Person, PlayerId, RoomCode};

/// A `CREATE_ROOM`, `JOIN_ROOM` or `QUICK_PLAY` that has yet to be answered.
#[derive(Clone)]
pub struct JoinRequest {
    pub destination: Destination,
    pub(crate) role: Role,
    pub(crate) reference: Option<Ref>,
    may_create: bool,
}

impl JoinRequest {
    pub(crate) fn new(
        destination: Destination,
        role: Role,
        reference: Option<Ref>,
        may_create: bool,
    ) -> Result<JoinRequest, Refusal> {
        let request = JoinRequest { destination, role, reference, may_create };
        if matches!(destination, Destination::New(_)) {
            request.require_right_to_create()?;
        }
        Ok(request)
    }

    pub fn require_right_to_create(&self) -> Result<(), Refusal> {
        self.may_create.then_some(()).ok_or_else(Refusal::sign_in_to_create)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Player,
    Spectator,
    Screen,
}

impl Role {
    pub fn asked(spectate: Option<bool>, screen: Option<bool>) -> Role {
        match (spectate, screen) {
            (_, Some(true)) => Role::Screen,
            (Some(true), _) => Role::Spectator,
            _ => Role::Player,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Destination {
    New(Game),
    Existing(RoomCode),
    /// An open room, or else a new one.
    AnyOpen(Game),
}

/// What a shard or a pod has for one who asks for quick play. The greater is the better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Bid {
    pub need: Option<Need>,
    pub(crate) has_space: bool,
}

/// How much an open room needs one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Need {
    pub(crate) has_company: bool,
    pub(crate) is_between_matches: bool,
    pub(crate) people: Reverse<u32>,
}

/// From one shard to another, about one connection.
pub struct ShardMessage {
    pub connection: ConnectionId,
    pub(crate) request: JoinRequest,
    pub(crate) step: Step,
}

pub(crate) enum Step {
    /// Goes round all shards from the first, and keeps the best bid and its shard.
    Canvass {
        home: usize,
        player: PlayerId,
        best: (Bid, Reverse<usize>),
    },
    Choose(usize),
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

/// The search for a pod that can meet a request, or for a club that is asleep.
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
