//! The one task that drives the shard. It owns the clock, the UDP socket and the way to each
//! WebSocket, and it never waits for any of them.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use bytes::Bytes;
use kickabout_protocol::{ErrorCode, Refusal};
use tokio::sync::{mpsc, oneshot};

use crate::effect::{ConnectionId, Context, Effect, Entropy, MatchKey, Now, Thought};
use crate::searches::Searches;
use crate::shard::{Event, Shard, Transport};
use crate::store::{RoomChange, Write, Writer};
use crate::telemetry::{Census, METRICS};
use crate::udp::{Peer, Peers};

/// When it is full, senders wait, which slows the sockets that they read.
const INBOX_COMMANDS: usize = 1024;
/// Handled between two looks at the clock.
const BATCH_COMMANDS: usize = 64;
/// A client that falls this far behind is dropped.
const OUTBOX_FRAMES: usize = 1024;
/// Snapshots are skipped for a client this far behind, since they would arrive stale.
const SKIP_SNAPSHOTS_FROM_FRAMES: usize = 16;

const TICK: Duration = Duration::from_micros(16_667);

type Question = Box<dyn FnOnce(&mut Shard, &mut Context) + Send>;

pub enum Command {
    Connected(ConnectionId, mpsc::Sender<Bytes>),
    Frame(ConnectionId, Bytes),
    WentSilent(ConnectionId),
    Disconnected(ConnectionId),
    /// Anything that needs an answer.
    Ask(Question),
    Census(oneshot::Sender<Census>),
    Adopt(ConnectionId, Box<Peer>),
    Logged(MatchKey, usize),
    Stored(MatchKey),
    Thought(MatchKey, Thought),
    Shutdown,
}

/// How other tasks reach the runner.
#[derive(Clone)]
pub struct Handle(mpsc::Sender<Command>);

impl Handle {
    pub fn new() -> (Handle, mpsc::Receiver<Command>) {
        let (sender, inbox) = mpsc::channel(INBOX_COMMANDS);
        (Handle(sender), inbox)
    }

    /// Does nothing once the runner has stopped.
    pub async fn send(&self, command: Command) {
        let _ = self.0.send(command).await;
    }

    /// The frames to write to a new WebSocket. They end when it must be closed.
    pub async fn connect(&self, id: ConnectionId) -> mpsc::Receiver<Bytes> {
        let (outbox, frames) = mpsc::channel(OUTBOX_FRAMES);
        self.send(Command::Connected(id, outbox)).await;
        frames
    }

    /// Runs `question` on the shard, between ticks.
    pub async fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Shard, &mut Context) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.send(Command::Ask(Box::new(|shard, cx| _ = reply.send(question(shard, cx))))).await;
        answer.await.map_err(|_| stopping())
    }

    pub async fn census(&self) -> Result<Census, Refusal> {
        let (inbox, (reply, answer)) = (INBOX_COMMANDS - self.0.capacity(), oneshot::channel());
        self.send(Command::Census(reply)).await;
        Ok(Census { inbox, ..answer.await.map_err(|_| stopping())? })
    }

    pub fn is_running(&self) -> bool {
        !self.0.is_closed()
    }
}

fn stopping() -> Refusal {
    ErrorCode::Unavailable.because("The server is stopping.")
}

/// The shard, with what it needs to handle an event.
struct Machine {
    shard: Shard,
    started: Instant,
    entropy: Entropy,
    effects: Vec<Effect>,
}

impl Machine {
    fn handle(&mut self, event: Event) {
        self.with_shard(|shard, cx| shard.handle(event, cx));
    }

    fn with_shard(&mut self, work: impl FnOnce(&mut Shard, &mut Context)) {
        let ms = self.started.elapsed().as_secs_f64() * 1000.0;
        let now = Now { ms, utc_ms: jiff::Timestamp::now().as_millisecond() };
        work(
            &mut self.shard,
            &mut Context { now, effects: &mut self.effects, entropy: &mut self.entropy },
        );
    }

    fn deadline(&self) -> Option<Instant> {
        Some(self.started + Duration::from_secs_f64(self.shard.deadline_ms()? / 1000.0))
    }
}

pub struct Runner {
    machine: Machine,
    outboxes: HashMap<ConnectionId, mpsc::Sender<Bytes>>,
    peers: Option<Peers>,
    writer: Writer,
    /// Gathered over one turn of the loop, so that what belongs together is stored together.
    writes: Vec<Write>,
    searches: Searches,
}

impl Runner {
    pub fn new(shard: Shard, peers: Option<Peers>, writer: Writer, searches: Searches) -> Runner {
        let entropy = Box::new(crate::identity::system_entropy);
        let machine = Machine { shard, started: Instant::now(), entropy, effects: Vec::new() };
        Runner { machine, outboxes: HashMap::new(), peers, writer, writes: Vec::new(), searches }
    }

    pub async fn run(mut self, mut inbox: mpsc::Receiver<Command>) {
        let mut commands = Vec::with_capacity(BATCH_COMMANDS);
        loop {
            let udp_deadline = self.peers.as_ref().and_then(Peers::next_timeout);
            let deadline = self.machine.deadline().into_iter().chain(udp_deadline).min();
            tokio::select! {
                () = when(deadline.map(|at| tokio::time::sleep_until(at.into()))) => {}
                () = when(self.peers.as_ref().map(Peers::readable)) => {}
                count = inbox.recv_many(&mut commands, BATCH_COMMANDS) => {
                    commands.extend((count == 0).then_some(Command::Shutdown));
                }
            }
            for command in commands.drain(..) {
                let stopping = matches!(command, Command::Shutdown);
                self.obey(command);
                if stopping {
                    // A later JOIN_ROOM would be told that its room is gone.
                    return self.perform_effects();
                }
            }
            // Inputs are read just before the step, so that they wait for no other tick.
            if let Some(peers) = &mut self.peers {
                peers.receive(Instant::now(), |from, bytes| {
                    self.machine.handle(Event::Frame(from, Transport::Channel, bytes));
                });
                peers.handle_timeouts(Instant::now());
            }
            let started = Instant::now();
            let due = self.machine.deadline().filter(|&deadline| deadline <= started);
            if due.is_some() {
                self.machine.handle(Event::Timer);
            }
            self.perform_effects();
            if let Some(due) = due.filter(|_| self.machine.shard.is_ticking()) {
                METRICS.tick.record(started.elapsed());
                METRICS.tick_overruns.increment((due.elapsed() > TICK).into());
            }
            // Readiness alone never yields, and the tasks just woken may need this thread.
            tokio::task::yield_now().await;
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Connected(id, outbox) => {
                self.outboxes.insert(id, outbox);
                self.machine.handle(Event::Connected(id));
            }
            Command::Frame(from, bytes) => {
                self.machine.handle(Event::Frame(from, Transport::WebSocket, &bytes));
            }
            Command::WentSilent(id) => self.machine.handle(Event::WentSilent(id)),
            Command::Disconnected(id) => self.disconnect(id),
            Command::Ask(question) => self.machine.with_shard(question),
            Command::Census(reply) => _ = reply.send(self.census()),
            Command::Logged(key, length) => self.machine.handle(Event::Logged(key, length)),
            Command::Adopt(id, peer) => {
                if let Some(peers) = self.peers.as_mut().filter(|_| self.outboxes.contains_key(&id))
                {
                    peers.adopt(id, *peer, Instant::now());
                }
            }
            Command::Stored(key) => self.machine.handle(Event::Stored(key)),
            Command::Thought(key, thought) => self.machine.handle(Event::Thought(key, thought)),
            Command::Shutdown => self.machine.handle(Event::Shutdown),
        }
    }

    fn census(&self) -> Census {
        let on_udp = |id| self.peers.as_ref().is_some_and(|peers| peers.carries_snapshots(id));
        let waiting = self.outboxes.values().map(|outbox| OUTBOX_FRAMES - outbox.capacity());
        Census {
            outbox: waiting.max().unwrap_or(0),
            store: self.writer.waiting(),
            searches: self.searches.waiting(),
            database_stalled: self.writer.is_stalled(),
            ..self.machine.shard.census(on_udp)
        }
    }

    fn disconnect(&mut self, id: ConnectionId) {
        self.outboxes.remove(&id);
        if let Some(peers) = &mut self.peers {
            peers.remove(id);
        }
        self.machine.handle(Event::Disconnected(id));
    }

    /// Dropping a slow client has effects of its own; each round has fewer clients to drop.
    fn perform_effects(&mut self) {
        while !self.machine.effects.is_empty() {
            for effect in std::mem::take(&mut self.machine.effects) {
                self.perform(effect);
            }
        }
        if !self.writes.is_empty() {
            self.writer.submit(self.writes.drain(..));
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Send(to, frame) => {
                if self.outboxes.get(&to).is_some_and(|outbox| outbox.try_send(frame).is_err()) {
                    self.disconnect(to);
                }
            }
            Effect::SendDatagram(to, frame) => {
                if let Some(peers) = &mut self.peers {
                    peers.send(to, &frame, Instant::now());
                }
            }
            Effect::SendSnapshot(to, frame) => {
                let peers = self.peers.as_mut();
                if !peers.is_some_and(|peers| peers.send_snapshot(to, &frame, Instant::now()))
                    && let Some(outbox) = self.outboxes.get(&to)
                    && OUTBOX_FRAMES - outbox.capacity() < SKIP_SNAPSHOTS_FROM_FRAMES
                {
                    let _ = outbox.try_send(frame);
                }
            }
            Effect::Store(write) => {
                // Play does not wait for a store that is known to be stalled.
                if let Write::Room(room, RoomChange::Log(piece)) = &write
                    && let Some((key, length)) =
                        piece.receipt(*room).filter(|_| self.writer.is_stalled())
                {
                    self.machine.handle(Event::Logged(key, length));
                }
                self.writes.push(write);
            }
            Effect::Think(key, search) => self.searches.submit(key, search),
        }
    }
}

/// Waits for the future if there is one, and otherwise for ever.
async fn when(future: Option<impl Future<Output = ()>>) {
    match future {
        Some(future) => future.await,
        None => std::future::pending().await,
    }
}
