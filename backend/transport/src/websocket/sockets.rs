//! A runner's WebSockets. No operation visits a socket that it does not concern.

use std::collections::{BTreeSet, VecDeque};
use std::time::{Duration, Instant};

use bytes::Bytes;
use mio::event::Event;
use mio::{Interest, Registry, Token};
use rustc_hash::FxHashMap;
use tokio_tungstenite::tungstenite::Message;

use super::Socket;
use crate::{Ending, Heard, Transport};
use kickabout_core::ConnectionId;
use kickabout_protocol::TransportKind;

const CLOSE_PATIENCE: Duration = Duration::from_secs(1);
/// Sockets that opened together are due together. Those left over wait for the next call.
const MAX_TIME_FOR_PINGS: Duration = Duration::from_millis(2);
/// Then the socket goes to the back of the line.
const MAX_FRAMES_IN_A_ROW: usize = 32;

struct Entry {
    socket: Socket,
    alarm: Instant,
    in_unread: bool,
    /// The shard has forgotten it, and it only waits to be seen off.
    closing: bool,
}

pub struct Sockets {
    registry: Registry,
    entries: FxHashMap<ConnectionId, Box<Entry>>,
    alarms: BTreeSet<(Instant, ConnectionId)>,
    unread: VecDeque<ConnectionId>,
    /// From the first of them.
    frames_in_a_row: usize,
    unflushed: Vec<ConnectionId>,
}

impl Sockets {
    pub fn new(registry: Registry) -> Sockets {
        Sockets {
            registry,
            entries: FxHashMap::default(),
            alarms: BTreeSet::new(),
            unread: VecDeque::new(),
            frames_in_a_row: 0,
            unflushed: Vec::new(),
        }
    }

    /// Gives whether the system agreed to watch it. If not, it is dropped.
    pub fn insert(&mut self, id: ConnectionId, mut socket: Socket) -> bool {
        let (token, interest) = (Token(id.0 as usize), Interest::READABLE | Interest::WRITABLE);
        if let Err(error) = self.registry.register(&mut socket.stream().tcp, token, interest) {
            tracing::warn!(%error, "a WebSocket cannot be watched");
            return false;
        }
        socket.flush();
        let alarm = socket.timeout();
        self.alarms.insert((alarm, id));
        self.entries
            .insert(id, Box::new(Entry { socket, alarm, in_unread: false, closing: false }));
        self.resume(id);
        true
    }

    /// For another runner, with all that it has read and not yet sent.
    pub fn take(&mut self, id: ConnectionId) -> Option<Socket> {
        self.is_open(id).then(|| self.remove(id))?
    }

    pub fn is_open(&self, id: ConnectionId) -> bool {
        self.entries.get(&id).is_some_and(|entry| !entry.closing)
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn longest_queue(&self) -> usize {
        self.entries.values().map(|entry| entry.socket.unsent).max().unwrap_or(0)
    }

    /// Puts a socket that was not read to its end at the back of the line.
    pub fn resume(&mut self, id: ConnectionId) {
        if let Some(entry) = open(&mut self.entries, id)
            && !std::mem::replace(&mut entry.in_unread, true)
        {
            self.unread.push_back(id);
        }
    }

    pub fn close_all(&mut self, ending: Ending, now: Instant) {
        for id in self.entries.keys().copied().collect::<Vec<_>>() {
            self.close(id, ending, now);
        }
    }

    fn remove(&mut self, id: ConnectionId) -> Option<Socket> {
        let mut entry = self.entries.remove(&id)?;
        self.alarms.remove(&(entry.alarm, id));
        let _ = self.registry.deregister(&mut entry.socket.stream().tcp);
        Some(entry.socket)
    }
}

impl Transport for Sockets {
    fn kind(&self) -> TransportKind {
        TransportKind::WebSocket
    }

    fn notice(&mut self, event: &Event) {
        let id = ConnectionId(event.token().0 as u64);
        let Some(entry) = self.entries.get_mut(&id) else { return };
        let readable = entry.socket.stream().notice(event);
        if entry.closing {
            if entry.socket.go_on_closing() {
                self.remove(id);
            }
            return;
        }
        if entry.socket.blocked && event.is_writable() {
            entry.socket.flush();
        }
        if readable {
            self.resume(id);
        }
    }

    fn has_unread(&self) -> bool {
        !self.unread.is_empty()
    }

    fn read(&mut self, now: Instant, listens: &dyn Fn(ConnectionId) -> bool) -> Option<Heard> {
        loop {
            let &id = self.unread.front()?;
            // What follows a change of shard is read when that is over.
            let entry = open(&mut self.entries, id).filter(|_| listens(id));
            if let Some(heard) = entry.and_then(|entry| entry.socket.read(id, now)) {
                self.frames_in_a_row = (self.frames_in_a_row + 1) % MAX_FRAMES_IN_A_ROW;
                self.unread.rotate_left((self.frames_in_a_row == 0).into());
                return Some(heard);
            }
            self.unread.pop_front();
            self.frames_in_a_row = 0;
            if let Some(entry) = self.entries.get_mut(&id) {
                entry.in_unread = false;
            }
        }
    }

    fn next_timeout(&self) -> Option<Instant> {
        self.alarms.first().map(|&(alarm, _)| alarm)
    }

    fn handle_timeouts(&mut self, now: Instant) -> Vec<ConnectionId> {
        let mut silent = Vec::new();
        while let Some(&(alarm, id)) = self.alarms.first()
            && alarm <= now
            && now.elapsed() < MAX_TIME_FOR_PINGS
        {
            self.alarms.pop_first();
            let Some(entry) = self.entries.get_mut(&id) else { continue };
            if entry.closing {
                self.remove(id);
            } else if entry.socket.is_silent(now) {
                silent.push(id);
            } else {
                entry.socket.ping_if_due(now);
                entry.alarm = entry.socket.timeout();
                self.alarms.insert((entry.alarm, id));
            }
        }
        silent
    }

    fn send(&mut self, id: ConnectionId, frame: Bytes, _: Instant) -> Result<(), Ending> {
        let Some(Entry { socket, .. }) = open(&mut self.entries, id) else { return Ok(()) };
        if socket.unsent == 0 {
            self.unflushed.push(id);
        }
        socket.write(Message::Binary(frame))
    }

    fn send_snapshot(&mut self, id: ConnectionId, frame: &Bytes, now: Instant) -> bool {
        if self.entries.get(&id).is_some_and(|entry| !entry.socket.blocked) {
            let _ = self.send(id, frame.clone(), now);
        }
        true
    }

    fn flush(&mut self) {
        for id in self.unflushed.drain(..) {
            if let Some(entry) = self.entries.get_mut(&id) {
                entry.socket.flush();
            }
        }
    }

    fn close(&mut self, id: ConnectionId, ending: Ending, now: Instant) {
        let Some(entry) = open(&mut self.entries, id) else { return };
        entry.closing = true;
        entry.socket.start_closing(ending);
        if entry.socket.go_on_closing() {
            self.remove(id);
        } else {
            self.alarms.remove(&(entry.alarm, id));
            entry.alarm = now + CLOSE_PATIENCE;
            self.alarms.insert((entry.alarm, id));
        }
    }
}

fn open(entries: &mut FxHashMap<ConnectionId, Box<Entry>>, id: ConnectionId) -> Option<&mut Entry> {
    entries.get_mut(&id).map(Box::as_mut).filter(|entry| !entry.closing)
}
