//! A shard: some rooms, their connections and their timers, as one state machine with no I/O.

mod admin;
mod dispatch;
mod load;
mod moving;
mod rooms;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet};

use kickabout_protocol::{ErrorCode, Refusal};
use rustc_hash::FxHashMap;

pub use self::admin::AdminAct;
pub use self::load::Load;
pub use self::moving::Letter;
use self::rooms::Rooms;
use crate::effect::{ConnectionId, Context, MatchKey, Thought};
use crate::identity::{PlayerId, Token};
use crate::room::{Person, Room, RoomCode};
use crate::store::StoredRoom;
use crate::telemetry::{ByTransport, Census};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    WebSocket,
    Channel,
}

pub enum Event<'a> {
    Connected(ConnectionId),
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
    /// It waits to hear whether another shard will have it.
    knocking: bool,
}

pub struct Shard {
    pub load: Load,
    index: usize,
    settings: Settings,
    connections: FxHashMap<ConnectionId, Connection>,
    rooms: Rooms,
    banned: HashSet<PlayerId>,
}

impl Shard {
    pub fn new(index: usize, settings: Settings) -> Shard {
        Shard {
            load: Load::default(),
            index,
            settings,
            connections: FxHashMap::default(),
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
            match Room::restore(code, stored.clone(), self.settings.room_idle_ms, cx) {
                Ok(room) => self.rooms.insert(code, room, cx),
                Err(error) => tracing::error!(%error, room = %code, "a room cannot be restored"),
            }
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
            Event::Frame(from, transport, bytes) => {
                if self.listens_to(from)
                    && let Err(refusal) = self.dispatch(from, transport, bytes, cx)
                {
                    cx.refuse(from, refusal);
                }
            }
            Event::WentSilent(id) => {
                if let Some(room) = self.room_of(id).and_then(|code| self.rooms.get_mut(code)) {
                    room.went_silent(id, cx.now);
                }
            }
            Event::Disconnected(id) => {
                if let Some(code) = self.connections.remove(&id).and_then(|gone| gone.room) {
                    self.rooms.update(code, cx, |room, cx| room.disconnect(id, cx));
                }
            }
            Event::Timer => self.rooms.run_timers(cx),
            Event::Logged(key, length) => {
                self.rooms.update(key.room, cx, |room, cx| room.logged(&key, length, cx));
            }
            Event::Stored(key) => {
                self.rooms.update(key.room, cx, |room, cx| room.stored(&key, cx));
            }
            Event::Thought(key, thought) => {
                self.rooms.update(key.room, cx, |room, cx| room.thought(&key, thought, cx));
            }
            Event::Letter(letter) => self.read_letter(letter, cx),
            Event::Shutdown => self.rooms.suspend_all(cx),
        }
    }

    /// When the next `Event::Timer` is needed.
    pub fn deadline_ms(&self) -> Option<f64> {
        self.rooms.deadline_ms()
    }

    pub fn is_ticking(&self) -> bool {
        self.rooms.is_ticking()
    }

    pub fn census(&self, on_udp: impl Fn(ConnectionId) -> bool) -> Census {
        let (connections, load_percent) = (self.connections.len(), self.load.percent);
        let mut census = Census { connections, load_percent, ..Census::default() };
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
    pub fn authorise_offer(&self, room: RoomCode, token: &str) -> Result<ConnectionId, Refusal> {
        let token = Token::parse(token)
            .ok_or_else(|| ErrorCode::BadToken.because("Send the token that came in WELCOME."))?;
        let room = self.rooms.get(room).ok_or_else(RoomCode::unknown)?;
        room.connection_of(&token.player()).ok_or_else(|| {
            ErrorCode::BadToken.because("Nobody with this token is connected to the room.")
        })
    }
}
