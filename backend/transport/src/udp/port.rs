//! The UDP port that all runners share. Each reads it just before its own tick, and passes on the
//! datagrams that are another's.

use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use dashmap::DashMap;
use mio::Waker;
use str0m::ice::StunMessage;

use super::peer::{Kind, is_dtls};
use super::socket::Socket;
use kickabout_core::ConnectionId;

/// Beyond this, datagrams for a runner are lost, as in a full socket.
const MAX_PASSED_DATAGRAMS: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Owner {
    pub shard: usize,
    pub id: ConnectionId,
}

pub(super) type Passed = (Vec<u8>, SocketAddr);

/// The maps are split into many parts, each with a lock of its own, which a datagram only reads.
pub(super) struct Directory {
    pub by_ufrag: DashMap<String, Owner>,
    pub by_address: DashMap<SocketAddr, Owner>,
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
    pub fn share(udp: &UdpSocket, doorbells: Vec<Arc<Waker>>) -> io::Result<Vec<Port>> {
        let capacity = if doorbells.len() > 1 { MAX_PASSED_DATAGRAMS } else { 0 };
        let (senders, receivers): (Vec<_>, Vec<_>) =
            doorbells.iter().map(|_| sync_channel(capacity)).unzip();
        let directory = Arc::new(Directory {
            by_ufrag: DashMap::new(),
            by_address: DashMap::new(),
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
    /// A STUN request names its peer. All else must come from where a genuine request has come.
    pub fn route(&self, bytes: &[u8], source: SocketAddr) -> Option<(Owner, Kind)> {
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

    /// Follow it with `wake`.
    pub fn pass(&self, shard: usize, bytes: &[u8], source: SocketAddr) {
        let _ = self.inboxes[shard].0.try_send((bytes.to_vec(), source));
    }

    pub fn wake(&self, shard: usize) {
        let _ = self.inboxes[shard].1.wake();
    }
}
