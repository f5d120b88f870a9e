//! The UDP port that all runners share. Each reads it just before its own tick, and passes on the
//! datagrams that are another's.

use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use dashmap::DashMap;
use mio::Waker;
use str0m::ice::StunMessage;

use super::socket::{Path, Socket};
use super::stack::Kind;
use super::webrtc::is_dtls;
use super::webtransport::{WebTransport, wire};
use kickabout_core::ConnectionId;

/// Beyond this, datagrams for a runner are lost, as in a full socket.
const MAX_PASSED_DATAGRAMS: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Owner {
    pub shard: usize,
    pub id: ConnectionId,
}

/// What a datagram shows of whose it is.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Ufrag(String),
    Address(SocketAddr),
    Session(wire::SessionKey),
}

pub(super) type Passed = (Vec<u8>, Path);

pub(super) struct Directory {
    /// Split into many parts, each with a lock of its own, which a datagram only reads.
    pub owners: DashMap<Key, Owner>,
    webtransport: Option<Arc<WebTransport>>,
    /// By shard.
    inboxes: Vec<(SyncSender<Passed>, Arc<Waker>)>,
}

/// One runner's share of the port.
pub struct Port {
    pub(super) shard: usize,
    pub(super) socket: Socket,
    pub(super) directory: Arc<Directory>,
    pub(super) passed: Receiver<Passed>,
}

impl Port {
    /// One for each doorbell.
    pub fn share(
        udp: &UdpSocket,
        doorbells: Vec<Arc<Waker>>,
        webtransport: Option<Arc<WebTransport>>,
    ) -> io::Result<Vec<Port>> {
        let capacity = if doorbells.len() > 1 { MAX_PASSED_DATAGRAMS } else { 0 };
        let (senders, receivers): (Vec<_>, Vec<_>) =
            doorbells.iter().map(|_| sync_channel(capacity)).unzip();
        let directory = Arc::new(Directory {
            owners: DashMap::new(),
            webtransport,
            inboxes: senders.into_iter().zip(doorbells).collect(),
        });
        let port = |(shard, passed)| {
            let socket = Socket::new(udp.try_clone()?)?;
            Ok(Port { shard, socket, directory: directory.clone(), passed })
        };
        receivers.into_iter().enumerate().map(port).collect()
    }
}

impl Directory {
    /// QUIC that is no runner's goes to those who shake hands.
    pub fn route(&self, bytes: &[u8], path: Path) -> Option<(Owner, Kind)> {
        let found = identify(bytes, path.remote)
            .and_then(|(key, kind)| Some((*self.owners.get(&key)?, kind)));
        if let (None, Some(webtransport)) = (found, &self.webtransport)
            && wire::is_quic(bytes)
        {
            webtransport.pass_to_greeter(bytes, path);
        }
        found
    }

    /// Follow it with `wake`.
    pub fn pass(&self, shard: usize, bytes: &[u8], path: Path) {
        let _ = self.inboxes[shard].0.try_send((bytes.to_vec(), path));
    }

    pub fn wake(&self, shard: usize) {
        let _ = self.inboxes[shard].1.wake();
    }
}

/// QUIC and a STUN request name their peer. All else must come from where a genuine request has.
fn identify(bytes: &[u8], source: SocketAddr) -> Option<(Key, Kind)> {
    if wire::is_quic(bytes) {
        return Some((Key::Session(wire::session_key(bytes)?), Kind::Quic));
    }
    if is_dtls(bytes) {
        return Some((Key::Address(source), Kind::Dtls));
    }
    // Anyone at all can reach this parser, so even a panic in it must be harmless.
    let stun = std::panic::catch_unwind(|| StunMessage::parse(bytes).ok()).ok()??;
    if stun.is_binding_request() {
        return Some((Key::Ufrag(stun.split_username()?.0.into()), Kind::StunRequest));
    }
    stun.is_successful_binding_response().then_some((Key::Address(source), Kind::StunResponse))
}
