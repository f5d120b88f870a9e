//! A runner is the thread that drives one shard. It owns the clock, the shard's WebSockets and its
//! UDP peers, and it never waits for any of them.

mod effects;
mod handle;
mod machine;
mod meter;

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use mio::{Events, Token};
use tokio::sync::mpsc;

use self::handle::DOORBELL;
pub use self::handle::{Command, Handle, Inbox};
use self::machine::Machine;
use self::meter::Meter;
use crate::effect::{ConnectionId, Effect};
use crate::searches::Searches;
use crate::shard::{Event, Load, Quest, Shard, Transport};
use crate::store::{Write, Writer};
use crate::telemetry::{Census, METRICS};
use crate::udp::Peers;
use crate::websocket::{Ending, Heard, Sockets};

const TICK: Duration = Duration::from_micros(16_667);
/// Waking for each packet costs more than handling it, so a busy runner lets them gather for this
/// long. It always reads just before a tick, so no input misses one by it.
const REST: Duration = Duration::from_millis(4);
/// How long commands, or WebSockets, may take in one turn. What is left waits for the next.
const MAX_TIME_PER_SOURCE: Duration = Duration::from_millis(4);
const MAX_FRAMES_PER_TURN: usize = 32;
const MAX_EVENTS_PER_TURN: usize = 4096;
/// How long a stopping runner waits for its sockets to be told.
const GOODBYE_PATIENCE: Duration = Duration::from_millis(250);
const UDP: Token = Token(usize::MAX);

/// What all runners use. The store's last write follows the end of the last runner.
pub struct Shared {
    pub handle: Handle,
    pub writer: Writer,
    pub searches: Searches,
    /// Unheard by a server that is alone, whose shards have none.
    pub quests: mpsc::UnboundedSender<Quest>,
    pub epoch: Instant,
}

pub struct Runner {
    machine: Machine,
    inbox: Inbox,
    events: Events,
    sockets: Sockets,
    peers: Option<Peers>,
    shared: Arc<Shared>,
    meter: Meter,
    /// Gathered over one turn, so that what belongs together is stored together.
    writes: Vec<Write>,
    spare_effects: Vec<Effect>,
    stopping: bool,
}

impl Runner {
    pub fn new(
        shard: Shard,
        inbox: Inbox,
        mut peers: Option<Peers>,
        shared: Arc<Shared>,
    ) -> io::Result<Runner> {
        if let Some(peers) = &mut peers {
            peers.register(inbox.poll.registry(), UDP)?;
        }
        Ok(Runner {
            machine: Machine::new(shard, shared.epoch),
            events: Events::with_capacity(MAX_EVENTS_PER_TURN),
            sockets: Sockets::new(inbox.poll.registry().try_clone()?),
            meter: Meter::new(Instant::now()),
            inbox,
            peers,
            shared,
            writes: Vec::new(),
            spare_effects: Vec::new(),
            stopping: false,
        })
    }

    /// Returns after `Command::Shutdown`, with every room handed to the store.
    pub fn run(mut self) {
        while !self.stopping {
            self.wait();
            let began = Instant::now();
            let heard = self.turn();
            self.measure(began);
            self.machine.shard.read_delay_ms = 0.0;
            // A lone client that waits for each answer is not held up.
            if heard > usize::from(!self.machine.shard.is_ticking()) && !self.has_backlog() {
                let until = self.machine.deadline().map_or(began + REST, |at| at.min(began + REST));
                let rest = until.saturating_duration_since(Instant::now());
                std::thread::sleep(rest);
                self.machine.shard.read_delay_ms = rest.as_secs_f64() * 1000.0 / 2.0;
            }
        }
        self.say_goodbye();
    }

    fn has_backlog(&self) -> bool {
        self.sockets.has_unread()
            || self.peers.as_ref().is_some_and(Peers::has_unread)
            || !self.inbox.commands.is_empty()
    }

    fn wait(&mut self) {
        let udp = self.peers.as_ref().and_then(Peers::next_timeout);
        let now = self.has_backlog().then(Instant::now);
        let deadlines = [now, self.machine.deadline(), udp, self.sockets.next_timeout()];
        self.poll(deadlines.into_iter().flatten().min());
    }

    fn poll(&mut self, deadline: Option<Instant>) {
        let timeout = deadline.map(|at| at.saturating_duration_since(Instant::now()));
        // It fails only when a signal interrupts it.
        let _ = self.inbox.poll.poll(&mut self.events, timeout);
        for event in &self.events {
            match (event.token(), &mut self.peers) {
                (DOORBELL, _) => {}
                (UDP, Some(peers)) => peers.notice_readable(),
                _ => self.sockets.notice(event),
            }
        }
    }

    /// Gives how many sockets and datagrams were read.
    fn turn(&mut self) -> usize {
        self.obey_commands();
        let mut heard = 0;
        // Once stopping, a JOIN_ROOM would be told that its room is gone.
        if !self.stopping {
            // Inputs are read just before the step, so that they wait for no other tick.
            heard = self.read_sockets() + self.read_datagrams();
            for id in self.sockets.handle_timeouts(Instant::now()) {
                self.machine.handle(Event::WentSilent(id));
                self.disconnect(id, Ending::Gone);
            }
        }
        self.flush();
        let started = Instant::now();
        let due = self.machine.deadline().filter(|&deadline| deadline <= started);
        if due.is_some() {
            self.machine.handle(Event::Timer);
            self.flush();
        }
        let ticking = self.machine.shard.is_ticking();
        if let Some(peers) = self.peers.as_mut().filter(|_| due.is_some() || !ticking) {
            peers.send_held();
        }
        if let Some(due) = due.filter(|_| ticking) {
            METRICS.tick.record(started.elapsed());
            METRICS.tick_overruns.increment((due.elapsed() > TICK).into());
        }
        heard
    }

    fn obey_commands(&mut self) {
        while let Ok(parcel) = self.inbox.parcels.try_recv() {
            self.unpack(parcel);
        }
        let until = Instant::now() + MAX_TIME_PER_SOURCE;
        while !self.stopping
            && Instant::now() < until
            && let Ok(command) = self.inbox.commands.try_recv()
        {
            self.obey(command);
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Connected(id, newcomer) => {
                let (socket, pass) = *newcomer;
                if self.sockets.insert(id, socket) {
                    self.machine.handle(Event::Admitted(id, pass));
                }
            }
            Command::Introduced(id, newcomer) => {
                let (socket, guest) = *newcomer;
                if self.sockets.insert(id, socket) {
                    self.machine.handle(Event::Introduced(id, guest));
                }
            }
            Command::Found(outcome) => self.end_quest(outcome.0, outcome.1),
            Command::Ask(question) => self.machine.with_shard(question),
            Command::Census(reply) => _ = reply.send(self.census()),
            Command::Logged(key, length) => self.machine.handle(Event::Logged(key, length)),
            Command::Adopt(id, peer) => {
                if let Some(peers) = self.peers.as_mut().filter(|_| self.sockets.is_open(id)) {
                    peers.adopt(id, *peer, Instant::now());
                }
            }
            Command::Stored(key) => self.machine.handle(Event::Stored(key)),
            Command::Thought(key, thought) => self.machine.handle(Event::Thought(key, thought)),
            Command::Shutdown => {
                self.stopping = true;
                self.machine.handle(Event::Shutdown);
            }
        }
    }

    fn read_sockets(&mut self) -> usize {
        let (mut now, mut count) = (Instant::now(), 0);
        let until = now + MAX_TIME_PER_SOURCE;
        while now < until
            && let Some(id) = self.sockets.next_unread()
        {
            count += 1;
            self.read_socket(id, now, until);
            self.perform_effects();
            now = Instant::now();
        }
        count
    }

    fn read_socket(&mut self, id: ConnectionId, now: Instant, until: Instant) {
        for count in 0..MAX_FRAMES_PER_TURN {
            // What follows a change of shard is read when that is over.
            if !self.machine.shard.listens_to(id) {
                return;
            }
            if count > 1 && Instant::now() >= until {
                break;
            }
            match self.sockets.read(id, now) {
                Heard::Frame(bytes) => {
                    self.machine.handle(Event::Frame(id, Transport::WebSocket, &bytes));
                }
                Heard::SignOfLife => self.machine.handle(Event::ControlFrame(id)),
                Heard::Nothing => return,
                Heard::End(ending) => return self.disconnect(id, ending),
            }
        }
        self.sockets.resume(id);
    }

    fn read_datagrams(&mut self) -> usize {
        let Some(peers) = &mut self.peers else { return 0 };
        let count = peers.receive(Instant::now(), |from, bytes| {
            self.machine.handle(Event::Frame(from, Transport::Channel, bytes));
        });
        peers.handle_timeouts(Instant::now());
        count
    }

    fn flush(&mut self) {
        self.perform_effects();
        if !self.writes.is_empty() {
            self.shared.writer.submit(self.writes.drain(..));
        }
        self.sockets.flush();
        self.peers.iter_mut().for_each(Peers::flush);
    }

    fn disconnect(&mut self, id: ConnectionId, ending: Ending) {
        self.sockets.close(id, ending, Instant::now());
        if let Some(peers) = &mut self.peers {
            peers.remove(id);
        }
        self.machine.handle(Event::Disconnected(id));
    }

    fn measure(&mut self, began: Instant) {
        let (shard, changed) = (&mut self.machine.shard, self.meter.record(began, Instant::now()));
        // With no match to protect, any amount of other work is welcome.
        let percent = if shard.is_ticking() { self.meter.percent() } else { 0 };
        if changed || percent != shard.load.percent {
            let lightest = self.shared.handle.share_load(shard.index(), percent);
            shard.load = Load { percent, lightest };
        }
    }

    fn census(&self) -> Census {
        let on_udp = |id| self.peers.as_ref().is_some_and(|peers| peers.carries_snapshots(id));
        Census {
            outbox: self.sockets.longest_queue(),
            store: self.shared.writer.waiting(),
            searches: self.shared.searches.waiting(),
            database_stalled: self.shared.writer.is_stalled(),
            ..self.machine.shard.census(on_udp)
        }
    }

    fn say_goodbye(&mut self) {
        self.inbox.commands.close();
        let until = Instant::now() + GOODBYE_PATIENCE;
        self.sockets.close_all(Ending::Restart, Instant::now());
        while !self.sockets.is_empty() && Instant::now() < until {
            self.poll(Some(until));
        }
    }
}
