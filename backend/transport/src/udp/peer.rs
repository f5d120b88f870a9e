//! One client on UDP: what it may cost, whether it is trusted, and when its datagrams leave.

use std::net::IpAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Allowance;
use super::health::{Health, Verdict};
use super::port::Key;
use super::stack::{Datagram, Io, Kind, Stack, Via};
use crate::meters::METERS;

/// A snapshot is expected soon if the last one was written this recently. Acknowledgements then
/// wait to ride with it.
const STREAMING: Duration = Duration::from_millis(20);
/// Each snapshot runs the timers that are due, which saves a visit for each. When the snapshots
/// end, the timers are this late, once.
const TIMERS_WAIT: Duration = Duration::from_millis(200);
const SAMPLE_ROUND_TRIP_EVERY: Duration = Duration::from_secs(5);

pub struct Peer {
    /// The address of this machine that the client talks to.
    pub(super) local: Option<IpAddr>,
    stack: Box<dyn Stack>,
    health: Health,
    allowance: Allowance,
    failed: bool,
    sampled: Instant,
    last_snapshot: Option<Instant>,
}

impl Peer {
    pub(super) fn new(stack: Box<dyn Stack>, health: Health, allowance: Allowance) -> Peer {
        let sampled = Instant::now();
        Peer { local: None, stack, health, allowance, failed: false, sampled, last_snapshot: None }
    }

    pub(super) fn via(&self) -> Via {
        self.stack.via()
    }

    pub(super) fn key(&mut self) -> Key {
        self.stack.key()
    }

    pub(super) fn has_opened(&self) -> bool {
        self.stack.has_opened()
    }

    pub(super) fn is_trusted(&self) -> bool {
        self.health.is_trusted()
    }

    pub(super) fn is_alive(&self) -> bool {
        !self.failed && self.stack.is_alive()
    }

    pub(super) fn timeout(&mut self) -> Instant {
        let timeout = self.stack.timeout();
        self.last_snapshot.map_or(timeout, |last| timeout.max(last + TIMERS_WAIT))
    }

    /// Returns whether the datagram was shown to be this client's.
    pub(super) fn receive(&mut self, datagram: &Datagram, io: &mut Io) -> bool {
        let (now, delivered) = (io.now, io.messages.len());
        if !self.allowance.admits(datagram.bytes.len(), now) {
            return false;
        }
        let began = Instant::now();
        let genuine = self.guarded(|peer| {
            io.socket.sending_from(datagram.path.local);
            let genuine = peer.stack.receive(datagram, &peer.health, io)?;
            // ICE goes on checking addresses that it has not chosen.
            let is_chosen = matches!(datagram.kind, Kind::Dtls | Kind::Quic);
            if genuine && (is_chosen || !peer.stack.has_opened()) {
                peer.local = datagram.path.local;
            }
            io.socket.sending_from(peer.local);
            if peer.last_snapshot.is_none_or(|last| now - last >= STREAMING) {
                peer.stack.send_held(io);
            }
            peer.note_answers(now);
            Ok(genuine)
        });
        self.failed |= !self.allowance.can_afford(began.elapsed(), now);
        if self.stack.has_opened() {
            self.allowance.opened();
        }
        if io.messages.len() > delivered {
            self.health.client_spoke();
        }
        genuine
    }

    fn note_answers(&mut self, now: Instant) {
        if let Some(unanswered) = self.stack.unanswered_bytes(&self.health)
            && let Some(round_trip) = self.health.observe(unanswered, now)
            && now - self.sampled >= SAMPLE_ROUND_TRIP_EVERY
        {
            self.sampled = now;
            METERS.udp_round_trip.record(round_trip);
        }
    }

    pub(super) fn handle_timeout(&mut self, io: &mut Io) {
        self.guarded(|peer| peer.stack.handle_timeout(io));
        self.send_held(io);
    }

    pub(super) fn is_holding(&self) -> bool {
        self.stack.is_holding()
    }

    pub(super) fn send_held(&mut self, io: &mut Io) {
        self.guarded(|peer| {
            peer.stack.send_held(io);
            Ok(())
        });
    }

    pub(super) fn send(&mut self, message: &[u8], io: &mut Io) {
        if self.health.admits_reply(message.len(), io.now) {
            self.write(message, io);
        }
    }

    pub(super) fn send_snapshot(&mut self, message: &[u8], io: &mut Io) -> bool {
        let was_trusted = self.health.is_trusted();
        let verdict = self.health.judge(message.len(), io.now);
        if verdict == Verdict::Carry {
            self.last_snapshot = Some(io.now);
        } else if was_trusted {
            METERS.fallbacks.increment(1);
        }
        verdict != Verdict::Skip && self.write(message, io) && verdict == Verdict::Carry
    }

    /// Tells the client, so that it need not wait for a time-out.
    pub(super) fn close(mut self, io: &mut Io) {
        self.guarded(|peer| peer.stack.close(io));
        self.send_held(io);
    }

    fn write(&mut self, message: &[u8], io: &mut Io) -> bool {
        self.guarded(|Peer { stack, health, .. }| {
            if stack.timeout() <= io.now {
                stack.handle_timeout(io)?;
            }
            let written = stack.write(message, io)?;
            if written {
                health.wrote(message.len(), io.now);
            }
            stack.send_held(io);
            Ok(written)
        })
    }

    /// An error or a panic in the stack ends this peer alone.
    fn guarded<T: Default>(&mut self, work: impl FnOnce(&mut Peer) -> Result<T>) -> T {
        if self.failed {
            return T::default();
        }
        match catch_unwind(AssertUnwindSafe(|| work(self))) {
            Ok(Ok(value)) => return value,
            Ok(Err(error)) => tracing::debug!(%error, "a peer on UDP failed"),
            Err(_) => tracing::warn!("a peer on UDP was closed after a panic"),
        }
        self.failed = true;
        T::default()
    }
}
