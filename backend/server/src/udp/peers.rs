//! Routes datagrams and time-outs to peers. No operation visits a peer that it does not concern.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use str0m::ice::StunMessage;

use super::peer::{Datagram, Kind, Peer, is_dtls};
use super::socket::Socket;
use crate::ConnectionId;
use crate::telemetry::{METRICS, Seldom};

const MAX_DATAGRAM_BYTES: usize = 2000;
const MAX_DATAGRAMS_PER_CALL: usize = 2048;
/// A handshake costs a hundred times what an input does, so a count alone would not do.
const MAX_TIME_PER_CALL: Duration = Duration::from_millis(4);
const MIN_TIMER: Duration = Duration::from_millis(1);
/// str0m remembers every address that a client has used. Past this many it must offer again.
const MAX_ADDRESSES: usize = 32;
const CONNECT_DEADLINE: Duration = Duration::from_secs(10);
/// An offer that is given up sooner than this says nothing about the network.
const FAIR_ATTEMPT: Duration = Duration::from_secs(3);

pub struct Peers {
    socket: Socket,
    entries: HashMap<ConnectionId, Entry>,
    by_ufrag: HashMap<String, ConnectionId>,
    by_address: HashMap<SocketAddr, ConnectionId>,
    /// One for each peer, never later than its time-out but perhaps earlier: most packets put the
    /// time-out off, and then this is left alone.
    alarms: BTreeSet<(Instant, ConnectionId)>,
}

struct Entry {
    peer: Peer,
    ufrag: String,
    addresses: Vec<SocketAddr>,
    adopted: Instant,
    alarm: Option<Instant>,
}

impl Entry {
    fn connect_deadline(&self) -> Option<Instant> {
        (!self.peer.has_opened()).then(|| self.adopted + CONNECT_DEADLINE)
    }
}

impl Peers {
    /// Must be called inside the runtime.
    pub fn bind(address: SocketAddr) -> io::Result<Peers> {
        Ok(Peers {
            socket: Socket::bind(address)?,
            entries: HashMap::new(),
            by_ufrag: HashMap::new(),
            by_address: HashMap::new(),
            alarms: BTreeSet::new(),
        })
    }

    pub fn local_addr(&self) -> SocketAddr {
        self.socket.bound
    }

    /// Waits until `receive` may have work. Safe to cancel.
    pub async fn readable(&self) {
        self.socket.readable().await;
    }

    /// Gives a connection this peer, in place of any that it had.
    pub fn adopt(&mut self, id: ConnectionId, mut peer: Peer, now: Instant) {
        let failed = |old: &Entry| !old.peer.has_opened() && now - old.adopted >= FAIR_ATTEMPT;
        if self.entries.get(&id).is_some_and(failed) {
            self.report_blocked();
        }
        self.remove(id);
        let ufrag = peer.ufrag();
        self.by_ufrag.insert(ufrag.clone(), id);
        let entry = Entry { peer, ufrag, addresses: Vec::new(), adopted: now, alarm: None };
        self.entries.insert(id, entry);
        self.with_peer(id, now, |peer, socket| peer.handle_timeout(socket, now));
    }

    pub fn remove(&mut self, id: ConnectionId) {
        let Some(entry) = self.entries.remove(&id) else { return };
        self.by_ufrag.remove(&entry.ufrag);
        for address in &entry.addresses {
            // The address may have passed to another client since.
            if self.by_address.get(address) == Some(&id) {
                self.by_address.remove(address);
            }
        }
        if let Some(alarm) = entry.alarm {
            self.alarms.remove(&(alarm, id));
        }
        entry.peer.close(&self.socket);
    }

    /// Delivers waiting channel messages. If it stops early, the socket stays readable.
    pub fn receive(&mut self, now: Instant, mut deliver: impl FnMut(ConnectionId, &[u8])) {
        let mut buffer = [0; MAX_DATAGRAM_BYTES];
        let started = Instant::now();
        for _ in 0..MAX_DATAGRAMS_PER_CALL {
            match self.socket.receive(&mut buffer) {
                Ok((length, source)) => self.dispatch(&buffer[..length], source, now, &mut deliver),
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => return,
                // Some systems report here that an earlier datagram found its client gone.
                Err(error) => tracing::debug!(%error, "a datagram was not received"),
            }
            if started.elapsed() >= MAX_TIME_PER_CALL {
                return;
            }
        }
    }

    /// Sends a reply, unless the channel is so stalled that it would arrive stale.
    pub fn send(&mut self, id: ConnectionId, message: &[u8], now: Instant) {
        self.with_peer(id, now, |peer, socket| peer.send(message, socket, now));
    }

    /// Returns whether the channel is trusted to carry the snapshot. If not, the caller sends it on
    /// the WebSocket, and a copy may still go out here as a probe.
    pub fn send_snapshot(&mut self, id: ConnectionId, message: &[u8], now: Instant) -> bool {
        self.with_peer(id, now, |peer, socket| peer.send_snapshot(message, socket, now))
    }

    pub fn carries_snapshots(&self, id: ConnectionId) -> bool {
        self.entries.get(&id).is_some_and(|entry| entry.peer.is_trusted())
    }

    pub fn next_timeout(&self) -> Option<Instant> {
        self.alarms.first().map(|&(alarm, _)| alarm)
    }

    pub fn handle_timeouts(&mut self, now: Instant) {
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
            self.with_peer(id, now, |peer, socket| {
                if peer.timeout() <= now {
                    peer.handle_timeout(socket, now);
                }
            });
        }
    }

    fn dispatch(
        &mut self,
        bytes: &[u8],
        source: SocketAddr,
        now: Instant,
        deliver: &mut impl FnMut(ConnectionId, &[u8]),
    ) {
        let Some((id, kind)) = self.route(bytes, source) else { return };
        let genuine = self.with_peer(id, now, |peer, socket| {
            let genuine = peer.receive(&Datagram { kind, source, bytes }, socket, now);
            peer.take_messages().for_each(|message| deliver(id, &message));
            genuine
        });
        if genuine && kind == Kind::StunRequest {
            self.learn_address(id, source);
        }
    }

    /// A STUN request names its peer. All else must come from where a genuine request has come.
    fn route(&self, bytes: &[u8], source: SocketAddr) -> Option<(ConnectionId, Kind)> {
        if is_dtls(bytes) {
            return Some((*self.by_address.get(&source)?, Kind::Dtls));
        }
        // Anyone at all can reach this parser, so even a panic in it must be harmless.
        let stun = std::panic::catch_unwind(|| StunMessage::parse(bytes).ok()).ok()??;
        if stun.is_binding_request() {
            let (ufrag, _) = stun.split_username()?;
            Some((*self.by_ufrag.get(ufrag)?, Kind::StunRequest))
        } else if stun.is_successful_binding_response() {
            Some((*self.by_address.get(&source)?, Kind::StunResponse))
        } else {
            None
        }
    }

    fn learn_address(&mut self, id: ConnectionId, address: SocketAddr) {
        let Some(entry) = self.entries.get_mut(&id) else { return };
        self.by_address.insert(address, id);
        if !entry.addresses.contains(&address) {
            entry.addresses.push(address);
        }
        if entry.addresses.len() > MAX_ADDRESSES {
            self.remove(id);
        }
    }

    /// Works on one peer, then drops it if that ended it, or else keeps its alarm early enough.
    fn with_peer<T: Default>(
        &mut self,
        id: ConnectionId,
        now: Instant,
        work: impl FnOnce(&mut Peer, &Socket) -> T,
    ) -> T {
        let Some(entry) = self.entries.get_mut(&id) else { return T::default() };
        let result = work(&mut entry.peer, &self.socket);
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
        METRICS.channels_failed.increment(1);
        if WARNING.is_due() {
            tracing::warn!(
                "a player could not connect over UDP and stays on the WebSocket: UDP port {} is \
                 probably blocked, or --advertise names the wrong address",
                self.socket.bound.port()
            );
        }
    }
}
