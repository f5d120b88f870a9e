//! The client's end of a data channel or a WebTransport session. It has no task, so that one loop
//! can drive thousands.

mod pinned;
mod webrtc;
mod webtransport;

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use kickabout_protocol::{ClientMessage, encode};
use tokio::io::ReadBuf;
use tokio::net::UdpSocket;

pub use self::webrtc::Offered;
use crate::Result;

const GREETING_RETRY: Duration = Duration::from_secs(1);
/// After a write, acknowledgements wait this long to ride with the next.
const STREAMING: Duration = Duration::from_millis(50);
const MAX_DATAGRAMS_AT_ONCE: usize = 64;

/// Turns datagrams into frames, and frames into datagrams.
trait Stack: Send + Sync {
    fn is_open(&self) -> bool;

    fn is_alive(&self) -> bool;

    fn timeout(&mut self) -> Option<Instant>;

    fn handle_timeout(&mut self, io: &mut Io) -> Result<()>;

    fn receive(&mut self, datagram: &[u8], source: SocketAddr, io: &mut Io) -> Result<()>;

    fn write(&mut self, frame: &[u8], io: &mut Io) -> Result<bool>;

    /// Has the next `send_held` send a packet, also where the protocol would wait.
    fn acknowledge(&mut self) {}

    /// No other call need send anything.
    fn send_held(&mut self, io: &mut Io);
}

struct Io {
    socket: UdpSocket,
    now: Instant,
    /// Each with the time that its datagram came.
    frames: Vec<(Vec<u8>, Instant)>,
}

impl Io {
    /// One of the server's addresses may be out of reach while another works.
    fn send(&self, datagram: &[u8], destination: SocketAddr) {
        let _ = self.socket.try_send_to(datagram, destination);
    }

    fn deliver(&mut self, frame: Vec<u8>) {
        self.frames.push((frame, self.now));
    }
}

/// Sends nothing until it is first advanced. Once open, it greets the server with a `PING` of 0.
pub struct Link {
    /// Has acknowledgements leave at once, and never wait for a write.
    pub acknowledges_alone: bool,
    stack: Box<dyn Stack>,
    io: Io,
    advertised: Vec<SocketAddr>,
    undigested: Vec<(Vec<u8>, SocketAddr, Instant)>,
    /// The server is silent until it is spoken to, and the greeting may be lost.
    greet_at: Instant,
    answered: bool,
    /// What the stack holds back must leave by then.
    held_until: Option<Instant>,
}

impl Link {
    fn new(stack: Box<dyn Stack>, socket: UdpSocket, advertised: Vec<SocketAddr>) -> Link {
        let now = Instant::now();
        Link {
            acknowledges_alone: false,
            stack,
            io: Io { socket, now, frames: Vec::new() },
            advertised,
            undigested: Vec::new(),
            greet_at: now,
            answered: false,
            held_until: Some(now),
        }
    }

    /// Where the server said to send UDP.
    pub fn advertised(&self) -> &[SocketAddr] {
        &self.advertised
    }

    /// Whether the server has said something on it.
    pub fn is_answered(&self) -> bool {
        self.answered
    }

    pub fn is_alive(&self) -> bool {
        self.stack.is_alive()
    }

    /// When `advance` is next needed, if no datagram comes.
    pub fn deadline(&mut self) -> Option<Instant> {
        [self.stack.timeout(), self.next_greeting(), self.held_until].into_iter().flatten().min()
    }

    fn next_greeting(&self) -> Option<Instant> {
        (!self.answered && self.stack.is_open()).then_some(self.greet_at)
    }

    /// Takes the datagrams that wait, for `advance`, and gives whether there were any. The next one
    /// wakes `cx`.
    pub fn receive(&mut self, cx: &mut Context) -> bool {
        let mut buffer = [std::mem::MaybeUninit::uninit(); 2000];
        for count in 0..MAX_DATAGRAMS_AT_ONCE {
            let mut buffer = ReadBuf::uninit(&mut buffer);
            let Poll::Ready(received) = self.io.socket.poll_recv_from(cx, &mut buffer) else {
                return count > 0;
            };
            if let Ok(source) = received
                && self.undigested.len() < MAX_DATAGRAMS_AT_ONCE
            {
                self.undigested.push((buffer.filled().into(), source, Instant::now()));
            }
        }
        cx.waker().wake_by_ref();
        true
    }

    /// Reads what was received, and runs the timers that are due.
    pub fn advance(&mut self, now: Instant) -> Result<()> {
        for (datagram, source, arrived) in self.undigested.drain(..) {
            self.io.now = arrived;
            self.stack.receive(&datagram, source, &mut self.io)?;
        }
        let has_frames = !self.io.frames.is_empty();
        self.answered |= has_frames;
        if has_frames && self.acknowledges_alone {
            self.stack.acknowledge();
        }
        self.io.now = now;
        if self.stack.timeout().is_some_and(|timeout| timeout <= now) {
            self.stack.handle_timeout(&mut self.io)?;
        }
        self.held_until.take_if(|until| *until <= now || self.acknowledges_alone);
        if self.held_until.is_none() {
            self.stack.send_held(&mut self.io);
        }
        if self.next_greeting().is_some_and(|greet_at| greet_at <= now) {
            self.greet_at = now + GREETING_RETRY;
            self.write(&encode(&ClientMessage::Ping { t: 0.into() }))?;
        }
        Ok(())
    }

    /// The frames that `advance` has found, each with the time that it was received.
    pub fn take_frames(&mut self) -> impl Iterator<Item = (Vec<u8>, Instant)> {
        self.io.frames.drain(..)
    }

    /// Gives false if the frame was dropped, since the link is shut or backed up.
    pub fn write(&mut self, frame: &[u8]) -> Result<bool> {
        self.io.now = Instant::now();
        let written = self.stack.write(frame, &mut self.io)?;
        self.stack.send_held(&mut self.io);
        self.held_until = Some(self.io.now + STREAMING);
        Ok(written)
    }
}

async fn bind(address: IpAddr) -> Result<UdpSocket> {
    let socket = UdpSocket::bind((address, 0)).await?;
    // Until the runtime has seen this, it would refuse a send that does not wait.
    socket.writable().await?;
    Ok(socket)
}

/// This end's address and the server's. TCP, which came from `from`, may have come over IPv6 or
/// loopback, from where no advertised address can be reached.
fn choose_path(from: IpAddr, advertised: &[SocketAddr]) -> Option<(IpAddr, SocketAddr)> {
    let in_reach = |to: &&SocketAddr| {
        to.is_ipv4() == from.is_ipv4() && to.ip().is_loopback() == from.is_loopback()
    };
    let routed = || advertised.iter().find_map(|&to| Some((source_for(to).ok()?, to)));
    advertised.iter().find(in_reach).map(|&to| (from, to)).or_else(routed)
}

/// Asks the routing table. Nothing is sent.
fn source_for(destination: SocketAddr) -> std::io::Result<IpAddr> {
    let any: IpAddr = match destination {
        SocketAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        SocketAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    let socket = std::net::UdpSocket::bind((any, 0))?;
    socket.connect(destination)?;
    Ok(socket.local_addr()?.ip())
}
