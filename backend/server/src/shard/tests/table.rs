//! A shard and its clients, who are known by name.

use std::collections::BTreeMap;

use kickabout_games::{Rng, Seat};
use kickabout_protocol::{
    ChatLine, ErrorCode, Frame, MatchOver, Member, RoomState, ServerMessage, TurnView, decode,
    encode,
};
use serde_json::{Value, json};

use crate::effect::{ConnectionId, Context, Effect, Entropy, Now};
use crate::limits::{Address, Pass};
use crate::shard::{Event, Settings, Shard, Transport};
use crate::store::{MatchRecord, RoomChange, StoredRoom, Write};

pub const ROOM_IDLE_SECONDS: f64 = 30.0 * 60.0;

const SETTINGS: Settings =
    Settings { room_idle_ms: ROOM_IDLE_SECONDS * 1000.0, max_rooms: 1000, udp: true, shards: 1 };

#[derive(Default)]
pub struct Guest {
    pub connection: Option<ConnectionId>,
    pub id: String,
    pub token: Option<String>,
    pub messages: Vec<ServerMessage>,
    /// All that the messages were decoded from.
    pub frames: Vec<Vec<u8>>,
    pub snapshots: Vec<Vec<u8>>,
}

pub struct Table {
    pub shard: Shard,
    pub now_ms: f64,
    /// The wall clock when `now_ms` was zero.
    pub utc_origin_ms: i64,
    pub code: String,
    pub guests: BTreeMap<&'static str, Guest>,
    pub records: Vec<MatchRecord>,
    /// What a database would hold, by room.
    pub disk: BTreeMap<String, StoredRoom>,
    pub store_answers: bool,
    pub searches_answer: bool,
    pub searches: u32,
    /// How many timer events the shard has asked for.
    pub wakes: u32,
    pub panics_allowed: u64,
    /// Where new connections come from. With none, they have no limits.
    pub address: Option<Address>,
    entropy: Entropy,
    connections: u64,
}

impl Table {
    pub fn empty() -> Table {
        let mut rng = Rng::from_number(1);
        Table {
            shard: Shard::new(0, SETTINGS),
            now_ms: 0.0,
            utc_origin_ms: 1_800_000_000_000,
            code: String::new(),
            guests: BTreeMap::new(),
            records: Vec::new(),
            disk: BTreeMap::new(),
            store_answers: true,
            searches_answer: true,
            searches: 0,
            wakes: 0,
            panics_allowed: 0,
            address: None,
            entropy: Box::new(move || rng.seed()),
            connections: 0,
        }
    }

    /// The first makes the room, and the rest join.
    pub fn lobby(game: &str, names: &[&'static str]) -> Table {
        let mut table = Table::empty();
        table.connect(names[0]);
        table.say(names[0], json!({"type": "CREATE_ROOM", "game": game}));
        table.code = table.room(names[0]).room;
        names[1..].iter().for_each(|name| table.join(name));
        table
    }

    pub fn playing(game: &str, names: &[&'static str]) -> Table {
        let mut table = Table::lobby(game, names);
        table.command(names[0], "START");
        table
    }

    /// As after kill -9, unless `Event::Shutdown` came first. Nobody is connected afterwards.
    pub fn restart(&mut self) {
        self.guests.values_mut().for_each(|guest| guest.connection = None);
        (self.shard, self.now_ms) = (Shard::new(0, SETTINGS), 0.0);
        let rooms = self.disk.clone();
        self.with_shard(|shard, cx| shard.restore(&rooms, Default::default(), cx));
    }

    fn write(&mut self, code: String, change: RoomChange) {
        let room = self.disk.entry(code.clone()).or_default();
        match change {
            RoomChange::State(state) => room.state = state,
            RoomChange::Chat(line) => room.chat.push(line),
            RoomChange::EraseChatOf(player) => room.chat.retain(|line| line.from != player),
            RoomChange::Log(piece) => {
                let (log, steps) = room.logs.entry(piece.match_id).or_default();
                assert_eq!(log.len(), piece.position);
                log.extend(piece.bytes);
                *steps = piece.steps;
            }
            RoomChange::Closed => _ = self.disk.remove(&code),
        }
    }

    pub fn handle(&mut self, event: Event) {
        self.with_shard(|shard, cx| shard.handle(event, cx));
    }

    pub fn with_shard<T>(&mut self, work: impl FnOnce(&mut Shard, &mut Context) -> T) -> T {
        let mut effects = Vec::new();
        let now = Now { ms: self.now_ms, utc_ms: self.utc_origin_ms + self.now_ms as i64 };
        let mut cx = Context { now, effects: &mut effects, entropy: &mut self.entropy };
        let result = work(&mut self.shard, &mut cx);
        assert!(self.shard.rooms.panics <= self.panics_allowed, "a room panicked");
        let mut answers = Vec::new();
        for effect in effects {
            match effect {
                Effect::Send(to, frame)
                | Effect::SendDatagram(to, frame)
                | Effect::SendSnapshot(to, frame) => self.deliver(to, &frame),
                Effect::Store(Write::Room(code, change)) => {
                    if let RoomChange::Log(piece) = &change {
                        let receipt = piece.receipt(code).filter(|_| self.store_answers);
                        answers.extend(receipt.map(|(key, length)| Event::Logged(key, length)));
                    }
                    self.write(code.to_string(), change);
                }
                Effect::Store(Write::Result(record)) => {
                    answers.extend(self.store_answers.then(|| Event::Stored(record.key())));
                    self.records.push(*record);
                }
                Effect::Close(id) => {
                    let guest = self.guests.values_mut().find(|guest| guest.connection == Some(id));
                    guest.unwrap().connection = None;
                }
                Effect::Post(..) | Effect::Seek(_) | Effect::SendAway(_) => {
                    panic!("there is one shard")
                }
                Effect::Think(key, search) => {
                    self.searches += 1;
                    answers.extend(self.searches_answer.then(|| Event::Thought(key, search())));
                }
            }
        }
        answers.into_iter().for_each(|answer| self.handle(answer));
        result
    }

    fn deliver(&mut self, to: ConnectionId, frame: &[u8]) {
        let guest = self.guests.values_mut().find(|guest| guest.connection == Some(to));
        let guest = guest.expect("nothing is sent to a closed connection");
        match decode(frame).unwrap() {
            Frame::Realtime(payload) => guest.snapshots.push(payload.to_vec()),
            Frame::Message(message) => {
                if let ServerMessage::Welcome { player, token, .. } = &message {
                    (guest.id, guest.token) = (player.clone(), Some(token.clone()));
                }
                guest.messages.push(message);
                guest.frames.push(frame.to_vec());
            }
        }
    }

    pub fn advance(&mut self, seconds: f64) {
        let end_ms = self.now_ms + seconds * 1000.0;
        while let Some(deadline_ms) = self.shard.deadline_ms().filter(|&ms| ms <= end_ms) {
            self.now_ms = self.now_ms.max(deadline_ms);
            self.wakes += 1;
            assert!(self.wakes < 1_000_000, "the shard asks for a timer and does not use it");
            self.handle(Event::Timer);
        }
        self.now_ms = end_ms;
    }

    pub fn open_socket(&mut self, name: &'static str) {
        self.connections += 1;
        let connection = ConnectionId(self.connections);
        self.guests.entry(name).or_default().connection = Some(connection);
        self.handle(match &self.address {
            Some(address) => Event::Admitted(connection, Pass::new(address.connect().unwrap())),
            None => Event::Connected(connection),
        });
    }

    /// Says `HELLO` on a new connection, with the token from any earlier one.
    pub fn connect(&mut self, name: &'static str) {
        self.open_socket(name);
        let token = self.guests[name].token.clone();
        self.say(name, json!({"type": "HELLO", "name": name, "token": token}));
    }

    pub fn join(&mut self, name: &'static str) {
        self.connect(name);
        self.say(name, json!({"type": "JOIN_ROOM", "room": self.code}));
    }

    pub fn watch(&mut self, name: &'static str) {
        self.connect(name);
        self.say(name, json!({"type": "JOIN_ROOM", "room": self.code, "spectate": true}));
    }

    pub fn drop_connection(&mut self, name: &str) {
        let connection = self.guest(name).connection.take().unwrap();
        self.handle(Event::Disconnected(connection));
    }

    pub fn send_bytes(&mut self, name: &str, bytes: &[u8]) {
        let connection = self.guests[name].connection.unwrap();
        self.handle(Event::Frame(connection, Transport::WebSocket, bytes));
    }

    /// The code of the `ERROR` that the bytes get, if any.
    pub fn try_bytes(&mut self, name: &str, bytes: &[u8]) -> Option<ErrorCode> {
        let before = self.guests[name].messages.len();
        self.send_bytes(name, bytes);
        self.guests[name].messages[before..].iter().find_map(error_code)
    }

    pub fn refusal(&mut self, name: &str, message: Value) -> Option<ErrorCode> {
        self.try_bytes(name, &encode(&message))
    }

    #[track_caller]
    pub fn say(&mut self, name: &str, message: Value) {
        assert_eq!(self.refusal(name, message), None);
    }

    #[track_caller]
    pub fn command(&mut self, name: &str, kind: &str) {
        self.say(name, json!({"type": kind}));
    }

    pub fn guest(&mut self, name: &str) -> &mut Guest {
        self.guests.get_mut(name).unwrap()
    }

    pub fn id(&self, name: &str) -> String {
        self.guests[name].id.clone()
    }

    pub fn received<T>(&self, name: &str, pick: impl Fn(&ServerMessage) -> Option<T>) -> Vec<T> {
        self.guests[name].messages.iter().filter_map(pick).collect()
    }

    /// The newest `ROOM` that they were sent.
    pub fn room(&self, name: &str) -> RoomState {
        let rooms = self.received(name, |message| match message {
            ServerMessage::Room(room) => Some(room.clone()),
            _ => None,
        });
        rooms.into_iter().last().expect("a ROOM")
    }

    pub fn member(&self, seen_by: &str, name: &str) -> Member {
        self.room(seen_by).members.into_iter().find(|member| member.name == name).expect("a member")
    }

    pub fn seat(&self, name: &str) -> Option<Seat> {
        self.member(name, name).seat
    }

    pub fn chat(&self, name: &str) -> Vec<ChatLine> {
        self.received(name, |message| match message {
            ServerMessage::Chat(line) => Some(line.clone()),
            _ => None,
        })
    }

    pub fn results(&self, name: &str) -> Vec<MatchOver> {
        self.received(name, |message| match message {
            ServerMessage::MatchOver(result) => Some(result.clone()),
            _ => None,
        })
    }

    pub fn views(&self, name: &str) -> Vec<TurnView> {
        self.received(name, |message| match message {
            ServerMessage::View(view) => Some(view.clone()),
            _ => None,
        })
    }

    /// The newest `VIEW` that they were sent.
    pub fn view(&self, name: &str) -> TurnView {
        let newest = self.guests[name].messages.iter().rev().find_map(|message| match message {
            ServerMessage::View(view) => Some(view.clone()),
            _ => None,
        });
        newest.expect("a VIEW")
    }

    /// Takes up to `count` turns with the first legal action, while a guest is to move.
    pub fn play_turns(&mut self, count: usize) {
        for _ in 0..count {
            let connected = self.guests.iter().filter(|(_, guest)| guest.connection.is_some());
            let mut views = connected.map(|(&name, _)| (name, self.view(name)));
            let Some((name, view)) = views.find(|(_, view)| !view.legal.is_empty()) else { return };
            self.say(name, json!({"type": "ACTION", "turn": view.turn, "action": view.legal[0]}));
        }
    }

    pub fn errors(&self, name: &str) -> Vec<ErrorCode> {
        self.received(name, error_code)
    }

    /// Every stored match replays to the result that was announced.
    #[track_caller]
    pub fn assert_records_replay(&self) {
        assert!(!self.records.is_empty());
        for MatchRecord { result, setup, log, state_hash, .. } in &self.records {
            let replayed = kickabout_games::log::replay(result.game, setup, log).unwrap();
            assert_eq!((&replayed.scores, &replayed.winners), (&result.scores, &result.winners));
            assert_eq!((replayed.reason, replayed.state_hash), (result.reason, *state_hash));
        }
    }
}

fn error_code(message: &ServerMessage) -> Option<ErrorCode> {
    match message {
        ServerMessage::Error(refusal) => Some(refusal.code),
        _ => None,
    }
}
