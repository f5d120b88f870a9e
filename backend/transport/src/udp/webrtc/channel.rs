//! One client's WebRTC connection.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::Result;
use str0m::channel::ChannelId;
use str0m::net::{Protocol, Receive};
use str0m::{Event, Input, Output, Rtc};

use crate::meters::METERS;
use crate::udp::health::Health;
use crate::udp::port::Key;
use crate::udp::socket::Path;
use crate::udp::stack::{Datagram, Io, Kind, Stack, Via};

/// Just under SCTP's smallest congestion window.
pub const SURE_WINDOW_BYTES: usize = 1200;
/// SCTP stamps a write with the last time that it was told, so an old one fires its timers early.
const MAX_CLOCK_LAG: Duration = Duration::from_millis(50);
/// Records are joined into one datagram up to this size, which any path carries.
const MAX_JOINED_BYTES: usize = 1200;

pub struct DataChannel {
    rtc: Rtc,
    channel: ChannelId,
    /// Passed as every datagram's destination. str0m drops STUN that is not addressed to one of
    /// its candidates but does not mind which, and behind NAT the true one cannot be known.
    local: SocketAddr,
    /// Where the client was last known to listen. After NAT has changed its port, ICE by itself
    /// would keep sending to the old one until that timed out.
    remote: Option<SocketAddr>,
    opened: bool,
    clock: Instant,
    timeout: Instant,
    /// DTLS records that have not been sent, and where they go.
    held: Vec<u8>,
    held_for: SocketAddr,
}

impl DataChannel {
    pub fn new(rtc: Rtc, channel: ChannelId, local: SocketAddr, now: Instant) -> DataChannel {
        DataChannel {
            rtc,
            channel,
            local,
            remote: None,
            opened: false,
            clock: now,
            timeout: now,
            held: Vec::new(),
            held_for: local,
        }
    }

    fn advance(&mut self, input: Input, io: &mut Io) -> Result<()> {
        self.clock = io.now;
        self.rtc.handle_input(input)?;
        self.drain(io)
    }

    /// str0m must be polled until it is quiet after every change, and before the next.
    fn drain(&mut self, io: &mut Io) -> Result<()> {
        loop {
            match self.rtc.poll_output()? {
                Output::Timeout(timeout) => {
                    self.timeout = timeout;
                    return Ok(());
                }
                Output::Transmit(transmit) if self.opened && is_dtls(&transmit.contents) => {
                    self.hold(&transmit.contents, self.remote.unwrap_or(transmit.destination), io);
                }
                Output::Transmit(sent) => io.socket.send(&sent.contents, sent.destination),
                Output::Event(event) => self.handle_event(event, io),
            }
        }
    }

    /// One acknowledgement waits at most: more would mean that the client's inputs are piling up.
    fn hold(&mut self, records: &[u8], destination: SocketAddr, io: &mut Io) {
        if destination != self.held_for || self.held.len() + records.len() > MAX_JOINED_BYTES {
            self.send_held(io);
        }
        let joined = self.is_holding();
        self.held.extend_from_slice(records);
        self.held_for = destination;
        if joined {
            self.send_held(io);
        }
    }

    fn handle_event(&mut self, event: Event, io: &mut Io) {
        match event {
            Event::ChannelOpen(id, _) if id == self.channel => {
                self.opened = true;
                METERS.channels_opened.increment(1);
            }
            Event::ChannelData(message) if message.id == self.channel => {
                io.deliver(message.data.into());
            }
            // The protocol has one channel, and further ones would cost memory without bound.
            Event::ChannelOpen(..) | Event::ChannelClose(_) | Event::Closed => {
                self.rtc.disconnect();
            }
            _ => {}
        }
    }
}

impl Stack for DataChannel {
    fn via(&self) -> Via {
        Via::WebRtc
    }

    fn key(&mut self) -> Key {
        Key::Ufrag(self.rtc.direct_api().local_ice_credentials().ufrag)
    }

    fn has_opened(&self) -> bool {
        self.opened
    }

    fn is_alive(&self) -> bool {
        self.rtc.is_alive()
    }

    fn receive(&mut self, datagram: &Datagram, health: &Health, io: &mut Io) -> Result<bool> {
        let &Datagram { kind, path: Path { remote: source, .. }, bytes } = datagram;
        let Ok(receive) = Receive::new(Protocol::Udp, source, self.local, bytes) else {
            return Ok(false);
        };
        let input = Input::Receive(io.now, receive);
        let usual = kind == Kind::Dtls && self.remote == Some(source);
        let accepted = usual || self.rtc.accepts(&input);
        // A handshake may begin before our own check of its address is answered.
        if !accepted && kind != Kind::Dtls {
            return Ok(false);
        }
        // Either kind is accepted only from an address that has answered one of our checks.
        let listens = match kind {
            Kind::Dtls => accepted,
            Kind::StunResponse => health.is_stalled(io.now),
            Kind::StunRequest | Kind::Quic => false,
        };
        if listens && self.opened {
            self.remote = Some(source);
        }
        self.advance(input, io)?;
        Ok(accepted)
    }

    fn unanswered_bytes(&mut self, _: &Health) -> Option<usize> {
        Some(self.rtc.channel(self.channel)?.buffered_amount())
    }

    fn timeout(&mut self) -> Instant {
        self.timeout
    }

    fn handle_timeout(&mut self, io: &mut Io) -> Result<()> {
        self.advance(Input::Timeout(io.now), io)
    }

    fn write(&mut self, message: &[u8], io: &mut Io) -> Result<bool> {
        if io.now - self.clock > MAX_CLOCK_LAG {
            self.handle_timeout(io)?;
        }
        let Some(mut channel) = self.rtc.channel(self.channel) else { return Ok(false) };
        let written = channel.write(true, message)?;
        self.drain(io)?;
        Ok(written)
    }

    fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    fn send_held(&mut self, io: &mut Io) {
        if self.is_holding() {
            io.socket.send(&self.held, self.held_for);
            self.held.clear();
        }
    }

    fn close(&mut self, io: &mut Io) -> Result<()> {
        if self.opened {
            self.rtc.close()?;
            self.drain(io)?;
        }
        Ok(())
    }
}

/// By the first byte, as in RFC 9443.
pub fn is_dtls(datagram: &[u8]) -> bool {
    matches!(datagram.first(), Some(20..=63))
}
