//! Drives a turn game: turn numbers, the clock, bots, and each client's `VIEW`.

use std::any::Any;

use kickabout_game::any::{AnyState, TurnState};
use kickabout_game::log::{Entry, Log};
use kickabout_game::{Level, Reason, Rng, Seat, Setup, Stage, TURN_SECONDS};
use kickabout_protocol::{Refusal, ServerMessage, TurnView};
use serde_json::Value;

use super::driver::{Attendance, Driver};
use crate::ConnectionId;
use crate::effect::Context;
use crate::records::MatchKey;
use crate::roster::Presence;

/// Bounds the log, for players who never finish.
const MAX_TURNS: u64 = 200_000;
/// The clock of a match that has none, while others wait for it.
const HURRIED_CLOCK_MS: f64 = 120_000.0;

/// How long the server pauses before it moves for someone.
fn pause_ms(stage: Stage) -> f64 {
    match stage {
        Stage::MidTurn => 350.0,
        Stage::Turn => 700.0,
        Stage::Round => 2500.0,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Bot {
    Idle,
    Thinking,
    Chose(usize),
}

struct Choice {
    turn: u64,
    place: usize,
}

pub struct TurnDriver {
    key: MatchKey,
    game: Box<dyn TurnState>,
    log: Log,
    /// How many actions have been applied.
    turn: u64,
    /// By seat, the turn of its last action that a person sent.
    last_sent: Vec<Option<u64>>,
    attendance: Attendance,
    clock_ms: Option<f64>,
    /// When the last action was applied.
    moved_ms: f64,
    /// When the mover's clock was last started.
    clock_started_ms: f64,
    /// The last action was made by the clock.
    timed_out: bool,
    bot: Bot,
}

impl TurnDriver {
    pub fn new(
        key: MatchKey,
        setup: &Setup,
        game: Box<dyn TurnState>,
        log: Log,
        turn: u64,
    ) -> Self {
        let seconds = setup.options.number(TURN_SECONDS.name).filter(|&seconds| seconds > 0);
        TurnDriver {
            key,
            game,
            log,
            turn,
            last_sent: vec![None; setup.seats.into()],
            attendance: Attendance::default(),
            clock_ms: seconds.map(|seconds| f64::from(seconds) * 1000.0),
            moved_ms: 0.0,
            clock_started_ms: 0.0,
            timed_out: false,
            bot: Bot::Idle,
        }
    }

    fn mover(&self) -> Option<(Seat, Presence)> {
        let seat = self.game.to_move().filter(|_| !self.attendance.is_still())?;
        Some((seat, *self.attendance.seats.get(usize::from(seat))?))
    }

    fn bot_to_move(&self) -> Option<Level> {
        match self.mover()? {
            (_, Presence::Bot(level)) => Some(level),
            _ => None,
        }
    }

    fn time_out_ms(&self) -> Option<f64> {
        let hurried_ms = self.attendance.others_wait.then_some(HURRIED_CLOCK_MS);
        Some(self.clock_started_ms + self.clock_ms.or(hurried_ms)?)
    }

    fn play(&mut self, seat: Seat, place: usize, timed_out: bool, cx: &mut Context) {
        if self.game.play(place).is_err() {
            // The game broke its own contract. An abandoned match beats a room that is stuck.
            self.turn = MAX_TURNS;
            return;
        }
        self.log.push(self.turn, seat, Entry::Action { place: place as u32, timed_out });
        self.timed_out = timed_out;
        (self.turn, self.moved_ms, self.bot) = (self.turn + 1, cx.now.ms, Bot::Idle);
        // A clock that has run out stays out, so the server finishes the whole turn.
        if !timed_out || self.game.stage() != Stage::MidTurn {
            self.clock_started_ms = cx.now.ms;
        }
        for &viewer in &self.attendance.viewers {
            self.show(viewer, cx);
        }
        self.consult_bot(cx);
    }

    fn show(&self, (connection, seat): (ConnectionId, Option<Seat>), cx: &mut Context) {
        let to_move = self.game.to_move();
        let legal = if seat.is_some() && seat == to_move { self.game.legal() } else { Vec::new() };
        let time_out_ms = self.time_out_ms().filter(|_| self.mover().is_some());
        let view = TurnView {
            id: self.key.id.clone(),
            turn: self.turn,
            to_move,
            seat,
            view: self.game.view(seat),
            legal,
            clock_ms: time_out_ms.map(|at_ms| (at_ms - cx.now.ms).round() as u32),
            timed_out: self.timed_out,
        };
        cx.send(connection, &ServerMessage::View(view));
    }

    fn consult_bot(&mut self, cx: &mut Context) {
        let Some(level) = self.bot_to_move() else { return };
        if self.bot == Bot::Idle {
            self.bot = Bot::Thinking;
            let (search, turn) = (self.game.bot(level, Rng::new(cx.seed())), self.turn);
            cx.search(&self.key, move || Choice { turn, place: search() });
        }
    }
}

impl Driver for TurnDriver {
    fn attend(&mut self, attendance: Attendance, cx: &mut Context) {
        let bot_had_it = self.bot_to_move().is_some();
        let before = std::mem::replace(&mut self.attendance, attendance);
        if before.is_still() {
            self.moved_ms = cx.now.ms;
        }
        // Time that passed with play stopped, or with a bot in the seat, is not the mover's.
        if before.is_still() || (bot_had_it && self.bot_to_move().is_none()) {
            self.clock_started_ms = cx.now.ms;
        }
        for &viewer in &self.attendance.viewers {
            let is_new =
                !before.viewers.contains(&viewer) || self.attendance.arrival == Some(viewer.0);
            if is_new || before.paused != self.attendance.paused {
                self.show(viewer, cx);
            }
        }
        self.consult_bot(cx);
    }

    fn act(
        &mut self,
        seat: Seat,
        turn: u64,
        action: Value,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        if self.last_sent[usize::from(seat)] == Some(turn) {
            return Err(Refusal::repeated_action());
        }
        if turn != self.turn {
            return Err(Refusal::stale_turn());
        }
        if self.game.to_move() != Some(seat) {
            return Err(Refusal::not_your_turn());
        }
        let place = self.game.place_of(action).ok_or_else(Refusal::illegal_action)?;
        self.last_sent[usize::from(seat)] = Some(turn);
        self.play(seat, place, false, cx);
        Ok(())
    }

    fn searched(&mut self, found: Box<dyn Any + Send>) {
        if let Some(choice) =
            found.downcast_ref::<Choice>().filter(|choice| choice.turn == self.turn)
        {
            self.bot = Bot::Chose(choice.place);
        }
    }

    fn deadline_ms(&self) -> Option<f64> {
        let paused_ms = self.moved_ms + pause_ms(self.game.stage());
        match (self.mover()?.1, self.bot) {
            (Presence::Bot(_), Bot::Chose(_)) => Some(paused_ms),
            _ => Some(self.time_out_ms()?.max(paused_ms)),
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        let due = self.deadline_ms().is_some_and(|deadline_ms| deadline_ms <= cx.now.ms);
        let Some((seat, presence)) = self.mover().filter(|_| due) else { return };
        if let (Presence::Bot(_), Bot::Chose(place)) = (presence, self.bot) {
            return self.play(seat, place, false, cx);
        }
        self.play(seat, self.game.plain_move(), true, cx);
    }

    fn note(&mut self, seat: Seat, entry: Entry) {
        self.log.push(self.turn, seat, entry);
    }

    fn log(&self) -> (&Log, u64) {
        (&self.log, self.turn)
    }

    fn state(&self) -> &dyn AnyState {
        &*self.game
    }

    fn waits_for_store(&self) -> bool {
        true
    }

    fn ending(&self) -> Option<Reason> {
        let finished = self.game.winners().map(|_| Reason::Finished);
        finished.or((self.turn >= MAX_TURNS).then_some(Reason::Abandoned))
    }
}
