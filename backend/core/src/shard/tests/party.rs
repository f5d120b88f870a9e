//! A shard and its clients, who are known by name.

use std::collections::BTreeMap;

use kickabout_game::{Registry, Rng, Seat, replay};
use kickabout_protocol::{
    ChatLine, ErrorCode, Frame, MatchOver, Member, RoomState, ServerMessage, TransportKind,
    TurnView, decode, encode,
};
use serde_json::{Value, json};

use crate::ConnectionId;
use crate::effect::{Context, Now};
use crate::limits::{Address, ConnectionQuota, Limiter, Limits};
use crate::records::MatchRecord;
use crate::shard::{PreparedRoom, Settings, Shard, Trigger};
use crate::virtual_time::{Inbound, MemoryStore, Outbound, VirtualServer};

pub const ROOM_IDLE_SECONDS: f64 = 30.0 * 60.0;

fn start(games: Registry, shards: usize, seed: u64) -> VirtualServer {
    let settings = Settings {
        games,
        room_idle_ms: ROOM_IDLE_SECONDS * 1000.0,
        max_rooms: 1000,
        udp: true,
        webtransport: false,
        quick_play: true,
        guests_create: true,
        webhook_urls: Default::default(),
        token_key: Default::default(),
        shards,
    };
    VirtualServer::new(
        &settings,
        Rng::from_number(seed),
        Now { ms: 0.0, utc_ms: 1_800_000_000_000 },
    )
}

fn our_games() -> Registry {
    let games = [
        kickabout_volleyball::GAME,
        kickabout_bomber::GAME,
        kickabout_cards::GAME,
        kickabout_football::GAME,
        kickabout_futsal::GAME,
        kickabout_banter::GAME,
    ];
    games.into_iter().collect()
}

#[derive(Default)]
pub struct Friend {
    pub connection: Option<ConnectionId>,
    pub id: String,
    pub token: Option<String>,
    pub messages: Vec<ServerMessage>,
    /// All that the messages were decoded from.
    pub frames: Vec<Vec<u8>>,
    pub snapshots: Vec<Vec<u8>>,
}

pub struct Party {
    pub server: VirtualServer,
    pub store: MemoryStore,
    /// What the server is given at its next start.
    pub games: Registry,
    pub code: String,
    pub friends: BTreeMap<&'static str, Friend>,
    pub store_answers: bool,
    /// How many timer triggers the shard has asked for.
    pub wakes: u32,
    pub panics_allowed: u64,
    /// Where new connections come from. At first it has no limits.
    pub address: Address,
    connections: u64,
}

impl Party {
    pub fn empty() -> Party {
        Party::on(our_games(), 1)
    }

    /// Connections go to each shard in turn.
    pub fn on(games: Registry, shards: usize) -> Party {
        Party {
            server: start(games.clone(), shards, 1),
            store: MemoryStore::default(),
            games,
            code: String::new(),
            friends: BTreeMap::new(),
            store_answers: true,
            wakes: 0,
            panics_allowed: 0,
            address: Limiter::new(Limits::OFF).unlisted(),
            connections: 0,
        }
    }

    pub fn lobby(game: &str, names: &[&'static str]) -> Party {
        Party::empty().gathered(game, names)
    }

    /// The first makes the room, and the rest join.
    pub fn gathered(mut self, game: &str, names: &[&'static str]) -> Party {
        self.connect(names[0]);
        self.say(names[0], json!({"type": "CREATE_ROOM", "game": game}));
        self.code = self.room(names[0]).room;
        names[1..].iter().for_each(|name| self.join(name));
        self
    }

    pub fn playing(game: &str, names: &[&'static str]) -> Party {
        let mut party = Party::lobby(game, names);
        party.command(names[0], "START");
        party
    }

    /// As after kill -9, unless `Trigger::Shutdown` came first. Nobody is connected afterwards.
    pub fn restart(&mut self) {
        self.friends.values_mut().for_each(|friend| friend.connection = None);
        let utc_ms = self.server.now.utc_ms;
        self.server = start(self.games.clone(), 1, 1 + self.connections);
        self.server.now.utc_ms = utc_ms;
        for (code, stored) in self.store.rooms.clone() {
            if let Ok(room) = PreparedRoom::new(code, stored, &self.games) {
                self.handle(Trigger::Restore(Box::new(room)));
            }
        }
    }

    pub fn shard(&self) -> &Shard {
        &self.server.shards[0]
    }

    pub fn handle(&mut self, trigger: Trigger) {
        self.with_shard(|shard, cx| shard.handle(trigger, cx));
    }

    pub fn with_shard<T>(&mut self, work: impl FnOnce(&mut Shard, &mut Context) -> T) -> T {
        let result = self.server.with_shard(0, work);
        self.settle();
        result
    }

    fn settle(&mut self) {
        for (to, outbound) in self.server.settle(&mut self.store, self.store_answers) {
            match outbound {
                Outbound::Frame(_, frame) | Outbound::Snapshot(frame) => self.deliver(to, &frame),
                Outbound::Close => {
                    let friend = self.friends.values_mut().find(|it| it.connection == Some(to));
                    friend.unwrap().connection = None;
                }
            }
        }
        assert!(self.shard().rooms.panics <= self.panics_allowed, "a room panicked");
        assert_eq!(self.server.counts.get(&("frames", "sent to nobody")), None);
    }

    fn deliver(&mut self, to: ConnectionId, frame: &[u8]) {
        let friend = self.friends.values_mut().find(|friend| friend.connection == Some(to));
        let friend = friend.expect("nothing is sent to a closed connection");
        match decode(frame).unwrap() {
            Frame::Realtime(payload) => friend.snapshots.push(payload.to_vec()),
            Frame::Message(message) => {
                if let ServerMessage::Welcome { player, token, .. } = &message {
                    (friend.id, friend.token) = (player.clone(), Some(token.clone()));
                }
                friend.messages.push(message);
                friend.frames.push(frame.to_vec());
            }
        }
    }

    pub fn advance(&mut self, seconds: f64) {
        let end_ms = self.server.now.ms + seconds * 1000.0;
        while let Some(deadline_ms) = self.server.deadline_ms().filter(|&ms| ms <= end_ms) {
            self.server.advance_to(deadline_ms);
            self.wakes += 1;
            assert!(self.wakes < 1_000_000, "the shard asks for a timer and does not use it");
            self.server.run_timers();
            self.settle();
        }
        self.server.advance_to(end_ms);
    }

    pub fn open_socket(&mut self, name: &'static str) {
        let shard = self.connections as usize % self.server.shards.len();
        self.connections += 1;
        let (id, reservation) = (ConnectionId(self.connections), self.address.connect().unwrap());
        self.friends.entry(name).or_default().connection = Some(id);
        self.server.accept(
            shard,
            id,
            Trigger::Connected(id, ConnectionQuota::new(reservation), None),
        );
    }

    /// Says `HELLO` on a new connection, with the token from any earlier one.
    pub fn connect(&mut self, name: &'static str) {
        self.open_socket(name);
        let token = self.friends[name].token.clone();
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
        let connection = self.friend(name).connection.take().unwrap();
        self.server.receive(connection, Inbound::Close);
        self.settle();
    }

    pub fn send_bytes(&mut self, name: &str, bytes: &[u8]) {
        let connection = self.friends[name].connection.unwrap();
        self.server
            .receive(connection, Inbound::Frame(TransportKind::WebSocket, bytes.to_vec().into()));
        self.settle();
    }

    /// The code of the `ERROR` that the bytes get, if any.
    pub fn try_bytes(&mut self, name: &str, bytes: &[u8]) -> Option<ErrorCode> {
        let before = self.friends[name].messages.len();
        self.send_bytes(name, bytes);
        self.friends[name].messages[before..].iter().find_map(error_code)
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

    pub fn friend(&mut self, name: &str) -> &mut Friend {
        self.friends.get_mut(name).unwrap()
    }

    pub fn id(&self, name: &str) -> String {
        self.friends[name].id.clone()
    }

    pub fn received<T>(&self, name: &str, pick: impl Fn(&ServerMessage) -> Option<T>) -> Vec<T> {
        self.friends[name].messages.iter().filter_map(pick).collect()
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
        let newest = self.friends[name].messages.iter().rev().find_map(|message| match message {
            ServerMessage::View(view) => Some(view.clone()),
            _ => None,
        });
        newest.expect("a VIEW")
    }

    /// Takes up to `count` turns with the first legal action, while a friend is to move.
    pub fn play_turns(&mut self, count: usize) {
        for _ in 0..count {
            let connected = self.friends.iter().filter(|(_, friend)| friend.connection.is_some());
            let mut views = connected.map(|(&name, _)| (name, self.view(name)));
            let Some((name, view)) = views.find(|(_, view)| !view.legal.is_empty()) else { return };
            self.say(name, json!({"type": "ACTION", "turn": view.turn, "action": view.legal[0]}));
        }
    }

    /// The last message that they were sent, with every field that it had.
    pub fn last_heard(&self, name: &str) -> Value {
        rmp_serde::from_slice(self.friends[name].frames.last().expect("a message")).unwrap()
    }

    pub fn errors(&self, name: &str) -> Vec<ErrorCode> {
        self.received(name, error_code)
    }

    /// Every stored match replays to the result that was announced.
    #[track_caller]
    pub fn assert_records_replay(&self) {
        assert!(!self.store.results.is_empty());
        for MatchRecord { result, game, judging, setup, log, state_hash, .. } in &self.store.results
        {
            let replayed = replay(*game, *judging, setup, log).unwrap();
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
