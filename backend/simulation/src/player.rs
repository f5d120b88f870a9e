//! A client that tries to play with its party, and now and then misbehaves.

use std::collections::BTreeMap;

use bytes::Bytes;
use kickabout_game::{InputBits, Level, OptionSpec, Rng, Seat};
use kickabout_netcode::Client;
use kickabout_protocol::{
    ClientMessage, ErrorCode, Format, Frame, RoomState, ServerMessage, TransportKind, decode,
    encode, encode_realtime,
};
use serde_json::json;

use super::dice::Dice;
use super::mischief;
use super::network::Heard;
use crate::{GAMES, game_of};
use kickabout_core::virtual_time::Inbound;

/// By party, the code of its room.
pub type Invitations = Vec<Option<String>>;

pub enum Act {
    Connect,
    Send(Inbound),
    /// Asks for `make_move` after this many milliseconds.
    MoveIn(u64),
}

pub struct Player {
    /// For the world to carry out.
    pub acts: Vec<Act>,
    pub party: usize,
    /// It drops out of its next match, for longer than a stand-in takes to come.
    pub walks_out: bool,
    /// What it starts as a host.
    pub format: Format,
    /// It misbehaves once in this many chances.
    calm: u32,
    rng: Rng,
    online: bool,
    /// It stays offline for this many wakes.
    absence: u64,
    id: String,
    token: Option<String>,
    room: Option<RoomState>,
    /// With the match and the seat that it is for.
    netcode: Option<((String, Option<Seat>), Client)>,
    input: InputBits,
    next_move: Option<ClientMessage>,
    /// Sent again at random, and after a reconnection as the page does.
    last_move: Option<ClientMessage>,
    last_frame: Bytes,
}

impl Player {
    pub fn new(party: usize, calm: u32, rng: Rng) -> Player {
        Player {
            acts: Vec::new(),
            party,
            walks_out: false,
            format: Format::Single,
            calm,
            rng,
            online: false,
            absence: 0,
            id: String::new(),
            token: None,
            room: None,
            netcode: None,
            input: 0,
            next_move: None,
            last_move: None,
            last_frame: Bytes::new(),
        }
    }

    pub fn wake(&mut self, invitations: &Invitations) {
        if self.absence > 0 {
            self.absence -= 1;
        } else if !self.online {
            self.online = true;
            self.acts.push(Act::Connect);
            self.say(&ClientMessage::hello(None, self.token.clone()));
            self.enter(invitations);
            self.repeat_move();
        } else if self.walks_out && self.room.as_ref().is_some_and(|it| it.current_match.is_some())
        {
            self.hang_up();
            (self.walks_out, self.absence) = (false, self.rng.between(100, 250));
        } else if self.rng.one_in(self.calm) {
            self.misbehave(invitations);
        } else if self.room.is_none() {
            self.enter(invitations);
        } else if self.rng.one_in(12) {
            let text = format!("line {}", self.rng.below(u32::MAX));
            self.say(&ClientMessage::Chat { text });
        } else if self.room.as_ref().is_some_and(|room| room.event.is_some()) {
            self.move_event_on();
        } else if let Some(message) = self.hosts_next_step() {
            self.say(&message);
        }
    }

    pub fn go_home(&mut self) {
        if self.rng.one_in(2) {
            self.say(&ClientMessage::LeaveRoom);
        }
        self.hang_up();
    }

    pub fn make_move(&mut self) {
        let Some(action) = self.next_move.take() else { return };
        self.say(&action);
        self.last_move = Some(action);
        if self.rng.one_in(self.calm.min(20)) {
            self.repeat_move();
        }
    }

    pub fn hear(&mut self, outbound: Heard, now_ms: u64, invitations: &mut Invitations) {
        match outbound {
            Heard::Close => self.go_offline(),
            Heard::Snapshot(frame) => self.play(&frame, now_ms),
            Heard::Message(message) => self.read(&message, invitations),
        }
    }

    fn read(&mut self, message: &ServerMessage, invitations: &mut Invitations) {
        match message {
            ServerMessage::Welcome { player, token, .. } => {
                (self.id, self.token, self.room) = (player.clone(), Some(token.clone()), None);
            }
            ServerMessage::Room(room) => {
                invitations[self.party].get_or_insert_with(|| room.room.clone());
                self.see_room(room);
            }
            ServerMessage::View(view) => {
                // The last choice may be to draw a card, and a hand that draws at will never empties.
                let choices =
                    view.legal.len() - usize::from(view.legal.len() > 1 && !self.rng.one_in(8));
                let mut action = self.rng.pick(&view.legal[..choices]).cloned();
                if let Some(text) = action.as_mut().and_then(|action| action.get_mut("text")) {
                    *text = json!(self.id);
                }
                self.next_move =
                    action.map(|action| ClientMessage::Action { turn: view.turn, action });
                self.acts.extend(
                    self.next_move.is_some().then(|| Act::MoveIn(self.rng.between(0, 150))),
                );
            }
            ServerMessage::Error(refusal) => match refusal.code {
                ErrorCode::UnknownRoom => invitations[self.party] = None,
                ErrorCode::NotInRoom | ErrorCode::Removed | ErrorCode::Replaced => self.room = None,
                _ => {}
            },
            _ => {}
        }
    }

    fn see_room(&mut self, room: &RoomState) {
        let seat = room.members.iter().find(|me| me.player == self.id).and_then(|me| me.seat);
        let role = room.current_match.as_ref().map(|status| (status.id.clone(), seat));
        if role.as_ref() != self.netcode.as_ref().map(|(role, _)| role) {
            self.netcode = role.and_then(|role| {
                Some((role, Client::new(game_of(room).as_realtime()?, Some(seat?), room.netcode)))
            });
        }
        self.room = Some(room.clone());
    }

    fn play(&mut self, frame: &[u8], now_ms: u64) {
        let Ok(Frame::Realtime(payload)) = decode::<ServerMessage>(frame) else {
            panic!("not a bin")
        };
        let Some((_, netcode)) = &mut self.netcode else { return };
        if self.rng.one_in(3) {
            self.input = self.rng.below(u32::MAX);
        }
        netcode.receive(payload, now_ms as f64);
        netcode.set_input(self.input);
        if let Some(input) = netcode.poll_input(now_ms as f64) {
            self.send(TransportKind::Udp, encode_realtime(&input).into());
        }
    }

    fn enter(&mut self, invitations: &Invitations) {
        let spectate = self.rng.one_in(10).then_some(true);
        let message = match invitations[self.party].clone() {
            Some(room) => ClientMessage::JoinRoom { room, spectate, screen: None },
            None => {
                ClientMessage::CreateRoom { game: self.rng.choose(GAMES).id().into(), spectate }
            }
        };
        self.say(&message);
    }

    /// An event needs many results, so its players give up early. The others look round.
    fn move_event_on(&mut self) {
        let table = self.room.as_ref().map_or(0, |room| room.table) + self.rng.below(4);
        match self.rng.below(8) {
            0 => self.say(&ClientMessage::Resign),
            1 | 2 => self.say(&ClientMessage::Watch { table: Some(table) }),
            _ => {}
        }
    }

    /// Towards a short match.
    fn hosts_next_step(&mut self) -> Option<ClientMessage> {
        let room = self
            .room
            .as_ref()
            .filter(|room| room.host == self.id && room.current_match.is_none())?;
        let lowest = |spec: &OptionSpec| {
            let least = match (spec.name, self.party as u32 % 2) {
                // Every other party plays in teams.
                ("teams", odd) => 2 * odd,
                ("team_size", odd) => 1 + odd,
                _ => spec.allowed_ranges().iter().map(|range| range.0).find(|&least| least > 0)?,
            };
            (room.options.number(spec.name) != Some(least))
                .then(|| (spec.name.into(), json!(least)))
        };
        let options: BTreeMap<_, _> = game_of(room).options().iter().filter_map(lowest).collect();
        let seated = room.members.iter().filter(|it| it.seat.is_some() && it.connected).count();
        Some(if let Some(removed) = room.removed.first() {
            ClientMessage::Readmit { player: removed.player.clone() }
        } else if !options.is_empty() {
            ClientMessage::SetOptions { options }
        } else if room.format.format != self.format {
            mischief::set_format(self.format, &mut self.rng)
        } else if seated < room.min_seats.into()
            || (self.format != Format::Single && room.members.len() < 4)
            || self.rng.one_in(8)
        {
            ClientMessage::AddBot { level: Some(Level::Easy) }
        } else {
            ClientMessage::Start
        })
    }

    fn misbehave(&mut self, invitations: &Invitations) {
        match self.rng.below(16) {
            0..3 => {
                self.hang_up();
                self.absence = self.rng.choose(&[0, 0, 0, 5, 10, 100]);
            }
            3 => self.send(TransportKind::WebSocket, self.last_frame.clone()),
            4 => self.repeat_move(),
            5 | 6 => {
                let nonsense = mischief::nonsense(&self.last_frame, &mut self.rng);
                let transport = self.rng.choose(&[TransportKind::WebSocket, TransportKind::Udp]);
                self.send(transport, nonsense.into());
            }
            7 => {
                self.party = self.rng.below(invitations.len() as u32) as usize;
                self.enter(invitations);
            }
            _ => {
                let message = mischief::command(self.room.as_ref(), &mut self.rng);
                self.room.take_if(|_| message == ClientMessage::LeaveRoom);
                self.say(&message);
            }
        }
    }

    fn repeat_move(&mut self) {
        if let Some(action) = self.last_move.clone() {
            self.say(&action);
        }
    }

    fn hang_up(&mut self) {
        self.acts.push(Act::Send(self.rng.choose(&[Inbound::Close, Inbound::Silence])));
        self.go_offline();
    }

    fn go_offline(&mut self) {
        (self.online, self.room, self.netcode, self.next_move) = (false, None, None, None);
    }

    /// The server takes any message on the channel too, where it may be lost or come twice.
    fn say(&mut self, message: &ClientMessage) {
        let astray = self.rng.one_in(10 * self.calm);
        self.last_frame = encode(message).into();
        self.send(
            if astray { TransportKind::Udp } else { TransportKind::WebSocket },
            self.last_frame.clone(),
        );
    }

    fn send(&mut self, transport: TransportKind, frame: Bytes) {
        self.acts.push(Act::Send(Inbound::Frame(transport, frame)));
    }
}
