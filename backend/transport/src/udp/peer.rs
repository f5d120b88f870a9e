//! One client's WebRTC connection.

use std::net::SocketAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use str0m::channel::ChannelId;
use str0m::net::{Protocol, Receive};
use str0m::{Event, Input, Output, Rtc, RtcError};

use super::Allowance;
use super::health::{Health, Verdict};
use super::socket::Socket;
use crate::meters::METERS;
use kickabout_core::limits::Limits;

/// SCTP stamps a write with the last time that it was told, so an old one fires its timers early.
const MAX_CLOCK_LAG: Duration = Duration::from_millis(50);
/// A snapshot is expected soon if the last one was written this recently.
const STREAMING: Duration = Duration::from_millis(20);
/// Records are joined into one datagram up to this size, which any path carries.
const MAX_JOINED_BYTES: usize = 1200;
const SAMPLE_ROUND_TRIP_EVERY: Duration = Duration::from_secs(5);

pub struct Peer {
    rtc: Box<Rtc>,
    channel: ChannelId,
    /// Passed as every datagram's destination. str0m drops STUN that is not addressed to one of
    /// its candidates but does not mind which, and behind NAT the true one cannot be known.
    local: SocketAddr,
    /// Where the client was last known to listen. After NAT has changed its port, ICE by itself
    /// would keep sending to the old one until that timed out.
    remote: Option<SocketAddr>,
    health: Health,
    pub allowance: Allowance,
    opened: bool,
    clock: Instant,
    timeout: Instant,
    sampled: Instant,
    inbox: Vec<Vec<u8>>,
    /// DTLS records that have not been sent, and where they go. While snapshots stream, SCTP's
    /// acknowledgements wait here to ride with the next, which saves a third of the datagrams.
    held: Vec<u8>,
    held_for: SocketAddr,
    streaming_until: Instant,
}

/// The kinds of datagram that a data channel uses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    StunRequest,
    StunResponse,
    Dtls,
}

pub(super) struct Datagram<'a> {
    pub kind: Kind,
    pub source: SocketAddr,
    pub bytes: &'a [u8],
}

impl Peer {
    pub(super) fn new(rtc: Rtc, channel: ChannelId, local: SocketAddr, now: Instant) -> Peer {
        Peer {
            rtc: Box::new(rtc),
            channel,
            local,
            remote: None,
            health: Health::new(),
            allowance: Allowance::new(&Limits::OFF, None, now),
            opened: false,
            clock: now,
            timeout: now,
            sampled: now,
            inbox: Vec::new(),
            held: Vec::new(),
            held_for: local,
            streaming_until: now,
        }
    }

    pub(super) fn ufrag(&mut self) -> String {
        self.rtc.direct_api().local_ice_credentials().ufrag
    }

    pub(super) fn has_opened(&self) -> bool {
        self.opened
    }

    pub(super) fn is_trusted(&self) -> bool {
        self.health.is_trusted()
    }

    pub(super) fn is_alive(&self) -> bool {
        self.rtc.is_alive()
    }

    pub(super) fn timeout(&self) -> Instant {
        self.timeout
    }

    pub(super) fn take_messages(&mut self) -> impl Iterator<Item = Vec<u8>> {
        self.inbox.drain(..)
    }

    /// Returns whether the datagram was shown to be this client's.
    pub(super) fn receive(
        &mut self,
        datagram: &Datagram,
        socket: &mut Socket,
        now: Instant,
    ) -> bool {
        let &Datagram { kind, source, bytes } = datagram;
        if !self.allowance.admits(bytes.len(), now) {
            return false;
        }
        self.charged(now, |peer| {
            let Ok(receive) = Receive::new(Protocol::Udp, source, peer.local, bytes) else {
                return Ok(false);
            };
            let input = Input::Receive(now, receive);
            let usual = kind == Kind::Dtls && peer.remote == Some(source);
            let accepted = usual || peer.rtc.accepts(&input);
            // A handshake may begin before our own check of its address is answered.
            if !accepted && kind != Kind::Dtls {
                return Ok(false);
            }
            // Either kind is accepted only from an address that has answered one of our checks.
            let listens = match kind {
                Kind::Dtls => accepted,
                Kind::StunResponse => peer.health.is_stalled(now),
                Kind::StunRequest => false,
            };
            if listens && peer.opened {
                peer.remote = Some(source);
            }
            peer.advance(input, socket, now)?;
            if now >= peer.streaming_until {
                peer.send_held(socket);
            }
            if let Some(mut channel) = peer.rtc.channel(peer.channel)
                && let Some(round_trip) = peer.health.observe(channel.buffered_amount(), now)
                && now - peer.sampled >= SAMPLE_ROUND_TRIP_EVERY
            {
                peer.sampled = now;
                METERS.udp_round_trip.record(round_trip);
            }
            Ok(accepted)
        })
    }

    pub(super) fn handle_timeout(&mut self, socket: &mut Socket, now: Instant) {
        self.guarded(|peer| peer.advance(Input::Timeout(now), socket, now));
        self.send_held(socket);
    }

    pub(super) fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    pub(super) fn send_held(&mut self, socket: &mut Socket) {
        if self.is_holding() {
            socket.send(&self.held, self.held_for);
            self.held.clear();
        }
    }

    pub(super) fn send(&mut self, message: &[u8], socket: &mut Socket, now: Instant) {
        if self.health.admits_reply(message.len(), now) {
            self.write(message, socket, now);
        }
    }

    pub(super) fn send_snapshot(
        &mut self,
        message: &[u8],
        socket: &mut Socket,
        now: Instant,
    ) -> bool {
        let was_trusted = self.health.is_trusted();
        let verdict = self.health.judge(message.len(), now);
        if verdict == Verdict::Carry {
            self.streaming_until = now + STREAMING;
        }
        if was_trusted && verdict != Verdict::Carry {
            METERS.fallbacks.increment(1);
        }
        verdict != Verdict::Skip && self.write(message, socket, now) && verdict == Verdict::Carry
    }

    /// Tells the client, so that it need not wait for a time-out.
    pub(super) fn close(mut self, socket: &mut Socket) {
        if self.opened {
            self.guarded(|peer| peer.rtc.close().and_then(|()| peer.drain(socket)));
            self.send_held(socket);
        }
    }

    fn write(&mut self, message: &[u8], socket: &mut Socket, now: Instant) -> bool {
        self.guarded(|peer| {
            if now - peer.clock > MAX_CLOCK_LAG {
                peer.advance(Input::Timeout(now), socket, now)?;
            }
            let Some(mut channel) = peer.rtc.channel(peer.channel) else { return Ok(false) };
            let written = channel.write(true, message)?;
            if written {
                peer.health.wrote(message.len(), now);
            }
            peer.drain(socket)?;
            peer.send_held(socket);
            Ok(written)
        })
    }

    fn advance(&mut self, input: Input, socket: &mut Socket, now: Instant) -> Result<(), RtcError> {
        self.clock = now;
        self.rtc.handle_input(input)?;
        self.drain(socket)
    }

    /// str0m must be polled until it is quiet after every change, and before the next.
    fn drain(&mut self, socket: &mut Socket) -> Result<(), RtcError> {
        loop {
            match self.rtc.poll_output()? {
                Output::Timeout(timeout) => {
                    self.timeout = timeout;
                    return Ok(());
                }
                Output::Transmit(transmit) if self.opened && is_dtls(&transmit.contents) => {
                    let destination = self.remote.unwrap_or(transmit.destination);
                    self.hold(&transmit.contents, destination, socket);
                }
                Output::Transmit(transmit) => socket.send(&transmit.contents, transmit.destination),
                Output::Event(event) => self.handle_event(event),
            }
        }
    }

    /// One acknowledgement waits at most: more would mean that the client's inputs are piling up.
    fn hold(&mut self, records: &[u8], destination: SocketAddr, socket: &mut Socket) {
        if destination != self.held_for || self.held.len() + records.len() > MAX_JOINED_BYTES {
            self.send_held(socket);
        }
        let joined = self.is_holding();
        self.held.extend_from_slice(records);
        self.held_for = destination;
        if joined {
            self.send_held(socket);
        }
    }

    fn handle_event(&mut self, event: Event) {
        match event {
            Event::ChannelOpen(id, _) if id == self.channel => {
                self.opened = true;
                self.allowance.opened();
                METERS.channels_opened.increment(1);
            }
            Event::ChannelData(message) if message.id == self.channel => {
                self.health.client_spoke();
                self.inbox.push(message.data);
            }
            // The protocol has one channel, and further ones would cost memory without bound.
            Event::ChannelOpen(..) | Event::ChannelClose(_) | Event::Closed => {
                self.rtc.disconnect();
            }
            _ => {}
        }
    }

    /// For work that the client causes, which ends it if that keeps taking long.
    fn charged<T: Default>(
        &mut self,
        now: Instant,
        work: impl FnOnce(&mut Peer) -> Result<T, RtcError>,
    ) -> T {
        let began = Instant::now();
        let value = self.guarded(work);
        if !self.allowance.can_afford(began.elapsed(), now) {
            self.rtc.disconnect();
        }
        value
    }

    /// An error or a panic in the WebRTC stack ends this peer alone. Its state is never used again.
    fn guarded<T: Default>(&mut self, work: impl FnOnce(&mut Peer) -> Result<T, RtcError>) -> T {
        match catch_unwind(AssertUnwindSafe(|| work(self))) {
            Ok(Ok(value)) => return value,
            Ok(Err(error)) => tracing::debug!(%error, "a data channel failed"),
            Err(_) => tracing::warn!("a data channel was closed after a panic"),
        }
        self.rtc.disconnect();
        T::default()
    }
}

/// By the first byte, as in RFC 7983.
pub(super) fn is_dtls(datagram: &[u8]) -> bool {
    matches!(datagram.first(), Some(20..=63))
}
