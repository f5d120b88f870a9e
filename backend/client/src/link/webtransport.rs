//! A WebTransport session.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Instant;

use kickabout_protocol::Ticket;
use quinn_proto::crypto::rustls::QuicClientConfig;
use quinn_proto::{
    ClientConfig, Connection, ConnectionHandle, DatagramEvent, Dir, Endpoint, EndpointConfig,
    Event, StreamEvent, StreamId, TransportConfig,
};
use reqwest::Url;
use web_transport_proto::{ConnectError, ConnectRequest, ConnectResponse, Settings};

use super::{Io, Link, Stack, bind, choose_path, pinned};
use crate::{Error, Result};

/// Room for one of the largest frames. What waited behind it would only arrive stale.
const SEND_BUFFER_BYTES: usize = 1200;
const MAX_RESPONSE_BYTES: usize = 4096;
/// Each datagram names its session's stream, which is the first.
const FIRST_STREAM: u8 = 0;

struct Session {
    endpoint: Endpoint,
    line: Line,
    /// To the server's other addresses, until one of them all answers.
    rivals: Vec<Line>,
    /// What has come of it, until the session is open.
    response: Option<Vec<u8>>,
    packet: Vec<u8>,
}

struct Line {
    handle: ConnectionHandle,
    connection: Connection,
    url: Url,
}

impl Link {
    /// `address` is the one that this end's TCP comes from.
    pub async fn webtransport(ticket: Ticket, address: IpAddr) -> Result<Link> {
        let urls: Vec<Url> = ticket.urls.iter().filter_map(|url| url.parse().ok()).collect();
        let address_of = |url: &Url| url.socket_addrs(|| None).ok()?.pop();
        let advertised: Vec<_> = urls.iter().filter_map(address_of).collect();
        let (source, server) = choose_path(address, &advertised).ok_or(Error::BadAnswer)?;

        let mut tls = pinned::config(ticket.certificate_hashes)?;
        tls.alpn_protocols = vec![b"h3".into()];
        let tls = QuicClientConfig::try_from(tls).map_err(failed)?;
        let (mut config, mut transport) =
            (ClientConfig::new(Arc::new(tls)), TransportConfig::default());
        transport.mtu_discovery_config(None).datagram_send_buffer_size(SEND_BUFFER_BYTES);
        config.transport_config(Arc::new(transport));
        let mut endpoint = Endpoint::new(Arc::new(EndpointConfig::default()), None, false, None);
        let connect = |url: Url| {
            let address = address_of(&url).filter(|it| it.is_ipv4() == server.is_ipv4())?;
            let line = endpoint.connect(Instant::now(), config.clone(), address, "kickabout");
            line.ok().map(|(handle, connection)| Line { handle, connection, url })
        };
        let mut rivals: Vec<_> = urls.into_iter().filter_map(connect).collect();
        let line = rivals.pop().ok_or(Error::BadAnswer)?;
        let session =
            Session { endpoint, line, rivals, response: Some(Vec::new()), packet: Vec::new() };
        Ok(Link::new(Box::new(session), bind(source).await?, advertised))
    }
}

fn failed(error: impl ToString) -> Error {
    Error::WebTransport(error.to_string())
}

impl Session {
    fn settle(&mut self, io: &mut Io) -> Result<()> {
        while let Some(event) = self.line.connection.poll_endpoint_events() {
            if let Some(answer) = self.endpoint.handle_event(self.line.handle, event) {
                self.line.connection.handle_event(answer);
            }
        }
        while let Some(event) = self.line.connection.poll() {
            match event {
                Event::Connected => self.send_request()?,
                Event::Stream(StreamEvent::Readable { id }) if id.dir() == Dir::Bi => {
                    self.read_response(id)?;
                }
                Event::ConnectionLost { reason } => return Err(failed(reason)),
                _ => {}
            }
        }
        while let Some(datagram) = self.line.connection.datagrams().recv() {
            if let [FIRST_STREAM, frame @ ..] = &datagram[..] {
                io.deliver(frame.into());
            }
        }
        Ok(())
    }

    fn send_request(&mut self) -> Result<()> {
        let (mut settings, mut control, mut request) = (Settings::default(), vec![], vec![]);
        settings.enable_webtransport(1);
        settings.encode(&mut control);
        ConnectRequest::new(self.line.url.clone()).encode(&mut request).map_err(failed)?;
        for (direction, bytes) in [(Dir::Uni, control), (Dir::Bi, request)] {
            let stream = self.line.connection.streams().open(direction).ok_or(Error::NoChannel)?;
            self.line.connection.send_stream(stream).write(&bytes).map_err(failed)?;
        }
        Ok(())
    }

    fn read_response(&mut self, id: StreamId) -> Result<()> {
        let Some(response) = &mut self.response else { return Ok(()) };
        let mut stream = self.line.connection.recv_stream(id);
        let mut chunks = stream.read(true).map_err(failed)?;
        while let Ok(Some(chunk)) = chunks.next(usize::MAX) {
            response.extend(&chunk.bytes);
        }
        match ConnectResponse::decode(&mut &response[..]) {
            Ok(_) => self.response = None,
            Err(ConnectError::UnexpectedEnd) if response.len() < MAX_RESPONSE_BYTES => {}
            Err(error) => return Err(failed(error)),
        }
        Ok(())
    }
}

impl Stack for Session {
    fn is_open(&self) -> bool {
        self.response.is_none()
    }

    fn is_alive(&self) -> bool {
        !self.line.connection.is_closed()
    }

    fn timeout(&mut self) -> Option<Instant> {
        self.line.connection.poll_timeout()
    }

    fn handle_timeout(&mut self, io: &mut Io) -> Result<()> {
        for line in self.rivals.iter_mut().chain([&mut self.line]) {
            line.connection.handle_timeout(io.now);
        }
        self.settle(io)
    }

    fn receive(&mut self, datagram: &[u8], source: SocketAddr, io: &mut Io) -> Result<()> {
        let event = self.endpoint.handle(io.now, source, None, None, datagram.into(), &mut vec![]);
        if let Some(DatagramEvent::ConnectionEvent(handle, event)) = event {
            if let Some(first) = self.rivals.drain(..).find(|line| line.handle == handle) {
                self.line = first;
            }
            if handle != self.line.handle {
                return Ok(());
            }
            self.line.connection.handle_event(event);
        }
        self.settle(io)
    }

    fn write(&mut self, frame: &[u8], _: &mut Io) -> Result<bool> {
        let datagram = [&[FIRST_STREAM], frame].concat().into();
        Ok(self.is_open() && self.line.connection.datagrams().send(datagram, true).is_ok())
    }

    /// quinn cannot be asked for an acknowledgement alone, and this costs its reader about the same.
    fn acknowledge(&mut self) {
        self.line.connection.ping();
    }

    fn send_held(&mut self, io: &mut Io) {
        for line in self.rivals.iter_mut().chain([&mut self.line]) {
            while let Some(transmit) = line.connection.poll_transmit(io.now, 1, &mut self.packet) {
                io.send(&self.packet, transmit.destination);
                self.packet.clear();
            }
        }
    }
}
