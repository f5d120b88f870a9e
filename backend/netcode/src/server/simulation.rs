//! The authoritative state of a realtime match, its last 200 ms, and the log of all before that.

use std::collections::VecDeque;

use kickabout_games::log::{Entry, Log, Resumed};
use kickabout_games::{Keys, Outcome, RealtimeGame, RealtimeView, Reason, Seat, Setup};

use super::Intent;
use super::input_queue::Claim;
use super::lag_compensation::{replay_late_inputs, seek_touch};

/// 200 ms: how far lag compensation reaches, and so how old a tick is when it is logged.
const WINDOW_TICKS: u64 = 12;

#[derive(Clone)]
pub(super) struct Step<G: RealtimeGame> {
    pub tick: u64,
    pub before: G,
    /// A touch that was honoured late: whose it was, and the view whose ball the step starts with.
    pub touch: Option<(Seat, G::View)>,
    pub keys: Vec<Keys>,
}

impl<G: RealtimeGame> Step<G> {
    pub fn play(&self, state: &mut G) {
        if let Some((_, view)) = &self.touch {
            state.take_ball(view);
        }
        state.step(&self.keys);
    }
}

pub struct Simulation<G: RealtimeGame> {
    state: G,
    /// The steps that can still change, oldest first.
    recent: VecDeque<Step<G>>,
    flight: u8,
    logged_steps: u64,
    logged_keys: Vec<Keys>,
    log: Log,
}

impl<G: RealtimeGame> Simulation<G> {
    pub fn new(setup: &Setup) -> Self {
        Self::resume(Resumed::start(setup))
    }

    pub fn resume(played: Resumed<G>) -> Self {
        let Resumed { state, log, steps, keys, .. } = played;
        Simulation {
            state,
            recent: VecDeque::new(),
            flight: 0,
            logged_steps: steps,
            logged_keys: keys,
            log,
        }
    }

    /// The log so far, and the steps that it covers.
    pub fn log(&self) -> (&Log, u64) {
        (&self.log, self.logged_steps)
    }

    /// Logs the last 200 ms too, which closes them to lag compensation.
    pub fn flush(&mut self) {
        self.log_until(u64::MAX);
    }

    pub fn state(&self) -> &G {
        &self.state
    }

    /// Rises with each serve and each touch, also one that replaces another. It wraps.
    pub fn flight(&self) -> u8 {
        self.flight
    }

    /// `intents` has an entry for each seat.
    pub fn step(&mut self, tick: u64, intents: &[Intent], lag_compensation: bool) {
        self.log_until(tick.saturating_sub(WINDOW_TICKS));
        let flight = self.flight_marks();
        let mut keys: Vec<_> = intents.iter().map(Intent::all_keys).collect();
        let mut touch = None;
        let heard = if lag_compensation && G::View::HAS_BALL { intents } else { &[] };
        for (seat, intent) in (0..).zip(heard) {
            let steps = self.recent.make_contiguous();
            let from = |tick: u64| {
                steps.partition_point(|step| step.tick < tick.max(intent.earliest_tick))
            };
            match &intent.claim {
                Claim::Late(inputs) if touch.is_none() => {
                    let first = from(inputs.first().map_or(tick, |input| input.tick));
                    if let Some(unplaced) =
                        replay_late_inputs(&mut steps[first..], &mut self.state, seat, inputs)
                    {
                        keys[usize::from(seat)] = intent.keys | (intent.late_presses & unplaced);
                    }
                }
                Claim::Saw(seen) if touch.is_none() => {
                    let view = seek_touch(&steps[from(seen + 1)..], &self.state, seat, intent.keys);
                    touch = view.map(|view| (seat, view));
                }
                _ => {}
            }
        }
        let step = Step { tick, before: self.state.clone(), touch, keys };
        step.play(&mut self.state);
        self.recent.push_back(step);
        self.flight = self.flight.wrapping_add(u8::from(flight != self.flight_marks()));
    }

    pub fn quit(&mut self, seat: Seat) {
        self.flush();
        self.log.push(self.logged_steps, seat, Entry::Quit);
    }

    /// The result, and the log that replays to it.
    pub fn end(&mut self, reason: Reason) -> (Outcome, Vec<u8>) {
        self.flush();
        (self.log.end(self.logged_steps, &self.state, reason), self.log.bytes().to_vec())
    }

    /// What changes when a new flight starts.
    fn flight_marks(&self) -> Option<(u8, Vec<u8>)> {
        let view = G::View::HAS_BALL.then(|| self.state.view(0))?;
        let touches = (0..self.logged_keys.len() as Seat).map(|seat| view.touches(seat).count);
        Some((view.scene(), touches.collect()))
    }

    fn log_until(&mut self, tick: u64) {
        while let Some(step) = self.recent.pop_front_if(|step| step.tick < tick) {
            if let Some((seat, view)) = step.touch {
                let mut packed = Vec::new();
                view.pack(&mut packed);
                self.log.push(self.logged_steps, seat, Entry::Touch(packed));
            }
            for ((seat, keys), logged) in (0..).zip(step.keys).zip(&mut self.logged_keys) {
                if std::mem::replace(logged, keys) != keys {
                    self.log.push(self.logged_steps, seat, Entry::Keys(keys));
                }
            }
            self.logged_steps += 1;
        }
    }
}
