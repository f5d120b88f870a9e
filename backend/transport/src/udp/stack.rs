//! The protocols that turn a peer's datagrams into messages, and its messages into datagrams.

use std::collections::VecDeque;
use std::time::Instant;

use anyhow::Result;
use bytes::Bytes;
use kickabout_core::ConnectionId;

use super::health::Health;
use super::port::Key;
use super::socket::{Path, Socket};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    WebRtc,
    WebTransport,
}

/// After an error it is never used again.
pub(super) trait Stack: Send {
    fn via(&self) -> Via;

    /// By which its first datagrams find it.
    fn key(&mut self) -> Key;

    fn has_opened(&self) -> bool;

    fn is_alive(&self) -> bool;

    /// Gives whether the datagram was shown to be this client's.
    fn receive(&mut self, datagram: &Datagram, health: &Health, io: &mut Io) -> Result<bool>;

    /// How many of the bytes that were written the client has not acknowledged.
    fn unanswered_bytes(&mut self, health: &Health) -> Option<usize>;

    fn timeout(&mut self) -> Instant;

    fn handle_timeout(&mut self, io: &mut Io) -> Result<()>;

    /// Gives whether it took the message.
    fn write(&mut self, message: &[u8], io: &mut Io) -> Result<bool>;

    /// Whether something may wait for `send_held`. No other call need send anything.
    fn is_holding(&self) -> bool;

    fn send_held(&mut self, io: &mut Io);

    fn close(&mut self, io: &mut Io) -> Result<()>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    StunRequest,
    StunResponse,
    Dtls,
    Quic,
}

pub(super) struct Datagram<'a> {
    pub kind: Kind,
    pub path: Path,
    pub bytes: &'a [u8],
}

/// What one call on a peer has to work with.
pub(super) struct Io<'a> {
    pub now: Instant,
    pub socket: &'a mut Socket,
    pub id: ConnectionId,
    pub messages: &'a mut VecDeque<(ConnectionId, Bytes)>,
}

impl Io<'_> {
    pub fn deliver(&mut self, message: Bytes) {
        self.messages.push_back((self.id, message));
    }
}
