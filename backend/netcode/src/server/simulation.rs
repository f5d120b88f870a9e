//! The authoritative state of a realtime match, its last 200 ms, and the log of all before that.

use std::collections::VecDeque;

use kickabout_game::any::{Realtime, RealtimeState, View};
use kickabout_game::log::{Entry, Log};
use kickabout_game::{InputBits, Seat, Setup};

use super::Intent;
use super::input_queue::Claim;
use super::lag_compensation::{replay_late_inputs, seek_touch};

/// 200 ms: how far lag compensation reaches, and so how old a tick is when it is logged.
const WINDOW_TICKS: u64 = 12;

#[derive(Clone)]
pub(super) struct Step {
    pub tick: u64,
    pub before: Box<dyn RealtimeState>,
    /// A touch that was honoured late: whose it was, and the view whose ball the step starts with.
    pub touch: Option<(Seat, View)>,
    pub inputs: Vec<InputBits>,
}

impl Step {
    pub fn play(&self, state: &mut dyn RealtimeState) {
        if let Some((_, view)) = &self.touch {
            state.take_ball(view);
        }
        state.step(&self.inputs);
    }
}

pub struct Simulation {
    state: Box<dyn RealtimeState>,
    /// The steps that can still change, oldest first.
    recent: VecDeque<Step>,
    flight: u8,
    logged_steps: u64,
    logged_inputs: Vec<InputBits>,
    log: Log,
}

impl Simulation {
    pub fn start(game: &Realtime, setup: &Setup) -> Self {
        Self::new((game.start)(setup), Log::new(setup.seats), 0, vec![0; setup.seats.into()])
    }

    /// Goes on from `steps` ticks, the last of which had these inputs.
    pub fn new(
        state: Box<dyn RealtimeState>,
        log: Log,
        steps: u64,
        inputs: Vec<InputBits>,
    ) -> Self {
        Simulation {
            state,
            recent: VecDeque::new(),
            flight: 0,
            logged_steps: steps,
            logged_inputs: inputs,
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

    pub fn state(&self) -> &dyn RealtimeState {
        &*self.state
    }

    /// Rises with each serve and each touch, also one that replaces another. It wraps.
    pub fn flight(&self) -> u8 {
        self.flight
    }

    /// `intents` has an entry for each seat.
    pub fn step(&mut self, tick: u64, intents: &[Intent], lag_compensation: bool) {
        self.log_until(tick.saturating_sub(WINDOW_TICKS));
        let flight = self.flight_marks();
        let mut inputs: Vec<_> = intents.iter().map(Intent::uncompensated).collect();
        let mut touch = None;
        let heard = if lag_compensation && self.state.game().has_ball { intents } else { &[] };
        for (seat, intent) in (0..).zip(heard) {
            let steps = self.recent.make_contiguous();
            let from = |tick: u64| {
                steps.partition_point(|step| step.tick < tick.max(intent.earliest_tick))
            };
            match &intent.claim {
                Claim::Late(late) if touch.is_none() => {
                    let first = from(late.first().map_or(tick, |input| input.tick));
                    if let Some(unplaced) =
                        replay_late_inputs(&mut steps[first..], &mut self.state, seat, late)
                    {
                        inputs[usize::from(seat)] = intent.input | (intent.late_presses & unplaced);
                    }
                }
                Claim::Saw(seen) if touch.is_none() => {
                    let view =
                        seek_touch(&steps[from(seen + 1)..], &*self.state, seat, intent.input);
                    touch = view.map(|view| (seat, view));
                }
                _ => {}
            }
        }
        let step = Step { tick, before: self.state.clone(), touch, inputs };
        step.play(&mut *self.state);
        self.recent.push_back(step);
        self.flight = self.flight.wrapping_add(u8::from(flight != self.flight_marks()));
    }

    /// Logs something that is not play, after all that has been played.
    pub fn note(&mut self, seat: Seat, entry: Entry) {
        self.flush();
        self.log.push(self.logged_steps, seat, entry);
    }

    /// For when only bots are left in play.
    pub fn hurry(&mut self) {
        if self.state.hurry() {
            self.note(0, Entry::Hurry);
        }
    }

    /// What changes when a new flight starts.
    fn flight_marks(&self) -> Option<(u8, Vec<u8>)> {
        let view = self.state.game().has_ball.then(|| self.state.view(0))?;
        let touches = (0..self.logged_inputs.len() as Seat).map(|seat| view.touches(seat).count);
        Some((view.scene(), touches.collect()))
    }

    fn log_until(&mut self, tick: u64) {
        while let Some(step) = self.recent.pop_front_if(|step| step.tick < tick) {
            if let Some((seat, view)) = step.touch {
                self.log.push(self.logged_steps, seat, Entry::Touch(view.packed()));
            }
            for ((seat, input), logged) in (0..).zip(step.inputs).zip(&mut self.logged_inputs) {
                if std::mem::replace(logged, input) != input {
                    self.log.push(self.logged_steps, seat, Entry::Input(input));
                }
            }
            self.logged_steps += 1;
        }
    }
}
