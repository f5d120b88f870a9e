//! One client's QUIC connection, with its one WebTransport session. It has an endpoint to itself,
//! so that it can move from thread to thread.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use bytes::Bytes;
use quinn_proto::{
    Connection, ConnectionHandle, ConnectionId, ConnectionIdGenerator, DatagramEvent, Dir,
    Endpoint, EndpointConfig, Event, Incoming, RandomConnectionIdGenerator, ReadError,
    ServerConfig, Side, StreamEvent, StreamId, TransportConfig, VarInt,
};
use web_transport_proto::http::StatusCode;

use super::congestion::Acknowledged;
use super::wire::{self, Request, SessionKey};
use crate::udp::health::Health;
use crate::udp::port::Key;
use crate::udp::socket::Socket;
use crate::udp::stack::{Datagram, Io, Stack, Via};

/// Every write leaves at once. This bounds the probes of a client that no longer answers.
pub const SURE_WINDOW_BYTES: usize = 64 * 1024;
const IDLE_TIMEOUT_MS: u32 = 30_000;
/// A hidden tab's own pings may be a minute apart.
const KEEP_ALIVE: Duration = Duration::from_secs(10);
/// HTTP/3's three, and some for greasing. None is read.
const MAX_ONE_WAY_STREAMS: u32 = 8;
const STREAM_WINDOW_BYTES: u32 = 4096;
const DATAGRAM_BUFFER_BYTES: usize = 16 * 1024;
const RANDOM_ID_BYTES: usize = 4;
const H3_NO_ERROR: VarInt = VarInt::from_u32(0x100);

pub struct Session {
    key: SessionKey,
    endpoint: Endpoint,
    handle: ConnectionHandle,
    connection: Connection,
    /// What has come of the request, until that is answered.
    request: Option<Vec<u8>>,
    /// Of the queue of datagrams, when that is empty.
    free_space: usize,
    is_holding: bool,
}

/// A client's first datagram, before any state is kept for it.
pub struct Attempt {
    key: SessionKey,
    endpoint: Endpoint,
    incoming: Incoming,
}

impl Attempt {
    /// `None` if it begins no handshake.
    pub fn read(
        datagram: &Datagram,
        (base, config): (&EndpointConfig, Arc<ServerConfig>),
        socket: &mut Socket,
        now: Instant,
    ) -> Option<Attempt> {
        let (key, mut own) = (getrandom::u64().ok()?.to_le_bytes(), base.clone());
        // With that bit greased, its packets could not be told from STUN and DTLS.
        own.grease_quic_bit(false).cid_generator(move || Box::new(KeyedIds(key)));
        let mut endpoint = Endpoint::new(Arc::new(own), Some(config), false, None);
        let (bytes, mut reply) = (datagram.bytes.into(), Vec::new());
        match endpoint.handle(now, datagram.path.remote, None, None, bytes, &mut reply)? {
            DatagramEvent::NewConnection(incoming) => {
                return Some(Attempt { key, endpoint, incoming });
            }
            DatagramEvent::Response(_) => socket.send(&reply, datagram.path.remote),
            DatagramEvent::ConnectionEvent(..) => {}
        }
        None
    }

    pub fn has_proved_address(&self) -> bool {
        self.incoming.remote_address_validated()
    }

    /// Has it come again with proof of its address.
    pub fn retry(mut self, socket: &mut Socket) {
        let mut reply = Vec::new();
        match self.endpoint.retry(self.incoming, &mut reply) {
            Ok(transmit) => socket.send(&reply, transmit.destination),
            Err(refused) => self.endpoint.ignore(refused.into_incoming()),
        }
    }

    pub fn ignore(mut self) {
        self.endpoint.ignore(self.incoming);
    }

    pub fn accept(self, now: Instant) -> Result<Session> {
        let Attempt { key, mut endpoint, incoming } = self;
        let accepted = endpoint.accept(incoming, now, &mut Vec::new(), None);
        let (handle, mut connection) = accepted.map_err(|error| error.cause)?;
        endpoint.set_server_config(None);
        Ok(Session {
            key,
            endpoint,
            handle,
            free_space: connection.datagrams().send_buffer_space(),
            connection,
            request: Some(Vec::new()),
            is_holding: true,
        })
    }
}

pub fn transport_config() -> TransportConfig {
    let mut config = TransportConfig::default();
    config
        .max_concurrent_bidi_streams(1_u32.into())
        .max_concurrent_uni_streams(MAX_ONE_WAY_STREAMS.into())
        .stream_receive_window(STREAM_WINDOW_BYTES.into())
        .max_idle_timeout(Some(VarInt::from_u32(IDLE_TIMEOUT_MS).into()))
        .keep_alive_interval(Some(KEEP_ALIVE))
        .mtu_discovery_config(None)
        .datagram_receive_buffer_size(Some(DATAGRAM_BUFFER_BYTES))
        .datagram_send_buffer_size(DATAGRAM_BUFFER_BYTES)
        .congestion_controller_factory(Arc::new(Acknowledged::default()));
    config
}

/// The key finds the session from any address.
struct KeyedIds(SessionKey);

impl ConnectionIdGenerator for KeyedIds {
    fn generate_cid(&mut self) -> ConnectionId {
        let random = RandomConnectionIdGenerator::new(RANDOM_ID_BYTES).generate_cid();
        ConnectionId::new(&[&self.0[..], &random].concat())
    }

    fn cid_len(&self) -> usize {
        self.0.len() + RANDOM_ID_BYTES
    }

    fn cid_lifetime(&self) -> Option<Duration> {
        None
    }
}

fn request_stream() -> StreamId {
    StreamId::new(Side::Client, Dir::Bi, 0)
}

impl Session {
    pub fn take_in(&mut self, bytes: &[u8], source: SocketAddr, now: Instant) -> Result<()> {
        let event = self.endpoint.handle(now, source, None, None, bytes.into(), &mut Vec::new());
        if let Some(DatagramEvent::ConnectionEvent(_, event)) = event {
            self.connection.handle_event(event);
        }
        self.settle()
    }

    pub fn run_timers(&mut self, now: Instant) -> Result<()> {
        self.connection.handle_timeout(now);
        self.settle()
    }

    pub fn transmit(&mut self, socket: &mut Socket, now: Instant) {
        self.is_holding = false;
        let mut packet = std::mem::take(&mut socket.scratch);
        while let Some(transmit) = self.connection.poll_transmit(now, 1, &mut packet) {
            socket.send(&packet, transmit.destination);
            packet.clear();
        }
        socket.scratch = packet;
    }

    pub fn request(&self) -> Request {
        self.request.as_deref().map_or(Request::Unfinished, wire::read_request)
    }

    pub fn answer(&mut self, status: StatusCode) -> Result<()> {
        self.request = None;
        self.connection.send_stream(request_stream()).write(&wire::response(status)?)?;
        Ok(())
    }

    fn settle(&mut self) -> Result<()> {
        self.is_holding = true;
        while let Some(event) = self.connection.poll_endpoint_events() {
            if let Some(answer) = self.endpoint.handle_event(self.handle, event) {
                self.connection.handle_event(answer);
            }
        }
        while let Some(event) = self.connection.poll() {
            match event {
                Event::Connected => {
                    let control = self.connection.streams().open(Dir::Uni).context("no stream")?;
                    self.connection.send_stream(control).write(&wire::settings())?;
                }
                Event::Stream(StreamEvent::Opened { dir: Dir::Bi }) => {
                    self.connection.streams().accept(Dir::Bi);
                    self.read_request_stream()?;
                }
                Event::Stream(StreamEvent::Readable { id }) if id == request_stream() => {
                    self.read_request_stream()?;
                }
                Event::ConnectionLost { reason } => return Err(reason.into()),
                _ => {}
            }
        }
        Ok(())
    }

    /// After the request, only the stream's end means anything.
    fn read_request_stream(&mut self) -> Result<()> {
        let mut stream = self.connection.recv_stream(request_stream());
        let mut chunks = stream.read(true)?;
        loop {
            match chunks.next(usize::MAX) {
                Ok(Some(chunk)) => self.request.iter_mut().for_each(|it| it.extend(&chunk.bytes)),
                Err(ReadError::Blocked) => return Ok(()),
                Ok(None) | Err(ReadError::Reset(_)) => bail!("the client ended the session"),
            }
        }
    }
}

impl Stack for Session {
    fn via(&self) -> Via {
        Via::WebTransport
    }

    fn key(&mut self) -> Key {
        Key::Session(self.key)
    }

    fn has_opened(&self) -> bool {
        true
    }

    fn is_alive(&self) -> bool {
        !self.connection.is_closed()
    }

    fn receive(&mut self, datagram: &Datagram, _: &Health, io: &mut Io) -> Result<bool> {
        if let Err(error) = self.take_in(datagram.bytes, datagram.path.remote, io.now) {
            tracing::debug!(%error, "a WebTransport session ended");
            self.close(io)?;
        }
        while let Some(datagram) = self.connection.datagrams().recv() {
            if let Some(message) = wire::unwrap(&datagram) {
                io.deliver(datagram.slice_ref(message));
            }
        }
        Ok(true)
    }

    fn unanswered_bytes(&mut self, health: &Health) -> Option<usize> {
        Some(health.bytes_written_after(Acknowledged::newest(&self.connection)?))
    }

    fn timeout(&mut self) -> Instant {
        self.connection.poll_timeout().unwrap_or_else(|| Instant::now() + KEEP_ALIVE)
    }

    fn handle_timeout(&mut self, io: &mut Io) -> Result<()> {
        self.run_timers(io.now)
    }

    /// One may have to wait, while a new address is checked. None waits behind it.
    fn write(&mut self, message: &[u8], _: &mut Io) -> Result<bool> {
        let mut datagrams = self.connection.datagrams();
        self.is_holding = true;
        Ok(datagrams.send_buffer_space() == self.free_space
            && datagrams.send(wire::wrap(message).into(), false).is_ok())
    }

    fn is_holding(&self) -> bool {
        self.is_holding
    }

    fn send_held(&mut self, io: &mut Io) {
        if self.is_holding {
            self.transmit(io.socket, io.now);
        }
    }

    fn close(&mut self, io: &mut Io) -> Result<()> {
        self.connection.close(io.now, H3_NO_ERROR, Bytes::new());
        self.is_holding = true;
        Ok(())
    }
}
