//! Drives a realtime game: each tick it gathers keys, steps once, and sends the snapshots.

use std::collections::BTreeMap;

use kickabout_games::log::Resumed;
use kickabout_games::{
    Keys, Outcome, RealtimeBot, RealtimeGame, RealtimeView, Reason, Rng, SNAPSHOT_RATE, Seat,
    Setup, TICKS_PER_SECOND,
};
use kickabout_netcode::{Flags, Frame, Hold, Intent, Link, Simulation};
use kickabout_protocol::{ErrorCode, Refusal, encode_realtime};

use super::driver::{Attendance, Driver};
use super::roster::Presence;
use crate::effect::{ConnectionId, Context, Effect, MatchKey, Now, Thought};

const RESUME_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// After a restart, how long even a crowd waits for those who have not reconnected.
const REGROUP_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// Idle players may never reach a result.
const MAX_IDLE_TICKS: u32 = 3 * 60 * TICKS_PER_SECOND;
/// Bounds the log.
const MAX_MATCH_TICKS: u32 = 6 * 60 * 60 * TICKS_PER_SECOND;

struct Viewer {
    seat: Option<Seat>,
    /// Whose view they get while they have no player in the game.
    follows: Option<Seat>,
    link: Link,
}

/// What one batch of searches found, by seat.
type Plans<G> =
    Vec<(Seat, <<G as RealtimeGame>::Bot as RealtimeBot<<G as RealtimeGame>::View>>::Plan)>;

pub struct RealtimeDriver<G: RealtimeGame> {
    key: MatchKey,
    simulation: Simulation<G>,
    seats: Vec<Presence>,
    bots: BTreeMap<Seat, G::Bot>,
    /// The bots search in one batch at a time, so a match never queues more than one.
    searching: bool,
    viewers: BTreeMap<ConnectionId, Viewer>,
    /// By seat, what its person pressed in the last tick.
    keys: Vec<Keys>,
    /// Ticks from one snapshot to the next.
    interval: u8,
    regroup_ticks: u32,
    resume_ticks: u32,
    /// The scene and the count of touches when the last rally ended.
    rally_mark: (u8, u8),
    idle_ticks: u32,
    played_ticks: u32,
}

impl<G: RealtimeGame> RealtimeDriver<G> {
    pub fn new(key: MatchKey, setup: &Setup, played: Resumed<G>) -> Self {
        let rate = setup.options.number(SNAPSHOT_RATE.name).unwrap_or(TICKS_PER_SECOND);
        RealtimeDriver {
            key,
            searching: false,
            interval: (TICKS_PER_SECOND / rate) as u8,
            regroup_ticks: 0,
            rally_mark: rally_mark(&played.state, setup.seats),
            played_ticks: played.steps as u32,
            simulation: Simulation::resume(played),
            seats: Vec::new(),
            bots: BTreeMap::new(),
            viewers: BTreeMap::new(),
            keys: vec![Keys::NONE; setup.seats.into()],
            resume_ticks: 0,
            idle_ticks: 0,
        }
    }

    pub fn after_a_restart(self) -> Self {
        RealtimeDriver { regroup_ticks: REGROUP_TICKS, resume_ticks: RESUME_TICKS, ..self }
    }

    fn hold(&self) -> Option<Hold> {
        let is_away = |seat: &Presence| matches!(seat, Presence::Away { .. });
        if (self.waits_for_absent() || self.regroup_ticks > 0) && self.seats.iter().any(is_away) {
            return Some(Hold::Waiting);
        }
        let seconds = self.resume_ticks.div_ceil(TICKS_PER_SECOND) as u8;
        (seconds > 0).then_some(Hold::Resuming { seconds })
    }

    /// Takes one tick's input from everyone, also in a hold, so that none piles up.
    fn gather_intents(&mut self, tick: u64) -> Vec<Intent> {
        let mut intents = vec![Intent::default(); self.keys.len()];
        for Viewer { seat, link, .. } in self.viewers.values_mut() {
            let intent = link.intent(tick);
            if let Some(seat) = seat.map(usize::from) {
                let keys = intent.all_keys();
                if keys.without(std::mem::replace(&mut self.keys[seat], keys)) != Keys::NONE {
                    self.idle_ticks = 0;
                }
                intents[seat] = intent;
            }
        }
        intents
    }

    fn step(&mut self, tick: u64, mut intents: Vec<Intent>, flags: Flags, cx: &mut Context) {
        let state = self.simulation.state();
        let mut searches = Vec::new();
        for (&seat, bot) in self.bots.iter_mut().filter(|&(&seat, _)| !state.is_out(seat)) {
            let view = state.view(seat);
            intents[usize::from(seat)] = bot.keys(&view).into();
            if !self.searching {
                searches.extend(bot.search(&view).map(|search| (seat, search)));
            }
        }
        if !searches.is_empty() {
            self.searching = true;
            let batch = searches.into_iter().map(|(seat, search)| (seat, search()));
            cx.think(&self.key, || batch.collect::<Plans<G>>());
        }
        self.simulation.step(tick, &intents, flags.lag_compensation);
        self.played_ticks += 1;
        self.idle_ticks += u32::from(self.bots.len() < self.seats.len());
    }
}

fn rally_mark(state: &impl RealtimeGame, seats: u8) -> (u8, u8) {
    let view = state.view(0);
    (view.scene(), (0..seats).fold(0, |sum, seat| sum.wrapping_add(view.touches(seat).count)))
}

impl<G: RealtimeGame> Driver for RealtimeDriver<G> {
    fn attend(&mut self, attendance: Attendance, cx: &mut Context) {
        let mut before = std::mem::take(&mut self.viewers);
        for (connection, seat) in attendance.viewers {
            let kept = before.remove(&connection).filter(|viewer| viewer.seat == seat);
            self.viewers.insert(
                connection,
                kept.unwrap_or(Viewer { seat, follows: None, link: Link::default() }),
            );
        }
        for (seat, presence) in (0..).zip(&attendance.seats) {
            if let Presence::Bot(level) = *presence {
                self.bots
                    .entry(seat)
                    .or_insert_with(|| G::Bot::new(level, seat, Rng::new(cx.seed())));
            } else {
                self.bots.remove(&seat);
            }
        }
        self.seats = attendance.seats;
        if self.hold() == Some(Hold::Waiting) {
            self.resume_ticks = RESUME_TICKS;
        }
    }

    fn waits_for_absent(&self) -> bool {
        self.keys.len() == 2
    }

    fn input(&mut self, from: ConnectionId, payload: &[u8], now: Now) -> Result<(), Refusal> {
        let Some(viewer) = self.viewers.get_mut(&from) else { return Ok(()) };
        let unreadable = |_| ErrorCode::BadMessage.because("This bin is not a valid INPUT.");
        viewer.link.receive(payload, now.ms).map_err(unreadable)
    }

    fn follow(&mut self, from: ConnectionId, seat: Seat) {
        if let Some(viewer) = self.viewers.get_mut(&from) {
            viewer.follows = Some(seat);
        }
    }

    fn thought(&mut self, thought: Thought) {
        self.searching = false;
        for (seat, plan) in thought.downcast::<Plans<G>>().into_iter().flat_map(|plans| *plans) {
            if let Some(bot) = self.bots.get_mut(&seat) {
                bot.adopt(plan);
            }
        }
    }

    fn needs_ticks(&self) -> bool {
        !self.viewers.is_empty()
    }

    fn tick(&mut self, tick: u64, flags: Flags, cx: &mut Context) {
        let intents = self.gather_intents(tick);
        let hold = self.hold();
        self.regroup_ticks = hold.map_or(0, |_| self.regroup_ticks.saturating_sub(1));
        match hold {
            None => self.step(tick, intents, flags, cx),
            Some(Hold::Resuming { .. }) => self.resume_ticks -= 1,
            Some(Hold::Waiting) => {}
        }
        if !tick.is_multiple_of(self.interval.into()) && self.ending().is_none() {
            return;
        }
        let state = self.simulation.state();
        for (&connection, Viewer { seat, follows, link }) in &mut self.viewers {
            let playing = seat.filter(|&seat| !state.is_out(seat));
            let view = state.view(playing.or(*follows).or(*seat).unwrap_or(0));
            let frame =
                Frame { hold, interval: self.interval, flight: self.simulation.flight(), view };
            let snapshot = encode_realtime(&link.snapshot(tick, frame.pack()));
            cx.effects.push(Effect::SendSnapshot(connection, snapshot.into()));
        }
    }

    fn quit(&mut self, seat: Seat) {
        self.simulation.quit(seat);
    }

    fn log(&self) -> (&[u8], u64) {
        let (log, steps) = self.simulation.log();
        (log.bytes(), steps)
    }

    fn flush(&mut self) {
        self.simulation.flush();
    }

    fn take_rally(&mut self) -> Option<u32> {
        let state = Some(self.simulation.state()).filter(|_| G::View::HAS_BALL)?;
        let (scene, touches) = rally_mark(state, self.keys.len() as u8);
        (scene != self.rally_mark.0 || state.winners().is_some()).then(|| {
            touches.wrapping_sub(std::mem::replace(&mut self.rally_mark, (scene, touches)).1).into()
        })
    }

    fn ending(&self) -> Option<Reason> {
        if self.simulation.state().winners().is_some() {
            return Some(Reason::Finished);
        }
        let stuck = self.idle_ticks >= MAX_IDLE_TICKS || self.played_ticks >= MAX_MATCH_TICKS;
        stuck.then_some(Reason::Abandoned)
    }

    fn end(&mut self, reason: Reason) -> (Outcome, Vec<u8>) {
        self.simulation.end(reason)
    }
}
