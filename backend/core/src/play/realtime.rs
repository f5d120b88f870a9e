//! Drives a realtime game: each tick it gathers inputs, steps once, and sends the snapshots.

use std::any::Any;
use std::collections::BTreeMap;

use bytes::Bytes;
use kickabout_game::any::{AnyBot, AnyState, RealtimeState};
use kickabout_game::log::{Entry, Log};
use kickabout_game::{InputBits, Reason, Rng, SNAPSHOT_RATE, Seat, Setup, TICKS_PER_SECOND};
use kickabout_netcode::{Flags, Frame, Hold, Intent, Link, Simulation};
use kickabout_protocol::{Notice, NoticeKind, Refusal, ServerMessage, encode_realtime};
use serde_json::Value;

use super::driver::{self, Attendance, Driver};
use super::plain::{self, PlainInput};
use crate::ConnectionId;
use crate::effect::{Context, Effect, Now};
use crate::records::MatchKey;
use crate::roster::Presence;

const RESUME_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// After a restart, how long even a crowd waits for those who have not reconnected.
const REGROUP_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// Idle players may never reach a result.
const MAX_IDLE_TICKS: u32 = 3 * 60 * TICKS_PER_SECOND;
const IDLE_WARNING_TICKS: u32 = MAX_IDLE_TICKS - 30 * TICKS_PER_SECOND;
/// Bounds the log.
const MAX_MATCH_TICKS: u32 = 6 * 60 * 60 * TICKS_PER_SECOND;

struct Viewer {
    seat: Option<Seat>,
    /// Whose view they get while they have no player in the game.
    follows: Option<Seat>,
    link: Link,
    plain: Option<PlainInput>,
}

/// What one batch of searches found, by seat.
type Plans = Vec<(Seat, Box<dyn Any + Send>)>;

pub struct RealtimeDriver {
    key: MatchKey,
    simulation: Simulation,
    seats: Vec<Presence>,
    paused: bool,
    room_is_attended: bool,
    bots: BTreeMap<Seat, Box<dyn AnyBot>>,
    /// The bots search in one batch at a time, so a match never queues more than one.
    searching: bool,
    viewers: BTreeMap<ConnectionId, Viewer>,
    /// By seat, what its person pressed in the last tick.
    inputs: Vec<InputBits>,
    /// Ticks from one snapshot to the next.
    interval: u8,
    regroup_ticks: u32,
    resume_ticks: u32,
    /// The scene and the count of touches when the last rally ended.
    rally_mark: (u8, u8),
    idle_ticks: u32,
    played_ticks: u32,
}

impl RealtimeDriver {
    pub fn new(key: MatchKey, setup: &Setup, simulation: Simulation) -> Self {
        let rate = SNAPSHOT_RATE.number(&setup.options).clamp(1, TICKS_PER_SECOND);
        RealtimeDriver {
            key,
            searching: false,
            interval: (TICKS_PER_SECOND / rate) as u8,
            regroup_ticks: 0,
            rally_mark: rally_mark(simulation.state(), setup.seats),
            played_ticks: simulation.log().1 as u32,
            simulation,
            seats: Vec::new(),
            paused: false,
            room_is_attended: false,
            bots: BTreeMap::new(),
            viewers: BTreeMap::new(),
            inputs: vec![0; setup.seats.into()],
            resume_ticks: 0,
            idle_ticks: 0,
        }
    }

    fn hold(&self) -> Option<Hold> {
        let waits = self.waits_for_absent() || self.regroup_ticks > 0;
        if self.paused || (waits && self.seats.iter().any(|seat| seat.is_absent())) {
            return Some(Hold::Waiting);
        }
        let seconds = self.resume_ticks.div_ceil(TICKS_PER_SECOND) as u8;
        (seconds > 0).then_some(Hold::Resuming { seconds })
    }

    /// Takes one tick's input from everyone, also in a hold, so that none piles up.
    fn gather_intents(&mut self, tick: u64) -> Vec<Intent> {
        let mut intents = vec![Intent::default(); self.inputs.len()];
        for Viewer { seat, link, plain, .. } in self.viewers.values_mut() {
            let intent = plain.as_mut().map_or_else(|| link.intent(tick), |it| it.take().into());
            if let Some(seat) = seat.map(usize::from) {
                let input = intent.uncompensated();
                if input & !std::mem::replace(&mut self.inputs[seat], input) != 0 {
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
            intents[usize::from(seat)] = bot.input(&view).into();
            if !self.searching {
                searches.extend(bot.search(&view).map(|search| (seat, search)));
            }
        }
        if !searches.is_empty() {
            self.searching = true;
            let batch = searches.into_iter().map(|(seat, search)| (seat, search()));
            cx.search(&self.key, || batch.collect::<Plans>());
        }
        self.simulation.step(tick, &intents, flags.lag_compensation);
        self.played_ticks += 1;
        let state = self.simulation.state();
        let can_play = |seat: Seat| !self.bots.contains_key(&seat) && !state.is_out(seat);
        if (0..self.inputs.len() as Seat).any(can_play) {
            self.count_idleness(cx);
        } else if self.bots.len() < self.inputs.len() {
            self.simulation.hurry();
        }
    }

    fn count_idleness(&mut self, cx: &mut Context) {
        self.idle_ticks += 1;
        if self.idle_ticks == IDLE_WARNING_TICKS {
            let warning = Notice { kind: NoticeKind::Idle, player: None, name: None };
            cx.broadcast(self.viewers.keys().copied(), &ServerMessage::Notice(warning));
        }
    }
}

fn rally_mark(state: &dyn RealtimeState, seats: u8) -> (u8, u8) {
    let view = state.view(0);
    (view.scene(), (0..seats).fold(0, |sum, seat| sum.wrapping_add(view.touches(seat).count)))
}

impl Driver for RealtimeDriver {
    fn attend(&mut self, attendance: Attendance, cx: &mut Context) {
        let game = self.simulation.state().game();
        let mut before = std::mem::take(&mut self.viewers);
        for driver::Viewer { connection, seat, plain } in attendance.viewers {
            let kept = before.remove(&connection);
            let kept = kept.filter(|it| (it.seat, it.plain.is_some()) == (seat, plain));
            let (link, plain) = (Link::new(game.input), plain.then(PlainInput::default));
            self.viewers
                .insert(connection, kept.unwrap_or(Viewer { seat, follows: None, link, plain }));
        }
        for (seat, presence) in (0..).zip(&attendance.seats) {
            if let Presence::Bot(level) = *presence {
                self.bots
                    .entry(seat)
                    .or_insert_with(|| (game.bot)(level, seat, Rng::new(cx.seed())));
            } else {
                self.bots.remove(&seat);
            }
        }
        self.room_is_attended = attendance.room_is_attended;
        (self.seats, self.paused) = (attendance.seats, attendance.paused);
        if self.hold() == Some(Hold::Waiting) {
            self.resume_ticks = RESUME_TICKS;
        }
    }

    fn waits_for_absent(&self) -> bool {
        self.inputs.len() == 2
    }

    fn input(&mut self, from: ConnectionId, payload: &[u8], now: Now) -> Result<(), Refusal> {
        let Some(viewer) = self.viewers.get_mut(&from) else { return Ok(()) };
        viewer.link.receive(payload, now.ms).map_err(|_| Refusal::bad_input())
    }

    fn plain_input(&mut self, from: ConnectionId, input: Value) -> Result<(), Refusal> {
        let plain = self.viewers.get_mut(&from).and_then(|viewer| viewer.plain.as_mut());
        plain.map_or(Ok(()), |plain| plain.set(self.simulation.state().game(), input))
    }

    fn follow(&mut self, from: ConnectionId, seat: Seat) {
        if let Some(viewer) = self.viewers.get_mut(&from) {
            viewer.follows = Some(seat);
        }
    }

    fn searched(&mut self, found: Box<dyn Any + Send>) {
        self.searching = false;
        for (seat, plan) in found.downcast::<Plans>().into_iter().flat_map(|plans| *plans) {
            if let Some(bot) = self.bots.get_mut(&seat) {
                bot.adopt(plan);
            }
        }
    }

    fn needs_ticks(&self) -> bool {
        self.room_is_attended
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
        // A map costs far more than a snapshot, so spectators share theirs.
        let mut states = BTreeMap::<_, Bytes>::new();
        for (&connection, Viewer { seat, follows, link, plain }) in &mut self.viewers {
            let focus =
                seat.filter(|&seat| !state.is_out(seat)).or(*follows).or(*seat).unwrap_or(0);
            let frame = if plain.is_some() {
                let encode =
                    || plain::state(tick, *seat, hold.is_some(), &state.view(focus)).into();
                states.entry((*seat, focus)).or_insert_with(encode).clone()
            } else {
                let (flight, view) = (self.simulation.flight(), state.view(focus));
                let frame = Frame { hold, interval: self.interval, flight, view };
                encode_realtime(&link.snapshot(tick, frame.pack())).into()
            };
            cx.effects.push(Effect::SendSnapshot(connection, frame));
        }
    }

    fn note(&mut self, seat: Seat, entry: Entry) {
        self.simulation.note(seat, entry);
    }

    fn log(&self) -> (&Log, u64) {
        self.simulation.log()
    }

    fn state(&self) -> &dyn AnyState {
        self.simulation.state()
    }

    fn regroup(&mut self) {
        (self.regroup_ticks, self.resume_ticks) = (REGROUP_TICKS, RESUME_TICKS);
    }

    fn flush(&mut self) {
        self.simulation.flush();
    }

    fn take_rally(&mut self) -> Option<u32> {
        let state = Some(self.simulation.state()).filter(|state| state.game().has_ball)?;
        let (scene, touches) = rally_mark(state, self.inputs.len() as u8);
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
}
