//! A shard: some rooms, their connections and their timers, as one state machine with no I/O.

mod admin;
mod dispatch;
mod guard;
mod load;
mod moving;
mod relay;
mod rooms;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet};

use kickabout_protocol::{ErrorCode, Refusal};
use rustc_hash::FxHashMap;

pub use self::admin::AdminAct;
pub use self::load::Load;
pub use self::moving::{Goal, Letter};
pub use self::relay::{Found, Guest, Quest, Space, Standing};
use self::rooms::Rooms;
use crate::effect::{ConnectionId, Context, Effect, FailedSearch, MatchKey, Thought};
use crate::identity::{PlayerId, Token};
use crate::limits::{Address, Pass};
use crate::room::{Person, Room, RoomCode};
use crate::store::StoredRoom;
use crate::telemetry::{ByTransport, Census};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    WebSocket,
    Channel,
}

pub enum Event<'a> {
    /// A connection that no limit applies to.
    Connected(ConnectionId),
    Admitted(ConnectionId, Pass),
    Introduced(ConnectionId, Guest),
    Found(Quest, Found<ConnectionId>),
    /// A WebSocket ping or pong, which counts as a message.
    ControlFrame(ConnectionId),
    Frame(ConnectionId, Transport, &'a [u8]),
    /// Comes before `Disconnected`, for a connection that died without closing.
    WentSilent(ConnectionId),
    Disconnected(ConnectionId),
    /// The time of `Shard::deadline_ms` has come.
    Timer,
    /// The store has this many bytes of the match's log.
    Logged(MatchKey, usize),
    /// The store has the match's result.
    Stored(MatchKey),
    Thought(MatchKey, Thought),
    Letter(Letter),
    Shutdown,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub room_idle_ms: f64,
    /// In this shard.
    pub max_rooms: usize,
    pub udp: bool,
    pub shards: usize,
}

#[derive(Default)]
struct Connection {
    /// Set by `HELLO`.
    person: Option<Person>,
    /// The room last entered. The room itself knows whether the connection is still in it.
    room: Option<RoomCode>,
    /// It waits to hear whether another shard or pod will have it.
    knocking: bool,
    pass: Option<Pass>,
    /// Where its frames go, if it is one side of a relay.
    relay: Option<ConnectionId>,
    /// How many pods relay it to this one.
    hops: u8,
}

pub struct Shard {
    pub load: Load,
    pub standing: Standing,
    /// How long the frames now being handled waited to be read, on average.
    pub read_delay_ms: f64,
    index: usize,
    settings: Settings,
    connections: FxHashMap<ConnectionId, Connection>,
    /// The connections that have yet to say `HELLO`, each with its deadline.
    strangers: BTreeMap<ConnectionId, f64>,
    rooms: Rooms,
    banned: HashSet<PlayerId>,
}

impl Shard {
    pub fn new(index: usize, settings: Settings) -> Shard {
        Shard {
            load: Load::default(),
            standing: Standing::Alone,
            read_delay_ms: 0.0,
            index,
            settings,
            connections: FxHashMap::default(),
            strangers: BTreeMap::new(),
            rooms: Rooms::default(),
            banned: HashSet::new(),
        }
    }

    pub fn index(&self) -> usize {
        self.index
    }

    /// Takes up its own rooms where the last process left off. One that cannot be read stays in the
    /// database.
    pub fn restore(
        &mut self,
        rooms: &BTreeMap<String, StoredRoom>,
        banned: HashSet<PlayerId>,
        cx: &mut Context,
    ) {
        self.banned = banned;
        for (code, stored) in rooms {
            let Some(code) = code.parse().ok().filter(|&code| self.owns(code)) else { continue };
            let idle_ms = self.settings.room_idle_ms;
            self.rooms.restore(code, cx, |cx| Room::restore(code, stored.clone(), idle_ms, cx));
        }
    }

    fn owns(&self, code: RoomCode) -> bool {
        code.shard(self.settings.shards) == self.index
    }

    pub fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Connected(id) => {
                self.connections.insert(id, Connection::default());
            }
            Event::Admitted(id, pass) => self.admit(id, pass, cx),
            Event::Introduced(id, guest) => self.introduce(id, guest, cx),
            Event::Found(quest, found) => self.end_quest(quest, found, cx),
            Event::ControlFrame(from) => _ = self.count_frame(from, 0, cx),
            Event::Frame(from, transport, bytes) => {
                if self.count_frame(from, bytes.len(), cx) && !self.pass_on(from, bytes, cx) {
                    self.read_frame(from, transport, bytes, cx);
                }
            }
            Event::WentSilent(id) => {
                if let Some(code) = self.room_of(id) {
                    self.rooms.touch(code, cx, |room, cx| room.went_silent(id, cx.now));
                }
            }
            Event::Disconnected(id) => self.forget(id, cx),
            Event::Timer => {
                self.rooms.run_timers(cx);
                self.dismiss_strangers(cx);
            }
            Event::Logged(key, length) => {
                self.rooms.update(key.room, cx, |room, cx| room.logged(&key, length, cx));
            }
            Event::Stored(key) => {
                self.rooms.update(key.room, cx, |room, cx| room.stored(&key, cx));
            }
            Event::Thought(key, thought) if thought.is::<FailedSearch>() => {
                self.rooms.wreck(key.room, cx);
            }
            Event::Thought(key, thought) => {
                self.rooms.update(key.room, cx, |room, cx| room.thought(&key, thought, cx));
            }
            Event::Letter(letter) => self.read_letter(letter, cx),
            Event::Shutdown => self.rooms.suspend_all(cx),
        }
    }

    fn forget(&mut self, id: ConnectionId, cx: &mut Context) {
        self.strangers.remove(&id);
        let Some(gone) = self.connections.remove(&id) else { return };
        if let Some(code) = gone.room {
            self.rooms.update(code, cx, |room, cx| {
                // The pod that relayed it does not say how it ended.
                if gone.hops > 0 {
                    room.went_silent(id, cx.now);
                }
                room.disconnect(id, cx);
            });
        }
        if let Some(other_side) = gone.relay {
            self.connections.remove(&other_side);
            cx.effects.push(Effect::SendAway(other_side));
        }
    }

    /// When the next `Event::Timer` is needed.
    pub fn deadline_ms(&self) -> Option<f64> {
        self.rooms.deadline_ms().into_iter().chain(self.hello_deadline_ms()).reduce(f64::min)
    }

    pub fn is_ticking(&self) -> bool {
        self.rooms.is_ticking()
    }

    pub fn census(&self, on_udp: impl Fn(ConnectionId) -> bool) -> Census {
        let (connections, load_percent) = (self.connections.len(), self.load.percent);
        let panics = self.rooms.panics;
        let mut census = Census { connections, load_percent, panics, ..Census::default() };
        for room in self.rooms.iter() {
            *(if room.is_playing() { &mut census.matches } else { &mut census.lobbies }) += 1;
            for id in room.connections().filter(|_| room.needs_ticks()) {
                let ByTransport { udp, websocket } = &mut census.players;
                *(if on_udp(id) { udp } else { websocket }) += 1;
            }
        }
        census
    }

    /// The connection that a data channel offer belongs to.
    pub fn authorise_offer(
        &self,
        room: RoomCode,
        token: &str,
        asker: Option<&Address>,
        now_ms: f64,
    ) -> Result<ConnectionId, Refusal> {
        let player = Token::require(token)?.player();
        self.look_up(room, &player, asker, now_ms)?.connection_of(&player).ok_or_else(|| {
            ErrorCode::BadToken.because("Nobody with this token is connected to the room.")
        })
    }
}
