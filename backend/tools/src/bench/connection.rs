//! One player's two transports. Nothing here waits.

use std::task::{Context, Poll, Waker};
use std::time::Instant;

use futures_util::{SinkExt, StreamExt};
use kickabout_client::{Link, Socket, TransportKind};
use tokio_tungstenite::tungstenite::{Bytes, Message};

const MAX_FRAMES_AT_ONCE: usize = 64;

pub struct Connection {
    /// `None` once it has closed.
    socket: Option<Socket>,
    link: Option<Link>,
    unflushed: bool,
    waker: Waker,
}

impl Connection {
    /// `waker` is woken whenever `receive` is needed.
    pub fn new(socket: Socket, link: Option<Link>, waker: Waker) -> Connection {
        waker.wake_by_ref();
        Connection { socket: Some(socket), link, unflushed: false, waker }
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

    pub fn receive(&mut self, frames: &mut Vec<(Bytes, TransportKind)>) {
        if self.unflushed {
            self.flush();
        }
        let cx = &mut Context::from_waker(&self.waker);
        self.link.take_if(|link| link.receive(cx).is_err());
        let datagrams = self.link.iter_mut().flat_map(Link::take_frames);
        frames.extend(datagrams.map(|frame| (frame.into(), TransportKind::Udp)));

        for _ in 0..MAX_FRAMES_AT_ONCE {
            let Some(socket) = &mut self.socket else { return };
            match socket.poll_next_unpin(cx) {
                Poll::Pending => return,
                Poll::Ready(Some(Ok(Message::Binary(frame)))) => {
                    frames.push((frame, TransportKind::WebSocket))
                }
                Poll::Ready(Some(Ok(_))) => {}
                Poll::Ready(_) => (self.socket, self.link) = (None, None),
            }
        }
        self.waker.wake_by_ref();
    }

    pub fn run_timers(&mut self, now: Instant) {
        self.link.take_if(|link| link.advance(now).is_err() || !link.is_alive());
    }

    /// Gives false if the frame was dropped, since the transport is shut or backed up.
    pub fn send(&mut self, frame: Vec<u8>, transport: TransportKind) -> bool {
        if transport == TransportKind::Udp {
            return self.link.as_mut().is_some_and(|link| link.write(&frame).unwrap_or(false));
        }
        let Some(socket) = &mut self.socket else { return false };
        let has_room = socket.poll_ready_unpin(&mut Context::from_waker(&self.waker));
        let sent = matches!(has_room, Poll::Ready(Ok(())))
            && socket.start_send_unpin(Message::binary(frame)).is_ok();
        self.flush();
        sent
    }

    /// An error is left for `receive` to find.
    fn flush(&mut self) {
        let cx = &mut Context::from_waker(&self.waker);
        self.unflushed =
            self.socket.as_mut().is_some_and(|socket| socket.poll_flush_unpin(cx).is_pending());
    }
}
