//! All of one thread's transports. A connection is its WebSocket, and may have others beside it.

use std::io;
use std::time::Instant;

use kickabout_core::ConnectionId;
use kickabout_protocol::TransportKind;
use mio::Registry;

use crate::udp::{Peer, Peers, Port, Registration, Via};
use crate::websocket::Sockets;
use crate::{Ending, Socket, Transport};

pub struct Transports {
    sockets: Sockets,
    peers: Option<Peers>,
}

/// A connection that no thread has, with all that it has read and not yet sent.
pub struct Detached {
    socket: Socket,
    peer: Option<Registration>,
}

impl From<Socket> for Detached {
    fn from(socket: Socket) -> Detached {
        Detached { socket, peer: None }
    }
}

impl Transports {
    /// Takes every token but 0.
    pub fn new(registry: &Registry, udp: Option<Port>) -> io::Result<Transports> {
        let peers = udp.map(|port| Peers::new(port, registry)).transpose()?;
        Ok(Transports { sockets: Sockets::new(registry.try_clone()?), peers })
    }

    /// The best for snapshots first.
    pub fn iter(&self) -> impl Iterator<Item = &dyn Transport> {
        self.peers.iter().map(|peers| peers as &dyn Transport).chain([&self.sockets as _])
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut dyn Transport> {
        let peers = self.peers.iter_mut().map(|peers| peers as &mut dyn Transport);
        peers.chain([&mut self.sockets as _])
    }

    pub fn get(&mut self, kind: TransportKind) -> Option<&mut dyn Transport> {
        self.iter_mut().find(|transport| transport.kind() == kind)
    }

    /// Gives whether the system agreed to watch it. If not, it is dropped.
    pub fn attach(&mut self, id: ConnectionId, Detached { socket, peer }: Detached) -> bool {
        let watched = self.sockets.insert(id, socket);
        if let Some((peers, peer)) = self.peers.as_mut().zip(peer).filter(|_| watched) {
            peers.insert(id, peer, Instant::now());
        }
        watched
    }

    pub fn detach(&mut self, id: ConnectionId) -> Option<Detached> {
        let socket = self.sockets.take(id)?;
        Some(Detached { socket, peer: self.peers.as_mut().and_then(|peers| peers.take(id)) })
    }

    /// Gives an open connection this peer, in place of any that it had.
    pub fn add_peer(&mut self, id: ConnectionId, peer: Peer) {
        if let Some(peers) = self.peers.as_mut().filter(|_| self.sockets.is_open(id)) {
            peers.adopt(id, peer, Instant::now());
        }
    }

    /// What carries this client's snapshots, if it is not the WebSocket.
    pub fn via(&self, id: ConnectionId) -> Option<Via> {
        self.peers.as_ref()?.via(id)
    }

    /// Goes on reading a connection that was passed over.
    pub fn resume(&mut self, id: ConnectionId) {
        self.sockets.resume(id);
    }

    pub fn close_all(&mut self, ending: Ending) {
        self.sockets.close_all(ending, Instant::now());
    }

    /// Not even one that is being closed.
    pub fn is_empty(&self) -> bool {
        self.sockets.is_empty()
    }

    /// The most frames that wait for one client.
    pub fn longest_queue(&self) -> usize {
        self.sockets.longest_queue()
    }
}
