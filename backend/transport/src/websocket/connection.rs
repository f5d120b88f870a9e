//! One WebSocket, from a client or to another pod.

use std::io::{self, ErrorKind, Read};
use std::net::Shutdown;
use std::time::{Duration, Instant};

use kickabout_protocol::{MAX_CLIENT_FRAME_BYTES, Refusal, ServerMessage, encode};
use mio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, WebSocket};

use super::stream::Stream;
use crate::meters::{METERS, refusals};
use crate::{Ending, Heard};
use kickabout_core::ConnectionId;
use kickabout_core::limits::Fixed;

/// Browsers answer these by themselves, even in a tab whose timers are stopped.
const PING_EVERY: Duration = Duration::from_secs(5);
const MAX_SILENCE: Duration = Duration::from_secs(15);
/// The default, 128 KiB, is allocated for every socket.
const READ_BUFFER_BYTES: usize = 1024;
/// A client that falls this far behind is dropped.
const MAX_UNSENT_BYTES: usize = 1024 * 1024;
/// What is read and thrown away, at one event, of a client that is being closed.
const MAX_DISCARDED_BYTES: u64 = 2 * MAX_CLIENT_FRAME_BYTES as u64;

pub struct Socket {
    inner: WebSocket<Stream>,
    opened: Instant,
    heard: Instant,
    pinged: Instant,
    /// Frames written since all was last sent.
    pub(super) unsent: usize,
    /// The system took less than it was given, and will say when it has room.
    pub(super) blocked: bool,
}

impl Socket {
    /// `early` is what the client sent along with its request.
    pub fn new(tcp: std::net::TcpStream, early: Vec<u8>) -> Socket {
        Socket::open(tcp, early, Role::Server, MAX_CLIENT_FRAME_BYTES)
    }

    /// To another pod, once the handshake is done.
    pub fn hop(tcp: std::net::TcpStream) -> Socket {
        Socket::open(tcp, Vec::new(), Role::Client, MAX_UNSENT_BYTES)
    }

    fn open(tcp: std::net::TcpStream, early: Vec<u8>, role: Role, max_bytes: usize) -> Socket {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_write_buffer_size(MAX_UNSENT_BYTES)
            .max_frame_size(Some(max_bytes))
            .max_message_size(Some(max_bytes));
        let stream = Stream::new(TcpStream::from_std(tcp), max_bytes);
        let inner = WebSocket::from_partially_read(stream, early, role, Some(config));
        let now = Instant::now();
        Socket { inner, opened: now, heard: now, pinged: now, unsent: 0, blocked: false }
    }

    pub(super) fn stream(&mut self) -> &mut Stream {
        self.inner.get_mut()
    }

    pub(super) fn read(&mut self, id: ConnectionId, now: Instant) -> Option<Heard> {
        let message = match self.inner.read() {
            Ok(message) => message,
            Err(error) if would_block(&error) => return None,
            Err(Error::Capacity(_)) => return Some(Heard::End(id, Ending::TooLarge)),
            Err(_) if self.stream().is_overdrawn() => {
                return Some(Heard::End(id, Ending::TooLarge));
            }
            Err(_) => return Some(Heard::End(id, Ending::Gone)),
        };
        self.heard = now;
        self.stream().account_for(message.len());
        Some(match message {
            Message::Binary(frame) => Heard::Frame(id, frame),
            // Text is never a valid frame, and the dispatcher says so.
            Message::Text(text) => Heard::Frame(id, text.into()),
            Message::Pong(stamp) => {
                let sent = stamp[..].try_into().map(u64::from_be_bytes).map(Duration::from_micros);
                let age = now.saturating_duration_since(self.opened);
                if let Some(round_trip) = sent.ok().and_then(|sent| age.checked_sub(sent)) {
                    METERS.websocket_round_trip.record(round_trip);
                }
                Heard::SignOfLife(id)
            }
            Message::Ping(_) | Message::Frame(_) => Heard::SignOfLife(id),
            Message::Close(Some(CloseFrame { code: CloseCode::Policy, .. })) => {
                Heard::End(id, Ending::Refused)
            }
            Message::Close(_) => Heard::End(id, Ending::Gone),
        })
    }

    /// Queues the message until `flush`.
    pub(super) fn write(&mut self, message: Message) -> Result<(), Ending> {
        self.unsent += 1;
        match self.inner.write(message) {
            Err(Error::WriteBufferFull(_)) => Err(Ending::TooSlow),
            Err(error) if !would_block(&error) => Err(Ending::Gone),
            _ => Ok(()),
        }
    }

    /// An error is left for `read` to find.
    pub(super) fn flush(&mut self) {
        self.blocked = self.inner.flush().is_err_and(|error| would_block(&error));
        if !self.blocked {
            self.unsent = 0;
        }
    }

    /// When `is_silent` or `ping_if_due` may next have something to say.
    pub(super) fn timeout(&self) -> Instant {
        (self.heard + MAX_SILENCE).min(self.pinged + PING_EVERY)
    }

    pub(super) fn is_silent(&self, now: Instant) -> bool {
        now >= self.heard + MAX_SILENCE
    }

    pub(super) fn ping_if_due(&mut self, now: Instant) {
        if now >= self.pinged + PING_EVERY {
            self.pinged = now;
            let stamp = ((now - self.opened).as_micros() as u64).to_be_bytes();
            // A client too slow for this goes silent, and is dropped for that.
            let _ = self.write(Message::Ping(stamp.to_vec().into()));
            self.flush();
        }
    }

    pub(super) fn start_closing(&mut self, ending: Ending) {
        let frame = |code, reason: &str| Some(CloseFrame { code, reason: reason.into() });
        let goodbye = match ending {
            Ending::Gone | Ending::Silent => None,
            Ending::TooSlow => frame(CloseCode::Again, "too slow"),
            Ending::Refused => frame(CloseCode::Policy, "refused"),
            Ending::Restart => frame(CloseCode::Restart, "restarting"),
            Ending::TooLarge => {
                refusals(Fixed::Frame.name()).increment(1);
                let refusal =
                    ServerMessage::Error(Refusal::frame_too_large(MAX_CLIENT_FRAME_BYTES));
                let _ = self.write(Message::binary(encode(&refusal)));
                frame(CloseCode::Size, "frame too large")
            }
        };
        let _ = self.inner.close(goodbye);
    }

    /// Gives whether the client has hung up too. To close with its bytes unread would send a reset,
    /// which could overtake the goodbye.
    pub(super) fn go_on_closing(&mut self) -> bool {
        self.flush();
        if !self.blocked {
            let _ = self.stream().tcp.shutdown(Shutdown::Write);
        }
        match io::copy(&mut (&self.stream().tcp).take(MAX_DISCARDED_BYTES), &mut io::sink()) {
            Ok(length) => length < MAX_DISCARDED_BYTES,
            Err(error) => error.kind() != ErrorKind::WouldBlock,
        }
    }
}

fn would_block(error: &Error) -> bool {
    matches!(error, Error::Io(error) if error.kind() == ErrorKind::WouldBlock)
}
