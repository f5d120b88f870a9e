//! A shard: some rooms, their connections and their timers, as one state machine with no I/O.

mod admin;
mod dispatch;
mod guard;
mod hello;
mod load;
mod moving;
mod quick_play;
mod relay;
mod rooms;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet, VecDeque};

use kickabout_game::Registry;
use kickabout_protocol::{Refusal, TransportKind};
use rustc_hash::FxHashMap;

pub use self::admin::AdminAct;
pub use self::load::Load;
pub use self::quick_play::MAX_LISTED_ROOMS;
pub use self::relay::{LeaseState, Space};
use self::rooms::Rooms;
use crate::abilities::{Abilities, Feature, InForce};
use crate::club::AllowedUrls;
use crate::effect::{Context, Effect, SearchResult};
use crate::identity::{Credential, TokenKey};
use crate::joining::{LookupResult, Newcomer, RoomLookup, ShardMessage};
use crate::limits::{Address, ConnectionQuota};
use crate::records::MatchKey;
use crate::room::Room;
pub use crate::room::{PreparedRoom, Unrestorable, merge_in_saved_club};
use crate::{ConnectionId, Person, PlayerId, RoomCode};

/// All that can change a shard, but for an admin's acts.
pub enum Trigger<'a> {
    Connected(ConnectionId, ConnectionQuota, Option<Credential>),
    /// The other end of a hop, for someone who has said `HELLO` to another pod.
    Introduced(ConnectionId, Newcomer),
    LookedUp(Box<RoomLookup>, LookupResult<ConnectionId>),
    /// A WebSocket ping or pong, which counts as a message.
    ControlFrame(ConnectionId),
    Frame(ConnectionId, TransportKind, &'a [u8]),
    /// Comes before `Disconnected`, for a connection that died without closing.
    WentSilent(ConnectionId),
    /// Comes before `Disconnected`, for a hop that the other pod closed with a refusal.
    Refused(ConnectionId),
    Disconnected(ConnectionId),
    /// The time of `Shard::deadline_ms` has come.
    Timer,
    /// The store has this many bytes of the match's log.
    Logged(MatchKey, usize),
    /// The store has the match's result.
    Stored(MatchKey),
    Searched(MatchKey, SearchResult),
    Message(Box<ShardMessage>),
    /// One of this shard's rooms, which another process left open.
    Restore(Box<PreparedRoom>),
    /// Everyone who is banned.
    Bans(HashSet<PlayerId>),
    Load(Load),
    Lease(LeaseState),
    /// What every live pod can run.
    SharedAbilities(Abilities),
    Shutdown,
}

/// What a shard has at one moment.
#[derive(Default)]
pub struct Census {
    pub lobbies: usize,
    pub matches: usize,
    pub connections: usize,
    /// Those who are sent snapshots.
    pub viewers: Vec<ConnectionId>,
    pub load_percent: u8,
    pub panics: u64,
}

#[derive(Clone)]
pub struct Settings {
    pub games: Registry,
    pub room_idle_ms: f64,
    /// In this shard.
    pub max_rooms: usize,
    pub udp: bool,
    pub webtransport: bool,
    pub quick_play: bool,
    /// Whether those who have not signed in may make rooms.
    pub guests_create: bool,
    pub webhook_urls: AllowedUrls,
    pub token_key: TokenKey,
    pub shards: usize,
}

#[derive(Default)]
struct Connection {
    /// Set by `HELLO`.
    person: Option<Person>,
    /// Until `HELLO`.
    credential: Option<Box<Credential>>,
    /// The room last entered. The room itself knows whether the connection is still in it.
    room: Option<RoomCode>,
    /// It waits to hear whether another shard or pod will have it, or for its match to start.
    waiting: bool,
    quota: Option<ConnectionQuota>,
    /// Where its frames go, if it is one side of a relay.
    relay: Option<ConnectionId>,
    /// How many pods relay it to this one.
    hops: u8,
}

pub struct Shard {
    load: Load,
    /// The oldest first.
    held_starts: VecDeque<load::HeldStart>,
    lease: LeaseState,
    /// How long the frames now being handled waited to be read, on average.
    pub read_delay_ms: f64,
    index: usize,
    settings: Settings,
    connections: FxHashMap<ConnectionId, Connection>,
    /// The connections that have yet to say `HELLO`, each with its deadline.
    awaiting_hello: BTreeMap<ConnectionId, f64>,
    rooms: Rooms,
    banned: HashSet<PlayerId>,
    /// The last one, and when it was made.
    announcement: Option<(String, f64)>,
}

impl Shard {
    pub fn new(index: usize, settings: Settings) -> Shard {
        Shard {
            load: Load::default(),
            held_starts: VecDeque::new(),
            lease: LeaseState::NotNeeded,
            read_delay_ms: 0.0,
            index,
            connections: FxHashMap::default(),
            awaiting_hello: BTreeMap::new(),
            rooms: Rooms::new(InForce::new(&settings, &Abilities::of(&settings.games))),
            banned: HashSet::new(),
            announcement: None,
            settings,
        }
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn load(&self) -> Load {
        self.load
    }

    /// A pod that could not read a linked device's token would replace it.
    pub fn may_link(&self) -> Result<(), Refusal> {
        self.rooms.in_force.require(Feature::Clubs)
    }

    fn owns(&self, code: RoomCode) -> bool {
        code.shard(self.settings.shards) == self.index
    }

    pub fn handle(&mut self, trigger: Trigger, cx: &mut Context) {
        match trigger {
            Trigger::Connected(id, quota, credential) => self.admit(id, quota, credential, cx),
            Trigger::Introduced(id, newcomer) => self.introduce(id, newcomer, cx),
            Trigger::LookedUp(lookup, found) => self.end_lookup(*lookup, found, cx),
            Trigger::ControlFrame(from) => _ = self.count_frame(from, 0, cx),
            Trigger::Frame(from, transport, bytes) => {
                if self.count_frame(from, bytes.len(), cx) && !self.pass_on(from, bytes, cx) {
                    self.read_frame(from, transport, bytes, cx);
                }
            }
            Trigger::WentSilent(id) => {
                if let Some(code) = self.room_of(id) {
                    self.rooms.touch(code, cx, |room, cx| room.went_silent(id, cx.now));
                }
            }
            Trigger::Refused(id) => self.pass_refusal_on(id, cx),
            Trigger::Disconnected(id) => self.forget(id, cx),
            Trigger::Timer => {
                self.rooms.run_timers(cx);
                self.dismiss_the_silent(cx);
                self.refuse_overdue_starts(cx);
            }
            Trigger::Logged(key, length) => {
                self.rooms.update(key.room, cx, |room, cx| room.logged(&key, length, cx));
            }
            Trigger::Stored(key) => {
                self.rooms.update(key.room, cx, |room, cx| room.stored(&key, cx));
            }
            Trigger::Searched(key, None) => {
                if self.rooms.get(key.room).is_some_and(|room| room.is_running(&key)) {
                    self.rooms.wreck(key.room, cx);
                }
            }
            Trigger::Searched(key, Some(found)) => {
                self.rooms.update(key.room, cx, |room, cx| room.searched(&key, found, cx));
            }
            Trigger::Message(message) => self.read_message(*message, cx),
            // Without a lease, the room is not this pod's after all.
            Trigger::Restore(..) if self.lease == LeaseState::Lost => {}
            Trigger::Restore(room) => {
                let idle_ms = self.settings.room_idle_ms;
                self.rooms.restore(room.code(), cx, |cx| Room::restore(*room, idle_ms, cx));
            }
            Trigger::Bans(banned) => self.set_bans(banned, cx),
            Trigger::Load(load) => self.set_load(load, cx),
            Trigger::Lease(lease) => self.set_lease(lease, cx),
            Trigger::SharedAbilities(shared) => {
                self.rooms.in_force = InForce::new(&self.settings, &shared).into();
                self.rooms.update_all(cx, |_, _| ());
            }
            Trigger::Shutdown => self.rooms.suspend_all(cx),
        }
    }

    fn forget(&mut self, id: ConnectionId, cx: &mut Context) {
        self.awaiting_hello.remove(&id);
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

    /// When the next `Trigger::Timer` is needed.
    pub fn deadline_ms(&self) -> Option<f64> {
        let start_ms = self.held_starts.front().map(|start| start.until_ms);
        [self.rooms.deadline_ms(), self.hello_deadline_ms(), start_ms]
            .into_iter()
            .flatten()
            .reduce(f64::min)
    }

    pub fn is_ticking(&self) -> bool {
        self.rooms.is_ticking()
    }

    pub fn census(&self) -> Census {
        let matches = self.rooms.iter().filter(|room| room.is_playing()).count();
        Census {
            lobbies: self.rooms.len() - matches,
            matches,
            connections: self.connections.len(),
            viewers: self.rooms.iter().flat_map(Room::viewers).collect(),
            load_percent: self.load.percent,
            panics: self.rooms.panics,
        }
    }

    /// The connection that an offer of a data channel, or a ticket for WebTransport, belongs to.
    pub fn authorise_offer(
        &self,
        room: RoomCode,
        token: &str,
        asker: Option<&Address>,
        now_ms: f64,
    ) -> Result<ConnectionId, Refusal> {
        let player = self.settings.token_key.require(token)?.player();
        let room = self.look_up(room, &player, asker, now_ms)?;
        room.any_connection_of(&player).ok_or_else(Refusal::token_not_in_room)
    }
}
