//! A runner is the thread that drives one shard. It owns the clock and the shard's transports, and it
//! never waits for any of them.

mod commands;
mod effects;
mod handle;
mod meter;
mod pause;
mod searches;

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use kickabout_core::ConnectionId;
use kickabout_core::effect::{Context, Effect, Now};
use kickabout_core::joining::RoomLookup;
use kickabout_core::records::Write;
use kickabout_core::shard::{Load, Shard, Trigger};
use kickabout_protocol::TransportKind;
use kickabout_store::{Writer, dates, system_entropy};
use kickabout_transport::udp::Port;
use kickabout_transport::{Ending, Heard, Transports};
use mio::Events;
use tokio::sync::mpsc;

pub use self::handle::{Handle, Inbox};
use self::meter::Meter;
use self::pause::{POLL_LATENESS, Pause};
pub use self::searches::Searches;
use crate::telemetry::METRICS;

const TICK: Duration = Duration::from_micros(16_667);
/// Waking for each packet costs more than handling it, so a busy runner lets them gather for this
/// long. It always reads just before a tick, so no input misses one by it.
const REST: Duration = Duration::from_millis(4);
/// How long commands, or one transport, may take in one cycle. What is left waits for the next.
const MAX_TIME_PER_SOURCE: Duration = Duration::from_millis(4);
const MAX_EVENTS_PER_CYCLE: usize = 4096;
/// How long a stopping runner waits for its sockets to be told.
const GOODBYE_PATIENCE: Duration = Duration::from_millis(250);

/// What all runners use. The store's last write follows the end of the last runner.
pub struct Shared {
    pub handle: Handle,
    pub writer: Writer,
    pub searches: Searches,
    /// A connection has one at most, which bounds them.
    pub lookups: mpsc::UnboundedSender<Box<RoomLookup>>,
    /// The same for every shard, so that a client's clock survives a move.
    pub epoch: Instant,
}

pub struct Runner {
    shard: Shard,
    effects: Vec<Effect>,
    spare_effects: Vec<Effect>,
    /// Gathered over one cycle, so that what belongs together is stored together.
    writes: Vec<Write>,
    inbox: Inbox,
    events: Events,
    transports: Transports,
    shared: Arc<Shared>,
    meter: Meter,
    stopping: bool,
}

impl Runner {
    pub fn new(
        shard: Shard,
        inbox: Inbox,
        udp: Option<Port>,
        shared: Arc<Shared>,
    ) -> io::Result<Runner> {
        Ok(Runner {
            shard,
            effects: Vec::new(),
            spare_effects: Vec::new(),
            writes: Vec::new(),
            events: Events::with_capacity(MAX_EVENTS_PER_CYCLE),
            transports: Transports::new(inbox.poll.registry(), udp)?,
            inbox,
            shared,
            meter: Meter::new(Instant::now()),
            stopping: false,
        })
    }

    /// Returns after `Trigger::Shutdown`, with every room handed to the store.
    pub fn run(mut self) {
        while !self.stopping {
            self.wait();
            let began = Instant::now();
            let heard = self.cycle();
            self.measure(began);
            self.shard.read_delay_ms = 0.0;
            // A lone client that waits for each answer is not held up.
            if heard > usize::from(!self.shard.is_ticking()) && !self.has_backlog() {
                let until = self.deadline().map_or(began + REST, |at| at.min(began + REST));
                let rest = until.saturating_duration_since(Instant::now());
                std::thread::sleep(rest);
                self.shard.read_delay_ms = rest.as_secs_f64() * 1000.0 / 2.0;
            }
        }
        self.say_goodbye();
    }

    fn now(&self) -> Now {
        let ms = self.shared.epoch.elapsed().as_secs_f64() * 1000.0;
        Now { ms, utc_ms: dates::now_ms() }
    }

    fn deadline(&self) -> Option<Instant> {
        Some(self.shared.epoch + Duration::from_secs_f64(self.shard.deadline_ms()? / 1000.0))
    }

    fn handle(&mut self, trigger: Trigger) {
        self.with_shard(|shard, cx| shard.handle(trigger, cx));
    }

    fn with_shard<T>(&mut self, work: impl FnOnce(&mut Shard, &mut Context) -> T) -> T {
        let now = self.now();
        work(&mut self.shard, &mut Context::new(now, &mut self.effects, &mut system_entropy))
    }

    fn has_backlog(&self) -> bool {
        self.transports.iter().any(|it| it.has_unread()) || !self.inbox.commands.is_empty()
    }

    fn wait(&mut self) {
        let timeouts = self.transports.iter().map(|transport| transport.next_timeout());
        let now = self.has_backlog().then(Instant::now);
        self.poll(timeouts.chain([now, self.deadline()]).flatten().min());
    }

    fn poll(&mut self, deadline: Option<Instant>) {
        let timeout = deadline.map(|at| {
            let pause = Pause::within(at.saturating_duration_since(Instant::now()), POLL_LATENESS);
            std::thread::sleep(pause.sleep);
            pause.poll
        });
        // It fails only when a signal interrupts it.
        let _ = self.inbox.poll.poll(&mut self.events, timeout);
        for event in &self.events {
            self.transports.iter_mut().for_each(|transport| transport.notice(event));
        }
    }

    /// Gives how many sources were heard from.
    fn cycle(&mut self) -> usize {
        self.obey_commands();
        let mut heard = 0;
        // Once stopping, a JOIN_ROOM would be told that its room is gone.
        if !self.stopping {
            // Inputs are read just before the step, so that they wait for no other tick.
            heard = self.read(TransportKind::WebSocket) + self.read(TransportKind::Udp);
            let timeouts =
                self.transports.iter_mut().flat_map(|it| it.handle_timeouts(Instant::now()));
            for id in timeouts.collect::<Vec<_>>() {
                self.disconnect(id, Ending::Silent);
            }
        }
        self.flush();
        let started = Instant::now();
        let due = self.deadline().filter(|&deadline| deadline <= started);
        if due.is_some() {
            self.handle(Trigger::Timer);
            self.flush();
        }
        let ticking = self.shard.is_ticking();
        if due.is_some() || !ticking {
            self.transports.iter_mut().for_each(|transport| transport.end_tick());
        }
        if let Some(due) = due.filter(|_| ticking) {
            METRICS.tick.record(started.elapsed());
            METRICS.tick_overruns.increment((due.elapsed() > TICK).into());
        }
        heard
    }

    /// Gives how many sources were heard from. A run of frames from one counts once.
    fn read(&mut self, kind: TransportKind) -> usize {
        let (mut now, mut sources, mut last) = (Instant::now(), 0, None);
        let until = now + MAX_TIME_PER_SOURCE;
        while now < until
            && let Some(transport) = self.transports.get(kind)
            && let Some(heard) = transport.read(now, &|id| self.shard.listens_to(id))
        {
            match heard {
                Heard::Frame(id, bytes) => {
                    sources += usize::from(last.replace(id) != Some(id));
                    self.handle(Trigger::Frame(id, kind, &bytes));
                }
                Heard::SignOfLife(id) => self.handle(Trigger::ControlFrame(id)),
                Heard::End(id, ending) => self.disconnect(id, ending),
                Heard::Upkeep => sources += usize::from(self.shard.is_ticking()),
            }
            self.perform_effects(now);
            now = Instant::now();
        }
        sources
    }

    fn submit_writes(&mut self) {
        self.perform_effects(Instant::now());
        if !self.writes.is_empty() {
            self.shared.writer.submit(self.writes.drain(..));
        }
    }

    fn flush(&mut self) {
        self.submit_writes();
        self.transports.iter_mut().for_each(|transport| transport.flush());
    }

    fn disconnect(&mut self, id: ConnectionId, ending: Ending) {
        self.transports.iter_mut().for_each(|it| it.close(id, ending, Instant::now()));
        match ending {
            Ending::Silent => self.handle(Trigger::WentSilent(id)),
            Ending::Refused => self.handle(Trigger::Refused(id)),
            _ => {}
        }
        self.handle(Trigger::Disconnected(id));
    }

    fn measure(&mut self, began: Instant) {
        let changed = self.meter.record(began, Instant::now());
        // With no match to protect, any amount of other work is welcome.
        let [percent, recent_percent] =
            if self.shard.is_ticking() { self.meter.percents() } else { [0; 2] };
        if changed || recent_percent != self.shard.load().recent_percent {
            let lightest = self.shared.handle.share_load(self.shard.index(), percent);
            self.handle(Trigger::Load(Load { percent, recent_percent, lightest }));
            self.flush();
        }
    }

    fn say_goodbye(&mut self) {
        self.inbox.commands.close();
        let until = Instant::now() + GOODBYE_PATIENCE;
        self.transports.close_all(Ending::Restart);
        while !self.transports.is_empty() && Instant::now() < until {
            self.poll(Some(until));
        }
    }
}
