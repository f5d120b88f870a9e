//! One player's two transports. Nothing here waits.

use std::task::{Context, Poll, Waker};
use std::time::Instant;

use futures_util::{SinkExt, StreamExt};
use kickabout_client::{Link, Socket, TransportKind};
use tokio_tungstenite::tungstenite::{Bytes, Message};

const MAX_FRAMES_AT_ONCE: usize = 64;

/// A frame, and how and when it came.
pub type Arrival = (Bytes, TransportKind, Instant);

pub struct Connection {
    /// `None` once it has closed.
    socket: Option<Socket>,
    link: Option<Link>,
    unflushed: bool,
    socket_waker: Waker,
    link_waker: Waker,
}

impl Connection {
    /// Each waker is woken whenever `receive` is needed for its transport.
    pub fn new(
        socket: Socket,
        link: Option<Link>,
        waker: impl Fn(TransportKind) -> Waker,
    ) -> Connection {
        let wakers = [TransportKind::WebSocket, TransportKind::Udp].map(waker);
        wakers.iter().for_each(Waker::wake_by_ref);
        let [socket_waker, link_waker] = wakers;
        Connection { socket: Some(socket), link, unflushed: false, socket_waker, link_waker }
    }

    pub fn is_open(&self) -> bool {
        self.socket.is_some()
    }

    pub fn has_channel(&self) -> bool {
        self.link.as_ref().is_some_and(Link::is_answered)
    }

    pub fn is_opening_channel(&self) -> bool {
        self.link.is_some() && !self.has_channel()
    }

    pub fn into_socket(self) -> Option<Socket> {
        self.socket
    }

    /// An open link's datagrams are only given their time of arrival, and left for `advance`. A
    /// tick's burst is then timed quickly, and the player's memory is visited once for each input.
    pub fn receive(&mut self, transport: TransportKind, frames: &mut Vec<Arrival>) {
        if transport == TransportKind::WebSocket {
            return self.read_socket(frames);
        }
        let Some(link) = &mut self.link else { return };
        link.receive(&mut Context::from_waker(&self.link_waker));
        if !link.is_answered() || link.acknowledges_alone {
            self.advance(Instant::now(), frames);
        }
    }

    pub fn advance(&mut self, now: Instant, frames: &mut Vec<Arrival>) {
        self.link.take_if(|link| link.advance(now).is_err() || !link.is_alive());
        let datagrams = self.link.iter_mut().flat_map(Link::take_frames);
        frames.extend(datagrams.map(|(frame, at)| (frame.into(), TransportKind::Udp, at)));
    }

    fn read_socket(&mut self, frames: &mut Vec<Arrival>) {
        if self.unflushed {
            self.flush();
        }
        let cx = &mut Context::from_waker(&self.socket_waker);
        for _ in 0..MAX_FRAMES_AT_ONCE {
            let Some(socket) = &mut self.socket else { return };
            match socket.poll_next_unpin(cx) {
                Poll::Pending => return,
                Poll::Ready(Some(Ok(Message::Binary(frame)))) => {
                    frames.push((frame, TransportKind::WebSocket, Instant::now()))
                }
                Poll::Ready(Some(Ok(_))) => {}
                Poll::Ready(_) => (self.socket, self.link) = (None, None),
            }
        }
        self.socket_waker.wake_by_ref();
    }

    /// Gives false if the frame was dropped, since the transport is shut or backed up.
    pub fn send(&mut self, frame: Vec<u8>, transport: TransportKind) -> bool {
        if transport == TransportKind::Udp {
            return self.link.as_mut().is_some_and(|link| link.write(&frame).unwrap_or(false));
        }
        let Some(socket) = &mut self.socket else { return false };
        let has_room = socket.poll_ready_unpin(&mut Context::from_waker(&self.socket_waker));
        let sent = matches!(has_room, Poll::Ready(Ok(())))
            && socket.start_send_unpin(Message::binary(frame)).is_ok();
        self.flush();
        sent
    }

    /// An error is left for `receive` to find.
    fn flush(&mut self) {
        let cx = &mut Context::from_waker(&self.socket_waker);
        self.unflushed =
            self.socket.as_mut().is_some_and(|socket| socket.poll_flush_unpin(cx).is_pending());
    }
}
