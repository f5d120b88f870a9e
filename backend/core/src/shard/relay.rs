//! Among many pods, a connection whose room is on another is joined to a socket to that pod, a hop,
//! and their frames pass through unread.

use bytes::Bytes;
use kickabout_protocol::{ClientMessage, ErrorCode, Refusal, encode_with_ref};

use super::{Connection, Shard};
use crate::effect::{Context, Effect};
use crate::joining::{Destination, JoinRequest, LookupResult, Newcomer, Role, RoomLookup};
use crate::limits::{Address, Limit};
use crate::{ConnectionId, RoomCode};

/// A relayed client that goes on to a room on a third pod is relayed again. After this many times it
/// must reconnect.
const MAX_HOPS: u8 = 4;
const MESSAGEPACK_BIN_8: &u8 = &0xc4;
const MESSAGEPACK_BIN_16: &u8 = &0xc5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeaseState {
    /// The database can have no other server.
    NotNeeded,
    Held,
    /// Without a lease, it may have no room.
    Lost,
}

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
        let has_time = self.lease != LeaseState::Lost && self.load.has_time();
        Space { rooms: self.rooms.len(), max_rooms: self.settings.max_rooms, has_time }
    }

    /// A connection that was between shards can be here after all others were sent away.
    pub(super) fn require_lease(&self) -> Result<(), Refusal> {
        (self.lease != LeaseState::Lost).then_some(()).ok_or_else(Refusal::not_ready)
    }

    /// With its lease its rooms are lost, so nothing is saved. Everyone reconnects, and finds them.
    pub(super) fn set_lease(&mut self, lease: LeaseState, cx: &mut Context) {
        if std::mem::replace(&mut self.lease, lease) != lease && lease == LeaseState::Lost {
            self.rooms.forget_all();
            self.awaiting_hello.clear();
            let mut ids: Vec<_> = self.connections.drain().map(|(id, _)| id).collect();
            ids.sort();
            cx.effects.extend(ids.into_iter().map(Effect::SendAway));
        }
    }

    pub(super) fn introduce(&mut self, id: ConnectionId, newcomer: Newcomer, cx: &mut Context) {
        if self.banned.contains(&newcomer.person.id) {
            cx.tell(id, Refusal::banned());
            return cx.effects.push(Effect::Close(id));
        }
        self.connections.insert(id, newcomer.into());
    }

    /// Whether someone whom another pod would relay can enter. Asked first, so that a refusal leaves
    /// them in their last room.
    pub fn vouch(&self, code: RoomCode, player: &str, members_only: bool) -> Result<(), Refusal> {
        let room = self.rooms.get(code).ok_or_else(Refusal::unknown_room)?;
        if members_only && !room.has_member(player) {
            return Err(Refusal::members_only());
        }
        room.admit(player)
    }

    pub(super) fn start_lookup(
        &mut self,
        id: ConnectionId,
        request: JoinRequest,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let (person, shard, now_ms) = (self.person(id)?.clone(), self.index(), cx.now.ms);
        let asker = self.address_of(id);
        // It costs a query, or a request to another pod.
        asker.map(|asker| asker.spend(Limit::Requests, now_ms)).transpose()?;
        let guess = asker.map(|asker| asker.reserve_guess(now_ms));
        let (members_only, guess) = (matches!(guess, Some(None)), guess.flatten());
        let address = asker.and_then(Address::network);
        let Some(Connection { hops, waiting, .. }) = self.connections.get_mut(&id) else {
            return Ok(());
        };
        *waiting = true;
        let hops = *hops;
        let lookup = RoomLookup {
            shard,
            connection: id,
            request,
            person,
            address,
            hops,
            members_only,
            guess,
        };
        cx.effects.push(Effect::LookUp(Box::new(lookup)));
        // The answer is owed once the lookup ends.
        cx.reference = None;
        Ok(())
    }

    /// Whether the room may be on another pod, or a club that is asleep.
    pub(super) fn needs_lookup(&self, id: ConnectionId, destination: Destination) -> bool {
        match destination {
            Destination::Existing(code) => !self.has_room(code),
            _ if self.lease == LeaseState::NotNeeded => false,
            // A pod that has just relayed them here has chosen this one.
            Destination::AnyOpen(_) => {
                self.connections.get(&id).is_some_and(|it| it.hops == 0 || it.room.is_some())
            }
            Destination::New(_) => {
                let ours = |refusal: Refusal| refusal.code != ErrorCode::TooMany;
                self.load.relief().is_none()
                    && self.admit_room(self.address_of(id)).is_err_and(ours)
            }
        }
    }

    pub(super) fn end_lookup(
        &mut self,
        lookup: RoomLookup,
        found: LookupResult<ConnectionId>,
        cx: &mut Context,
    ) {
        let RoomLookup { connection: id, request, members_only, guess, .. } = lookup;
        drop(guess);
        let Some(connection) = self.connections.get_mut(&id) else {
            return cx.effects.extend(found.ok().flatten().map(Effect::SendAway));
        };
        connection.waiting = false;
        cx.reference.clone_from(&request.reference);
        let found = match (found, request.destination, self.address_of(id)) {
            // The room may exist, whatever guesses have come back since.
            (Ok(None), Destination::Existing(code), Some(asker))
                if members_only && !self.has_room(code) =>
            {
                Err(asker.limits().refuse(Limit::WrongCodes))
            }
            (found, ..) => found,
        };
        let result = match found {
            Ok(Some(hop)) => return self.relay(id, hop, request, cx),
            Ok(None) => self.join_on_this_pod(id, request, cx),
            Err(refusal) => Err(refusal),
        };
        cx.answer(id, result);
    }

    fn relay(
        &mut self,
        id: ConnectionId,
        hop: ConnectionId,
        request: JoinRequest,
        cx: &mut Context,
    ) {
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
        // To a pod that knows no screens, one is at least a spectator.
        let spectate = Some(request.role != Role::Player);
        let message = match request.destination {
            Destination::New(game) => {
                ClientMessage::CreateRoom { game: game.id().into(), spectate }
            }
            Destination::Existing(code) => ClientMessage::JoinRoom {
                room: code.to_string(),
                spectate,
                screen: Some(request.role == Role::Screen),
            },
            Destination::AnyOpen(game) => ClientMessage::QuickPlay { game: game.id().into() },
        };
        cx.effects
            .push(Effect::Send(hop, encode_with_ref(&message, request.reference.as_ref()).into()));
    }

    /// The client is closed as refused too, since one that is sent away comes straight back.
    pub(super) fn pass_refusal_on(&mut self, hop: ConnectionId, cx: &mut Context) {
        if let Some(client) = self.connections.get_mut(&hop).and_then(|known| known.relay.take()) {
            self.connections.remove(&client);
            cx.effects.push(Effect::Close(client));
        }
    }

    /// Gives whether the frame belongs to a relay.
    pub(super) fn pass_on(&self, from: ConnectionId, frame: &[u8], cx: &mut Context) -> bool {
        let known = (self.lease != LeaseState::NotNeeded).then(|| self.connections.get(&from));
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

impl From<Newcomer> for Connection {
    fn from(Newcomer { person, quota, hops }: Newcomer) -> Connection {
        Connection { person: Some(person), quota, hops, ..Connection::default() }
    }
}
