//! Routes datagrams and time-outs to peers. No operation visits a peer that it does not concern.

use std::collections::{BTreeSet, VecDeque};
use std::io;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use mio::{Interest, Registry, Token};
use rustc_hash::FxHashMap;

use super::batch::Batch;
use super::peer::Peer;
use super::port::{Key, Owner, Port};
use super::socket::{BATCH_DATAGRAMS, Path};
use super::stack::{Datagram, Io, Kind, Via};
use crate::meters::{METERS, Seldom};
use crate::{Ending, Heard, Transport};
use bytes::Bytes;
use kickabout_core::ConnectionId;
use kickabout_protocol::TransportKind;
use mio::event::Event;

/// A handshake costs a hundred times what an input does, so a count alone would not do.
const MAX_TIME_PER_CALL: Duration = Duration::from_millis(4);
const MIN_TIMER: Duration = Duration::from_millis(1);
/// str0m remembers every address that a client has used. Past this many it must offer again.
const MAX_ADDRESSES: usize = 32;
const CONNECT_DEADLINE: Duration = Duration::from_secs(10);
/// An offer that is given up sooner than this says nothing about the network.
const FAIR_ATTEMPT: Duration = Duration::from_secs(3);
/// A WebSocket's token is its id.
const TOKEN: Token = Token(usize::MAX);

pub struct Peers {
    port: Port,
    entries: FxHashMap<ConnectionId, Registration>,
    /// The last `receive` stopped early, or the socket has since become readable.
    unread: bool,
    /// What is being handled. After a call that ran out of time, the first `handled` are done.
    incoming: Batch,
    handled: usize,
    /// Of the last batch.
    messages: VecDeque<(ConnectionId, Bytes)>,
    /// The peers that have held back a datagram since the last tick.
    holding: Vec<ConnectionId>,
    /// The shards that have been passed a datagram and not yet told.
    to_wake: BTreeSet<usize>,
    /// One for each peer, never later than its time-out but perhaps earlier: most packets put the
    /// time-out off, and then this is left alone.
    alarms: BTreeSet<(Instant, ConnectionId)>,
}

/// A peer, and how datagrams find it.
pub struct Registration {
    peer: Peer,
    /// Its own, and then each address that it was heard from.
    keys: Vec<Key>,
    adopted: Instant,
    alarm: Option<Instant>,
}

impl Registration {
    fn connect_deadline(&self) -> Option<Instant> {
        (!self.peer.has_opened()).then(|| self.adopted + CONNECT_DEADLINE)
    }
}

impl Peers {
    pub fn new(mut port: Port, registry: &Registry) -> io::Result<Peers> {
        registry.register(&mut port.socket.udp, TOKEN, Interest::READABLE)?;
        Ok(Peers {
            port,
            entries: FxHashMap::default(),
            unread: false,
            incoming: Batch::default(),
            handled: 0,
            messages: VecDeque::new(),
            holding: Vec::new(),
            to_wake: BTreeSet::new(),
            alarms: BTreeSet::new(),
        })
    }

    /// Gives a connection this peer, in place of any that it had.
    pub fn adopt(&mut self, id: ConnectionId, mut peer: Peer, now: Instant) {
        let failed =
            |old: &Registration| !old.peer.has_opened() && now - old.adopted >= FAIR_ATTEMPT;
        if self.entries.get(&id).is_some_and(failed) {
            self.report_blocked();
        }
        self.remove(id);
        self.insert(
            id,
            Registration { keys: vec![peer.key()], peer, adopted: now, alarm: None },
            now,
        );
    }

    pub fn insert(&mut self, id: ConnectionId, entry: Registration, now: Instant) {
        for key in &entry.keys {
            self.port.directory.owners.entry(key.clone()).or_insert(self.owner(id));
        }
        self.entries.insert(id, entry);
        self.with_peer(id, now, Peer::handle_timeout);
    }

    /// For another runner to `insert`.
    pub fn take(&mut self, id: ConnectionId) -> Option<Registration> {
        let mut entry = self.entries.remove(&id)?;
        let owners = &self.port.directory.owners;
        // An address may have passed to another client since.
        entry.keys.retain(|key| owners.remove_if(key, |_, owner| owner.id == id).is_some());
        if let Some(alarm) = entry.alarm.take() {
            self.alarms.remove(&(alarm, id));
        }
        Some(entry)
    }

    /// What carries this client's snapshots, if it is not the WebSocket.
    pub fn via(&self, id: ConnectionId) -> Option<Via> {
        let peer = &self.entries.get(&id)?.peer;
        peer.is_trusted().then(|| peer.via())
    }

    fn remove(&mut self, id: ConnectionId) {
        if let Some(entry) = self.take(id) {
            let (socket, messages) =
                (self.port.socket.sending_from(entry.peer.local), &mut self.messages);
            entry.peer.close(&mut Io { now: Instant::now(), socket, id, messages });
        }
    }

    /// Takes in one batch, and gives whether it held anything. Its messages are delivered afterwards,
    /// since the code of both stages together does not fit the processor's cache.
    fn receive(&mut self, now: Instant) -> bool {
        let mut batch = std::mem::take(&mut self.incoming);
        self.fill(&mut batch);
        let (length, in_time) = (batch.len(), || now.elapsed() < MAX_TIME_PER_CALL);
        for (bytes, path) in batch.iter().skip(self.handled).take_while(|_| in_time()) {
            self.dispatch(bytes, path, now);
            self.handled += 1;
        }
        if self.handled == length {
            batch.clear();
            self.handled = 0;
        }
        self.incoming = batch;
        self.unread |= length >= BATCH_DATAGRAMS;
        while let Some(shard) = self.to_wake.pop_first() {
            self.port.directory.wake(shard);
        }
        length > 0
    }

    fn fill(&mut self, batch: &mut Batch) {
        for (bytes, path) in
            self.port.passed.try_iter().take(BATCH_DATAGRAMS.saturating_sub(batch.len()))
        {
            batch.push(&bytes, path);
        }
        self.unread = self.unread && self.port.socket.receive(batch);
    }

    fn dispatch(&mut self, bytes: &[u8], path: Path, now: Instant) {
        let Some((Owner { shard, id }, kind)) = self.port.directory.route(bytes, path) else {
            return;
        };
        if shard != self.port.shard {
            self.port.directory.pass(shard, bytes, path);
            self.to_wake.insert(shard);
            return;
        }
        let (genuine, holding) = self.with_peer(id, now, |peer, io| {
            (peer.receive(&Datagram { kind, path, bytes }, io), peer.is_holding())
        });
        self.holding.extend(holding.then_some(id));
        if genuine && kind == Kind::StunRequest {
            self.learn_address(id, path.remote);
        }
    }

    fn owner(&self, id: ConnectionId) -> Owner {
        Owner { shard: self.port.shard, id }
    }

    fn learn_address(&mut self, id: ConnectionId, address: SocketAddr) {
        let owner = self.owner(id);
        let Some(entry) = self.entries.get_mut(&id) else { return };
        let key = Key::Address(address);
        self.port.directory.owners.insert(key.clone(), owner);
        if !entry.keys.contains(&key) {
            entry.keys.push(key);
        }
        if entry.keys.len() > 1 + MAX_ADDRESSES {
            self.remove(id);
        }
    }

    /// Works on one peer, then drops it if that ended it, or else keeps its alarm early enough.
    fn with_peer<T: Default>(
        &mut self,
        id: ConnectionId,
        now: Instant,
        work: impl FnOnce(&mut Peer, &mut Io) -> T,
    ) -> T {
        let Some(entry) = self.entries.get_mut(&id) else { return T::default() };
        let (socket, messages) =
            (self.port.socket.sending_from(entry.peer.local), &mut self.messages);
        let result = work(&mut entry.peer, &mut Io { now, socket, id, messages });
        if !entry.peer.is_alive() {
            self.remove(id);
            return result;
        }
        let timeout = entry.peer.timeout();
        let due = entry.connect_deadline().map_or(timeout, |deadline| deadline.min(timeout));
        let due = due.max(now + MIN_TIMER);
        if entry.alarm.is_none_or(|alarm| due < alarm) {
            if let Some(old) = entry.alarm.replace(due) {
                self.alarms.remove(&(old, id));
            }
            self.alarms.insert((due, id));
        }
        result
    }

    fn report_blocked(&self) {
        static WARNING: Seldom = Seldom::every_minutes(60);
        METERS.channels_failed.increment(1);
        if WARNING.is_due() {
            tracing::warn!(
                "a player could not connect over UDP and stays on the WebSocket: UDP port {} is \
                 probably blocked, or --advertise names the wrong address",
                self.port.socket.bound.port()
            );
        }
    }
}

impl Transport for Peers {
    fn kind(&self) -> TransportKind {
        TransportKind::Udp
    }

    fn notice(&mut self, event: &Event) {
        self.unread |= event.token() == TOKEN;
    }

    fn has_unread(&self) -> bool {
        self.unread || self.incoming.len() > 0 || !self.messages.is_empty()
    }

    fn read(&mut self, now: Instant, _: &dyn Fn(ConnectionId) -> bool) -> Option<Heard> {
        match self.messages.pop_front() {
            Some((id, message)) => Some(Heard::Frame(id, message)),
            None => self.receive(now).then_some(Heard::Upkeep),
        }
    }

    fn next_timeout(&self) -> Option<Instant> {
        self.alarms.first().map(|&(alarm, _)| alarm)
    }

    fn handle_timeouts(&mut self, now: Instant) -> Vec<ConnectionId> {
        let started = Instant::now();
        while let Some(&(alarm, id)) = self.alarms.first()
            && alarm <= now
            && started.elapsed() < MAX_TIME_PER_CALL
        {
            self.alarms.pop_first();
            let Some(entry) = self.entries.get_mut(&id) else { continue };
            entry.alarm = None;
            if entry.connect_deadline().is_some_and(|deadline| deadline <= now) {
                self.remove(id);
                self.report_blocked();
                continue;
            }
            self.with_peer(id, now, |peer, io| {
                if peer.timeout() <= now {
                    peer.handle_timeout(io);
                }
            });
        }
        // The WebSocket outlives its channel.
        Vec::new()
    }

    /// Not if the channel is so stalled that it would arrive stale.
    fn send(&mut self, id: ConnectionId, frame: Bytes, now: Instant) -> Result<(), Ending> {
        self.with_peer(id, now, |peer, io| peer.send(&frame, io));
        Ok(())
    }

    /// A channel that is not trusted may still get a copy, as a probe.
    fn send_snapshot(&mut self, id: ConnectionId, frame: &Bytes, now: Instant) -> bool {
        self.with_peer(id, now, |peer, io| peer.send_snapshot(frame, io))
    }

    fn flush(&mut self) {
        self.port.socket.flush();
    }

    fn end_tick(&mut self) {
        let now = Instant::now();
        while let Some(id) = self.holding.pop() {
            if self.entries.get(&id).is_some_and(|entry| entry.peer.is_holding()) {
                self.with_peer(id, now, Peer::send_held);
            }
        }
        self.flush();
    }

    fn close(&mut self, id: ConnectionId, _: Ending, _: Instant) {
        self.remove(id);
    }
}
