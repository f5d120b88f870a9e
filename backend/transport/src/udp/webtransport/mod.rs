//! WebTransport. A client trades its token for a ticket, the greeter shakes hands with it, and the
//! ticket names the runner that then takes the session.

mod certificates;
mod congestion;
mod greeter;
mod session;
pub(super) mod wire;

use std::collections::HashMap;
use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use kickabout_core::limits::Reservation;
use kickabout_protocol::{Refusal, Ticket};
use tokio::sync::mpsc;

pub use self::certificates::MAX_CERTIFICATE_SECONDS;
use self::certificates::{Certificate, Certificates};
pub use self::greeter::Greeter;
use super::port::{Owner, Passed};
use super::socket::Path;
use crate::meters::METERS;

/// For a ticket, and for a handshake.
const PATIENCE: Duration = Duration::from_secs(10);
/// The limit on offers comes first, unless it is off.
const MAX_TICKETS: usize = 65_536;
/// Beyond this, datagrams for the greeter are lost, as in a full socket.
const MAX_PASSED_DATAGRAMS: usize = 2048;

/// What the runners, the greeter and the route that gives tickets share.
pub struct WebTransport {
    certificates: Mutex<Certificates>,
    tickets: Mutex<HashMap<String, Issued>>,
    to_greeter: mpsc::Sender<Passed>,
}

struct Issued {
    owner: Owner,
    expires: Instant,
    _offer: Reservation,
}

impl WebTransport {
    pub fn new(udp: &UdpSocket, certificate_seconds: u64) -> io::Result<(Arc<Self>, Greeter)> {
        let (to_greeter, passed) = mpsc::channel(MAX_PASSED_DATAGRAMS);
        let certificates = Mutex::new(Certificates::new(certificate_seconds));
        let shared = Arc::new(WebTransport { certificates, tickets: Mutex::default(), to_greeter });
        Ok((shared.clone(), Greeter::new(shared, udp, passed)?))
    }

    pub fn issue(
        &self,
        owner: Owner,
        offer: Reservation,
        advertised: &[SocketAddr],
    ) -> Result<Ticket, Refusal> {
        let certificates = self.certificates().ok_or_else(Refusal::request_failed)?;
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|_| Refusal::request_failed())?;
        let (secret, mut tickets) = (hex::encode(secret), lock(&self.tickets));
        if tickets.len() >= MAX_TICKETS {
            return Err(Refusal::channels_at_capacity("offers", MAX_TICKETS as u32));
        }
        let urls = advertised.iter().map(|address| format!("https://{address}/{secret}")).collect();
        tickets.insert(secret, Issued { owner, expires: Instant::now() + PATIENCE, _offer: offer });
        Ok(Ticket { urls, certificate_hashes: certificates.map(|it| it.hash).into() })
    }

    pub(super) fn pass_to_greeter(&self, bytes: &[u8], path: Path) {
        if let Ok(place) = self.to_greeter.try_reserve() {
            place.send((bytes.to_vec(), path));
        }
    }

    fn redeem(&self, ticket: &str) -> Option<Owner> {
        Some(lock(&self.tickets).remove(ticket)?.owner)
    }

    fn expire_tickets(&self, now: Instant) {
        let unused = lock(&self.tickets).extract_if(|_, issued| issued.expires <= now).count();
        METERS.tickets_unused.increment(unused as u64);
    }

    fn certificates(&self) -> Option<[Certificate; 2]> {
        let made = lock(&self.certificates).at(SystemTime::now());
        made.inspect_err(|error| tracing::warn!(%error, "no certificate for WebTransport")).ok()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
