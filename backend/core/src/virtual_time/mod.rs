//! Carries out effects in virtual time, as the server's runners do in real time. Tests, `netsim`
//! and the simulation all run shards through it.

mod agenda;
mod store;

use std::collections::{BTreeMap, VecDeque};

use bytes::Bytes;
use kickabout_game::{Registry, Rng};
use kickabout_protocol::TransportKind;

pub use self::agenda::Agenda;
pub use self::store::MemoryStore;
use crate::effect::{Context, Effect, Entropy, Now, Search};
use crate::joining::{Destination, LookupResult, RoomLookup};
use crate::records::{MatchKey, RoomChange, Write};
use crate::shard::{PreparedRoom, Settings, Shard, Trigger};
use crate::{ConnectionId, RoomCode};

/// From a client.
#[derive(Clone)]
pub enum Inbound {
    Frame(TransportKind, Bytes),
    Close,
    /// The server gives up on a connection that died without a word.
    Silence,
}

/// To a client.
pub enum Outbound {
    Frame(TransportKind, Bytes),
    Snapshot(Bytes),
    Close,
}

/// What leaves the server, in order. Of one trigger's, the writes come first.
pub enum Output {
    /// A trigger begins. It may be a client's frame.
    Cause(Option<(ConnectionId, Bytes)>),
    Write(Write),
    To(ConnectionId, Outbound),
    LookUp(Box<RoomLookup>),
}

/// What another thread does or brings.
enum Job {
    Trigger(Trigger<'static>),
    Search(MatchKey, Search),
    Read(ConnectionId),
}

#[derive(Default)]
struct Socket {
    /// `None` on its way from one to another.
    shard: Option<usize>,
    unread: VecDeque<Inbound>,
}

/// One server process.
pub struct VirtualServer {
    pub now: Now,
    pub shards: Vec<Shard>,
    pub outputs: Vec<Output>,
    /// How long a search, or a message between shards, takes. None at first.
    pub delay_ms: Box<dyn FnMut() -> f64>,
    pub store_is_stalled: bool,
    /// How often each thing has happened, by topic.
    pub counts: BTreeMap<(&'static str, &'static str), u64>,
    games: Registry,
    sockets: BTreeMap<ConnectionId, Socket>,
    jobs: Agenda<(usize, Job)>,
    entropy: Box<Entropy>,
}

impl VirtualServer {
    pub fn new(settings: &Settings, mut rng: Rng, now: Now) -> VirtualServer {
        VirtualServer {
            now,
            shards: (0..settings.shards).map(|index| Shard::new(index, settings.clone())).collect(),
            outputs: Vec::new(),
            delay_ms: Box::new(|| 0.0),
            store_is_stalled: false,
            counts: BTreeMap::new(),
            games: settings.games.clone(),
            sockets: BTreeMap::new(),
            jobs: Agenda::default(),
            entropy: Box::new(move || rng.seed()),
        }
    }

    /// Moves both clocks on.
    pub fn advance_to(&mut self, ms: f64) {
        let ms = ms.max(self.now.ms);
        self.now = Now { ms, utc_ms: self.now.utc_ms + ms as i64 - self.now.ms as i64 };
    }

    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.sockets.keys().copied()
    }

    /// `trigger` is its `Connected` or `Introduced`.
    pub fn accept(&mut self, shard: usize, id: ConnectionId, trigger: Trigger) {
        self.sockets.entry(id).or_default().shard = Some(shard);
        self.handle(shard, trigger);
    }

    pub fn receive(&mut self, id: ConnectionId, inbound: Inbound) {
        let Some(socket) = self.sockets.get_mut(&id) else { return };
        match (inbound, socket.shard) {
            // A datagram does not wait for a move to be over.
            (Inbound::Frame(TransportKind::Udp, bytes), Some(shard)) => {
                self.handle(shard, Trigger::Frame(id, TransportKind::Udp, &bytes));
            }
            (Inbound::Frame(TransportKind::Udp, _), None) => {}
            (inbound, _) => {
                socket.unread.push_back(inbound);
                self.read(id);
            }
        }
    }

    fn read(&mut self, id: ConnectionId) {
        while let Some(socket) = self.sockets.get_mut(&id)
            && let Some(shard) = socket.shard
            // A time-out needs no reading, so it comes also while the shard does not listen.
            && let Some(inbound) = socket.unread.pop_front_if(|inbound| {
                self.shards[shard].listens_to(id) || matches!(inbound, Inbound::Silence)
            })
        {
            if let Inbound::Frame(transport, bytes) = inbound {
                self.handle(shard, Trigger::Frame(id, transport, &bytes));
                continue;
            }
            if matches!(inbound, Inbound::Silence) {
                self.count("connections", "went silent");
                self.handle(shard, Trigger::WentSilent(id));
            }
            self.sockets.remove(&id);
            self.handle(shard, Trigger::Disconnected(id));
        }
    }

    pub fn end_lookup(&mut self, lookup: Box<RoomLookup>, found: LookupResult<ConnectionId>) {
        let (shard, client) = (lookup.shard, lookup.connection);
        if let Ok(Some(hop)) = found {
            self.sockets.entry(hop).or_default().shard = Some(shard);
        }
        self.handle(shard, Trigger::LookedUp(lookup, found));
        self.read(client);
    }

    /// Has the room's shard handle the trigger at that time.
    pub fn post(&mut self, at_ms: f64, room: RoomCode, trigger: Trigger<'static>) {
        self.jobs.add(at_ms, (room.shard(self.shards.len()), Job::Trigger(trigger)));
    }

    /// When `run_jobs` or `run_timers` next has work.
    pub fn deadline_ms(&self) -> Option<f64> {
        self.shards
            .iter()
            .filter_map(Shard::deadline_ms)
            .chain(self.jobs.next_ms())
            .reduce(f64::min)
    }

    pub fn run_jobs(&mut self) {
        while let Some((shard, job)) = self.jobs.take_due(self.now.ms) {
            match job {
                Job::Search(key, search) => self.handle(shard, Trigger::Searched(key, search())),
                Job::Trigger(Trigger::Message(message)) => {
                    let id = message.connection;
                    if message.moves_connection() {
                        self.sockets.entry(id).and_modify(|socket| socket.shard = Some(shard));
                    }
                    self.handle(shard, Trigger::Message(message));
                    self.read(id);
                }
                Job::Read(id) => self.read(id),
                Job::Trigger(trigger) => self.handle(shard, trigger),
            }
        }
    }

    pub fn run_timers(&mut self) {
        for shard in 0..self.shards.len() {
            if self.shards[shard].deadline_ms().is_some_and(|due_ms| due_ms <= self.now.ms) {
                self.handle(shard, Trigger::Timer);
            }
        }
    }

    /// Runs until nothing is due but timers, on a lone server whose store answers at once, or never.
    pub fn settle(
        &mut self,
        store: &mut MemoryStore,
        answers: bool,
    ) -> Vec<(ConnectionId, Outbound)> {
        let mut sent = Vec::new();
        self.run_jobs();
        while !self.outputs.is_empty() {
            for output in std::mem::take(&mut self.outputs) {
                match output {
                    Output::Write(write) => {
                        if let Some((room, receipt)) = receipt(&write).filter(|_| answers) {
                            self.post(self.now.ms, room, receipt);
                        }
                        store.apply(write);
                    }
                    Output::To(id, outbound) => sent.push((id, outbound)),
                    Output::LookUp(lookup) => {
                        if let Destination::Existing(code) = lookup.request.destination {
                            self.wake_club(code, store);
                        }
                        self.end_lookup(lookup, Ok(None));
                    }
                    Output::Cause(_) => {}
                }
            }
            self.run_jobs();
        }
        sent
    }

    fn wake_club(&mut self, code: RoomCode, store: &MemoryStore) {
        let (shard, stored) = (code.shard(self.shards.len()), store.sleeping(code));
        if let Some(Ok(room)) = stored.map(|stored| PreparedRoom::new(code, stored, &self.games)) {
            self.handle(shard, Trigger::Restore(Box::new(room)));
        }
    }

    pub fn handle_all(&mut self, trigger: impl Fn() -> Trigger<'static>) {
        (0..self.shards.len()).for_each(|shard| self.handle(shard, trigger()));
    }

    pub fn handle(&mut self, shard: usize, trigger: Trigger) {
        self.outputs.push(Output::Cause(match trigger {
            Trigger::Frame(from, _, bytes) => Some((from, Bytes::copy_from_slice(bytes))),
            _ => None,
        }));
        self.with_shard(shard, |shard, cx| shard.handle(trigger, cx));
    }

    pub fn with_shard<T>(
        &mut self,
        index: usize,
        work: impl FnOnce(&mut Shard, &mut Context) -> T,
    ) -> T {
        let mut effects = Vec::new();
        let mut cx = Context::new(self.now, &mut effects, &mut *self.entropy);
        let result = work(&mut self.shards[index], &mut cx);
        effects.sort_by_key(|effect| !matches!(effect, Effect::Store(_)));
        effects.into_iter().for_each(|effect| self.perform(index, effect));
        result
    }

    fn perform(&mut self, shard: usize, effect: Effect) {
        let (to, outbound) = match effect {
            Effect::Send(to, frame) => (to, Outbound::Frame(TransportKind::WebSocket, frame)),
            Effect::SendDatagram(to, frame) => (to, Outbound::Frame(TransportKind::Udp, frame)),
            Effect::SendSnapshot(to, frame) => (to, Outbound::Snapshot(frame)),
            Effect::Close(id) | Effect::SendAway(id) => (id, Outbound::Close),
            Effect::Store(write) => {
                // Play does not wait for a store that is known to be stalled.
                if let Some((room, logged @ Trigger::Logged(..))) = receipt(&write)
                    && self.store_is_stalled
                {
                    self.post(self.now.ms, room, logged);
                }
                return self.outputs.push(Output::Write(write));
            }
            Effect::Search(key, search) => {
                self.count("searches", "started");
                return self.start(shard, Job::Search(key, search));
            }
            Effect::Post(to, message) => {
                if message.moves_connection() {
                    self.count("connections", "moved to another shard");
                    self.sockets.entry(message.connection).and_modify(|socket| socket.shard = None);
                }
                return self.start(to, Job::Trigger(Trigger::Message(message)));
            }
            Effect::Resume(id) => return self.start(shard, Job::Read(id)),
            Effect::LookUp(lookup) => return self.outputs.push(Output::LookUp(lookup)),
            Effect::CountRefusal(limit) => return self.count("limits", limit),
        };
        // Only its own shard can reach a connection.
        if self.sockets.get(&to).is_some_and(|socket| socket.shard == Some(shard)) {
            if matches!(outbound, Outbound::Close) {
                self.sockets.remove(&to);
            }
            self.outputs.push(Output::To(to, outbound));
        } else if matches!(outbound, Outbound::Frame(..) | Outbound::Snapshot(_)) {
            self.count("frames", "sent to nobody");
        }
    }

    fn start(&mut self, shard: usize, job: Job) {
        self.jobs.add(self.now.ms + (self.delay_ms)(), (shard, job));
    }

    fn count(&mut self, topic: &'static str, what: &'static str) {
        *self.counts.entry((topic, what)).or_default() += 1;
    }
}

/// What a room is told once the write is stored, if it waits for that.
pub fn receipt(write: &Write) -> Option<(RoomCode, Trigger<'static>)> {
    match write {
        Write::Room(room, RoomChange::Log(piece)) => {
            piece.receipt(*room).map(|(key, length)| (*room, Trigger::Logged(key, length)))
        }
        Write::Room(..) => None,
        Write::Result(record) => Some((record.room, Trigger::Stored(record.key()))),
    }
}
