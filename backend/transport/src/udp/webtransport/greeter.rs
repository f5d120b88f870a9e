//! Shakes hands with new clients, away from the runners and their ticks.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddr, UdpSocket};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use kickabout_core::limits::{Limit, Limiter, Reservation};
use kickabout_protocol::Refusal;
use quinn_proto::EndpointConfig;
use tokio::sync::mpsc;
use web_transport_proto::http::StatusCode;

use super::session::{Attempt, SURE_WINDOW_BYTES, Session};
use super::wire::{self, Request};
use super::{PATIENCE, WebTransport};
use crate::meters::{METERS, refusals};
use crate::udp::health::Health;
use crate::udp::port::{Owner, Passed};
use crate::udp::socket::{Path, Socket};
use crate::udp::stack::{Datagram, Kind, Stack};
use crate::udp::{Allowance, Peer};

/// While this many handshakes run, a new client must first prove its address. That costs it a round
/// trip, and the server no memory.
const MAX_UNPROVEN: usize = 16;
const MAX_HANDSHAKES: usize = 1024;
const TIMER_STEP: Duration = Duration::from_millis(20);
const RESTING_STEP: Duration = Duration::from_secs(1);

pub struct Greeter {
    shared: Arc<WebTransport>,
    passed: mpsc::Receiver<Passed>,
    socket: Socket,
    config: EndpointConfig,
    /// QUIC keeps to one address until its handshake is over.
    handshakes: HashMap<SocketAddr, Handshake>,
}

struct Handshake {
    session: Box<Session>,
    local: Option<IpAddr>,
    allowance: Allowance,
    deadline: Instant,
}

impl Greeter {
    pub(super) fn new(
        shared: Arc<WebTransport>,
        udp: &UdpSocket,
        passed: mpsc::Receiver<Passed>,
    ) -> io::Result<Greeter> {
        let (socket, config) = (Socket::new(udp.try_clone()?)?, EndpointConfig::default());
        Ok(Greeter { shared, passed, socket, config, handshakes: HashMap::new() })
    }

    /// The limiter's clock starts at `epoch`.
    pub async fn run<Done: Future>(
        mut self,
        (limiter, epoch): (Arc<Limiter>, Instant),
        hand_over: impl Fn(Owner, Peer) -> Done,
    ) {
        let mut timers_ran = Instant::now();
        loop {
            let due =
                timers_ran + if self.handshakes.is_empty() { RESTING_STEP } else { TIMER_STEP };
            let passed = tokio::time::timeout_at(due.into(), self.passed.recv()).await;
            let now = Instant::now();
            if let Ok(Some((bytes, path))) = passed {
                let datagram = Datagram { kind: Kind::Quic, path, bytes: &bytes };
                let greeted = guarded(|| self.greet(&datagram, (&limiter, epoch), now));
                if let Some((owner, peer)) = greeted.flatten() {
                    hand_over(owner, peer).await;
                }
            }
            if now >= due {
                timers_ran = now;
                self.run_timers(now);
            }
            self.socket.flush();
        }
    }

    /// The runner sends the answer to a good ticket, so that it is there for the client's first word.
    fn greet(
        &mut self,
        datagram: &Datagram,
        limits: (&Limiter, Instant),
        now: Instant,
    ) -> Result<Option<(Owner, Peer)>> {
        let &Datagram { path: Path { remote: source, local }, bytes, .. } = datagram;
        self.socket.sending_from(local);
        let mut handshake = match self.handshakes.remove(&source) {
            Some(mut known) => {
                if known.allowance.admits(bytes.len(), now) {
                    known.session.take_in(bytes, source, now)?;
                }
                known
            }
            None => match self.begin(datagram, limits, now)? {
                Some(begun) => begun,
                None => return Ok(None),
            },
        };
        let refusal = match handshake.session.request() {
            Request::Unfinished => None,
            Request::Malformed => Some(StatusCode::BAD_REQUEST),
            Request::Ticket(ticket) => match self.shared.redeem(&ticket) {
                Some(owner) => return Ok(Some((owner, handshake.open()?))),
                None => Some(StatusCode::NOT_FOUND),
            },
        };
        if let Some(status) = refusal {
            METERS.sessions_refused.increment(1);
            handshake.session.answer(status)?;
        }
        handshake.session.transmit(&mut self.socket, now);
        self.handshakes.insert(source, handshake);
        Ok(None)
    }

    fn begin(
        &mut self,
        datagram: &Datagram,
        (limiter, epoch): (&Limiter, Instant),
        now: Instant,
    ) -> Result<Option<Handshake>> {
        let is_stray = wire::session_key(datagram.bytes).is_some();
        if is_stray || self.handshakes.len() >= MAX_HANDSHAKES {
            return Ok(None);
        }
        let Some([current, _]) = self.shared.certificates() else { return Ok(None) };
        let configs = (&self.config, current.config);
        let Some(attempt) = Attempt::read(datagram, configs, &mut self.socket, now) else {
            return Ok(None);
        };
        let now_ms = (now - epoch).as_secs_f64() * 1000.0;
        // An address that is not proved may be another's, whose limits must not pay.
        let offer = if attempt.has_proved_address() {
            let address = limiter.address(datagram.path.remote.ip(), now_ms);
            address.spend(Limit::Requests, now_ms).and_then(|()| address.offer()).map(Some)
        } else if self.handshakes.len() < MAX_UNPROVEN {
            Ok(None)
        } else {
            METERS.sessions_retried.increment(1);
            attempt.retry(&mut self.socket);
            return Ok(None);
        };
        Handshake::begin((attempt, datagram.path.local), offer, limiter, now)
    }

    fn run_timers(&mut self, now: Instant) {
        self.shared.expire_tickets(now);
        self.handshakes.retain(|_, Handshake { session, local, deadline, .. }| {
            let run = || {
                if session.timeout() <= now {
                    session.run_timers(now)?;
                    session.transmit(self.socket.sending_from(*local), now);
                }
                Ok(())
            };
            now < *deadline && guarded(run).is_some()
        });
    }
}

impl Handshake {
    /// One that is over a limit is not answered, so it tries again.
    fn begin(
        (attempt, local): (Attempt, Option<IpAddr>),
        offer: Result<Option<Reservation>, Refusal>,
        limiter: &Limiter,
        now: Instant,
    ) -> Result<Option<Handshake>> {
        match offer {
            Ok(offer) => Ok(Some(Handshake {
                session: Box::new(attempt.accept(now)?),
                local,
                allowance: Allowance::new(limiter.limits(), offer, now),
                deadline: now + PATIENCE,
            })),
            Err(refusal) => {
                refusal.limit.inspect(|limit| refusals(limit).increment(1));
                attempt.ignore();
                Ok(None)
            }
        }
    }

    fn open(mut self) -> Result<Peer> {
        self.session.answer(StatusCode::OK)?;
        self.allowance.opened();
        METERS.sessions_opened.increment(1);
        let mut peer = Peer::new(self.session, Health::new(SURE_WINDOW_BYTES), self.allowance);
        peer.local = self.local;
        Ok(peer)
    }
}

/// Anyone at all can reach this, so even a panic ends one handshake alone.
fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Option<T> {
    let result = catch_unwind(AssertUnwindSafe(work)).ok()?;
    result.inspect_err(|error| tracing::debug!(%error, "a QUIC handshake failed")).ok()
}
