//! Among many pods, a connection whose room is on another is joined to a socket to that pod, a hop,
//! and their frames pass through unread.

use std::collections::BTreeMap;
use std::net::IpAddr;

use bytes::Bytes;
use kickabout_protocol::{ClientMessage, ErrorCode, Refusal, encode};

use super::moving::{Errand, Goal};
use super::{Connection, Shard};
use crate::effect::{ConnectionId, Context, Effect};
use crate::limits::{Address, Guess, Limit, Pass};
use crate::room::{Person, RoomCode};
use crate::store::StoredRoom;

/// A relayed client that goes on to a room on a third pod is relayed again. After this many times it
/// must reconnect.
const MAX_HOPS: u8 = 4;
const MESSAGEPACK_BIN_8: &u8 = &0xc4;
const MESSAGEPACK_BIN_16: &u8 = &0xc5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The database can have no other server.
    Alone,
    Member,
    /// Without a lease, it may have no room.
    Deposed,
}

/// An errand that another pod may have to do.
pub struct Quest {
    pub shard: usize,
    pub connection: ConnectionId,
    pub errand: Errand,
    pub person: Person,
    pub address: Option<IpAddr>,
    pub hops: u8,
    /// Their address has guessed too many codes, so it must learn of no room that they are not in.
    pub members_only: bool,
    _guess: Option<Guess>,
}

/// The hop that was opened, or `None` if the errand is this pod's after all.
pub type Found<Hop> = Result<Option<Hop>, Refusal>;

/// What one shard can take.
pub struct Space {
    rooms: usize,
    max_rooms: usize,
    has_time: bool,
}

impl Space {
    /// Whether a pod with these shards can take another room.
    pub fn is_left(shards: &[Space]) -> bool {
        let rooms: usize = shards.iter().map(|space| space.rooms).sum();
        shards.iter().any(|space| space.has_time && rooms < space.max_rooms)
    }
}

impl Shard {
    pub fn has_room(&self, code: RoomCode) -> bool {
        self.rooms.get(code).is_some()
    }

    pub fn space(&self) -> Space {
        let has_time = self.standing != Standing::Deposed && self.load.has_time();
        Space { rooms: self.rooms.len(), max_rooms: self.settings.max_rooms, has_time }
    }

    /// A connection that was between shards can be here after all others were sent away.
    pub(super) fn require_lease(&self) -> Result<(), Refusal> {
        let refusal = || ErrorCode::Unavailable.because("The server is not ready. Try again.");
        (self.standing != Standing::Deposed).then_some(()).ok_or_else(refusal)
    }

    pub fn take_over(&mut self, rooms: &BTreeMap<String, StoredRoom>, cx: &mut Context) {
        if self.standing == Standing::Member {
            let banned = std::mem::take(&mut self.banned);
            self.restore(rooms, banned, cx);
        }
    }

    /// Its rooms are another's now, so nothing is saved. Everyone reconnects, and finds them there.
    pub fn step_down(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.standing, Standing::Deposed) != Standing::Deposed {
            self.rooms.forget_all();
            self.strangers.clear();
            let mut ids: Vec<_> = self.connections.drain().map(|(id, _)| id).collect();
            ids.sort();
            cx.effects.extend(ids.into_iter().map(Effect::SendAway));
        }
    }

    /// The other end of a hop, for someone who has said `HELLO` to another pod.
    pub(super) fn introduce(&mut self, id: ConnectionId, guest: Guest, cx: &mut Context) {
        if self.banned.contains(&guest.person.id) {
            cx.refuse(id, super::admin::banned());
            return cx.effects.push(Effect::Close(id));
        }
        self.connections.insert(id, guest.into());
    }

    /// Whether someone whom another pod would relay can enter. Asked first, so that a refusal leaves
    /// them in their last room.
    pub fn vouch(&self, code: RoomCode, player: &str, members_only: bool) -> Result<(), Refusal> {
        let room = self.rooms.get(code).ok_or_else(RoomCode::unknown)?;
        if members_only && !room.has_member(player) {
            return Err(ErrorCode::RateLimited.because("Too many wrong codes."));
        }
        room.admit(player)
    }

    /// Sets off on a quest if the errand may be another pod's, and gives whether it did.
    pub(super) fn seek(
        &mut self,
        id: ConnectionId,
        errand: Errand,
        cx: &mut Context,
    ) -> Result<bool, Refusal> {
        if self.standing == Standing::Alone || !self.may_be_elsewhere(id, errand.goal) {
            return Ok(false);
        }
        let (person, shard, now_ms) = (self.person(id)?.clone(), self.index(), cx.now.ms);
        let asker = self.address_of(id);
        // It costs a query, or a request to another pod.
        asker.map(|asker| asker.spend(Limit::Requests, now_ms)).transpose()?;
        let guess = asker.map(|asker| asker.reserve_guess(now_ms));
        let (members_only, _guess) = (matches!(guess, Some(None)), guess.flatten());
        let address = asker.and_then(Address::network);
        let Some(Connection { hops, knocking, .. }) = self.connections.get_mut(&id) else {
            return Ok(false);
        };
        *knocking = true;
        let hops = *hops;
        let quest =
            Quest { shard, connection: id, errand, person, address, hops, members_only, _guess };
        cx.effects.push(Effect::Seek(Box::new(quest)));
        Ok(true)
    }

    fn may_be_elsewhere(&self, id: ConnectionId, goal: Goal) -> bool {
        match goal {
            Goal::Join(code) => !self.has_room(code),
            Goal::Create(_) => {
                let ours = |refusal: Refusal| refusal.code != ErrorCode::TooMany;
                self.load.relief().is_none()
                    && self.admit_room(self.address_of(id)).is_err_and(ours)
            }
        }
    }

    pub(super) fn end_quest(&mut self, quest: Quest, found: Found<ConnectionId>, cx: &mut Context) {
        let Quest { connection: id, errand, members_only, _guess: guess, .. } = quest;
        drop(guess);
        let Some(connection) = self.connections.get_mut(&id) else {
            return cx.effects.extend(found.ok().flatten().map(Effect::SendAway));
        };
        connection.knocking = false;
        let found = match (found, errand.goal, self.address_of(id)) {
            // The room may exist, whatever guesses have come back since.
            (Ok(None), Goal::Join(code), Some(asker)) if members_only && !self.has_room(code) => {
                Err(asker.limits().refuse(Limit::WrongCodes))
            }
            (found, ..) => found,
        };
        let result = match found {
            Ok(Some(hop)) => return self.relay(id, hop, errand, cx),
            Ok(None) => self.set_out_on_this_pod(id, errand, cx),
            Err(refusal) => Err(refusal),
        };
        if let Err(refusal) = result {
            cx.refuse(id, refusal);
        }
    }

    fn relay(&mut self, id: ConnectionId, hop: ConnectionId, errand: Errand, cx: &mut Context) {
        let Some(connection) = self.connections.get_mut(&id) else { return };
        // From here on the other pod knows who this is, and hears of bans and announcements.
        let (person, last) = (connection.person.take(), connection.room.take());
        connection.relay = Some(hop);
        let goes_on = person.is_some() && connection.hops < MAX_HOPS;
        self.connections.insert(hop, Connection { relay: Some(id), ..Connection::default() });
        if let Some(last) = last {
            self.rooms.update(last, cx, |room, cx| room.leave(id, cx));
        }
        if !goes_on {
            self.forget(hop, cx);
            return cx.effects.push(Effect::SendAway(hop));
        }
        let spectate = errand.spectate;
        let message = match errand.goal {
            Goal::Create(game) => ClientMessage::CreateRoom { game: game.id().into(), spectate },
            Goal::Join(code) => ClientMessage::JoinRoom { room: code.to_string(), spectate },
        };
        cx.effects.push(Effect::Send(hop, encode(&message).into()));
    }

    /// Gives whether the frame belongs to a relay.
    pub(super) fn pass_on(&self, from: ConnectionId, frame: &[u8], cx: &mut Context) -> bool {
        let known = (self.standing != Standing::Alone).then(|| self.connections.get(&from));
        let Some(to) = known.flatten().and_then(|known| known.relay) else { return false };
        // A client that falls behind must skip snapshots here too.
        let send = if matches!(frame.first(), Some(MESSAGEPACK_BIN_8 | MESSAGEPACK_BIN_16)) {
            Effect::SendSnapshot
        } else {
            Effect::Send
        };
        cx.effects.push(send(to, Bytes::copy_from_slice(frame)));
        true
    }
}

/// Someone who comes from another shard, or whom another pod relays.
pub struct Guest {
    pub person: Person,
    pub pass: Option<Pass>,
    pub hops: u8,
}

impl From<Guest> for Connection {
    fn from(Guest { person, pass, hops }: Guest) -> Connection {
        Connection { person: Some(person), pass, hops, ..Connection::default() }
    }
}
