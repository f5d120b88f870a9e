//! The dispatcher. Frames from both transports become one kind of message, which is answered here
//! or passed to the sender's room.

use kickabout_game::Game;
use kickabout_protocol::{
    ClientMessage, Frame, MAX_CLIENT_FRAME_BYTES, Refusal, ServerMessage, TransportKind, decode,
    decode_ref, encode,
};

use super::Shard;
use super::hello::Hello;
use crate::effect::{Context, Effect, Now};
use crate::joining::{Destination, JoinRequest, Role};
use crate::limits::{Address, Fixed, Reservation};
use crate::room::Room;
use crate::{ConnectionId, Person, RoomCode, text};

const CODE_TRIES_A_SHARD: usize = 32;

impl Shard {
    pub(super) fn dispatch(
        &mut self,
        from: ConnectionId,
        transport: TransportKind,
        bytes: &[u8],
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        if bytes.len() > MAX_CLIENT_FRAME_BYTES {
            return Err(Fixed::Frame.count(Refusal::frame_too_large(MAX_CLIENT_FRAME_BYTES)));
        }
        cx.reference = decode_ref(bytes)?;
        let message = match decode(bytes)? {
            Frame::Message(message) => message,
            Frame::Realtime(payload) => {
                // Clients aim by when their inputs arrived, which is not when they were read.
                let arrived = Now { ms: cx.now.ms - self.read_delay_ms, ..cx.now };
                // Inputs are still in flight when a match ends, so one without a match is no fault.
                let Some(code) = self.room_of(from) else { return Ok(()) };
                let read = self.rooms.touch(code, cx, |room, _| room.input(from, payload, arrived));
                return read.unwrap_or(Ok(()));
            }
        };
        self.count_command(from, &message, cx)?;
        match message {
            ClientMessage::Ping { t } => {
                let pong = encode(&ServerMessage::Pong { t, server_time: cx.now.ms }).into();
                cx.effects.push(match transport {
                    TransportKind::WebSocket => Effect::Send(from, pong),
                    TransportKind::Udp => Effect::SendDatagram(from, pong),
                });
                Ok(())
            }
            ClientMessage::Hello { name, token, guest, program, plain } => {
                let [guest, program, plain] = [guest, program, plain].map(|it| it == Some(true));
                self.hello(from, Hello { name, token, guest, program, plain }, cx)
            }
            ClientMessage::CreateRoom { game, spectate } => {
                let game = self.rooms.in_force.game(&game)?;
                self.request_join(from, Destination::New(game), Role::asked(spectate, None), cx)
            }
            ClientMessage::JoinRoom { room, spectate, screen } => {
                self.person(from)?;
                self.request_join(
                    from,
                    Destination::Existing(room.parse()?),
                    Role::asked(spectate, screen),
                    cx,
                )
            }
            ClientMessage::QuickPlay { game } => {
                self.require_quick_play()?;
                let game = self.rooms.in_force.game(&game)?;
                self.request_join(from, Destination::AnyOpen(game), Role::Player, cx)
            }
            ClientMessage::Rename { name } => {
                let name = text::name(&name)?.ok_or_else(Refusal::blank_name)?;
                let person = self.person(from)?;
                if person.name_fixed {
                    return Err(Refusal::name_is_fixed());
                }
                person.name.clone_from(&name);
                if let Some(code) = self.room_of(from) {
                    self.rooms.update(code, cx, |room, cx| room.rename(from, name, cx));
                }
                Ok(())
            }
            ClientMessage::Start if self.must_wait_to_start(from) => {
                self.hold_start(from, cx);
                Ok(())
            }
            ClientMessage::Unknown => Err(Refusal::unknown_type()),
            command => self.pass_to_room(from, command, cx),
        }
    }

    pub(super) fn pass_to_room(
        &mut self,
        from: ConnectionId,
        command: ClientMessage,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        self.person(from)?;
        let code = self.room_of(from).ok_or_else(Refusal::not_in_room)?;
        if matches!(command, ClientMessage::SetOpen { open: true }) {
            self.require_quick_play()?;
        }
        let makes_club = matches!(command, ClientMessage::MakeClub { .. })
            && self.rooms.get(code).is_some_and(|room| room.club().is_none());
        if makes_club && !self.may_create(from)? {
            return Err(Refusal::sign_in_to_create());
        }
        let founder = self.address_of(from).filter(|_| makes_club).cloned();
        founder.iter().try_for_each(|address| address.may_make_club(cx.now.ms))?;
        let mut bots = None;
        if matches!(command, ClientMessage::Start) {
            let count = self.rooms.get(code).map_or(0, Room::bots);
            bots = self.address_of(from).map(|address| address.field_bots(count)).transpose()?;
        }
        let in_force = self.rooms.in_force.clone();
        let result =
            self.rooms.update(code, cx, |room, cx| room.command(from, command, &in_force, cx));
        result.ok_or_else(Refusal::not_in_room)??;
        founder.iter().for_each(Address::count_club);
        if let Some(reservation) = bots {
            self.rooms.hold_for_match(code, reservation);
        }
        Ok(())
    }

    pub(super) fn room_of(&self, id: ConnectionId) -> Option<RoomCode> {
        self.connections.get(&id)?.room
    }

    pub(super) fn person(&mut self, id: ConnectionId) -> Result<&mut Person, Refusal> {
        let person = self.connections.get_mut(&id).and_then(|known| known.person.as_mut());
        person.ok_or_else(Refusal::hello_first)
    }

    pub(super) fn may_create(&mut self, id: ConnectionId) -> Result<bool, Refusal> {
        Ok(self.person(id)?.signed_in || self.settings.guests_create)
    }

    pub(super) fn admit_room(
        &self,
        maker: Option<&Address>,
    ) -> Result<Option<Reservation>, Refusal> {
        self.require_lease()?;
        let reservation = maker.map(Address::open_room).transpose()?;
        if self.rooms.len() >= self.settings.max_rooms {
            return Err(Refusal::server_full());
        }
        self.load.admit_room().map(|()| reservation)
    }

    fn create_room(
        &mut self,
        from: ConnectionId,
        game: Game,
        cx: &mut Context,
    ) -> Result<RoomCode, Refusal> {
        let reservation = self.admit_room(self.address_of(from))?;
        let tries = CODE_TRIES_A_SHARD * self.settings.shards;
        let mut codes = std::iter::repeat_with(|| RoomCode::random(cx.seed())).take(tries);
        let code = codes.find(|&code| self.owns(code) && self.rooms.get(code).is_none());
        let code = code.ok_or_else(Refusal::server_full)?;
        self.rooms.create(code, Room::new(code, game, self.settings.room_idle_ms), reservation);
        Ok(code)
    }

    /// A connection is in one room at most, so it leaves the last, but only once the next takes it.
    pub(super) fn enter(
        &mut self,
        from: ConnectionId,
        request: &JoinRequest,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let (person, role) = (self.person(from)?.clone(), request.role);
        let code = match request.destination {
            Destination::New(game) => self.create_room(from, game, cx)?,
            Destination::AnyOpen(game) => match self.neediest_room(game.id(), &person.id) {
                Some((_, code)) => code,
                None => {
                    request.require_right_to_create()?;
                    let code = self.create_room(from, game, cx)?;
                    self.rooms.touch(code, cx, |room, _| room.set_open(true));
                    code
                }
            },
            Destination::Existing(code) => {
                self.look_up(code, &person.id, self.address_of(from), cx.now.ms)?;
                code
            }
        };
        let joined = self.rooms.update(code, cx, |room, cx| room.join(from, person, role, cx));
        joined.ok_or_else(Refusal::unknown_room)??;
        let last = self.connections.get_mut(&from).and_then(|known| known.room.replace(code));
        if let Some(last) = last.filter(|&last| last != code) {
            self.rooms.update(last, cx, |room, cx| room.leave(from, cx));
        }
        Ok(())
    }
}
