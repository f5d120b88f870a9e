//! The ways to reach a client, behind one trait. Each is driven by one thread, which it never makes
//! wait, and knows connections only by their ids.

pub mod meters;
mod transports;
pub mod udp;
mod websocket;

use std::time::Instant;

use bytes::Bytes;
use kickabout_core::ConnectionId;
use kickabout_protocol::TransportKind;
use mio::event::Event;

pub use self::transports::{Detached, Transports};
pub use self::websocket::Socket;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Gone,
    /// It died without closing.
    Silent,
    TooLarge,
    TooSlow,
    /// The shard, or at the end of a hop the other pod, has sent the reason.
    Refused,
    Restart,
}

pub enum Heard {
    Frame(ConnectionId, Bytes),
    /// A ping or a pong, which counts as a message.
    SignOfLife(ConnectionId),
    /// The connection must be closed.
    End(ConnectionId, Ending),
    /// Only what the transport itself needed, such as acknowledgements.
    Upkeep,
}

pub trait Transport {
    fn kind(&self) -> TransportKind;

    /// Takes what the system says of a socket, which may be another transport's.
    fn notice(&mut self, event: &Event);

    /// Whether `read` has something at once.
    fn has_unread(&self) -> bool;

    /// The next thing that has come. A connection for which `listens` is false may be passed over.
    fn read(&mut self, now: Instant, listens: &dyn Fn(ConnectionId) -> bool) -> Option<Heard>;

    fn next_timeout(&self) -> Option<Instant>;

    /// Gives the connections that have gone silent, which must be closed.
    fn handle_timeouts(&mut self, now: Instant) -> Vec<ConnectionId>;

    /// Queues the frame until `flush`. After an error the connection must be closed.
    fn send(&mut self, id: ConnectionId, frame: Bytes, now: Instant) -> Result<(), Ending>;

    /// Gives whether it carries this client's snapshots. It drops one that would arrive stale.
    fn send_snapshot(&mut self, id: ConnectionId, frame: &Bytes, now: Instant) -> bool;

    fn flush(&mut self);

    /// No more snapshots come for now, so whatever waited to ride with one must go alone.
    fn end_tick(&mut self) {}

    fn close(&mut self, id: ConnectionId, ending: Ending, now: Instant);
}
