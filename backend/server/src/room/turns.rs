//! Drives a turn game: turn numbers, the clock, bots, and each client's `VIEW`.

use kickabout_games::log::{Entry, Log, Resumed};
use kickabout_games::{Level, Outcome, Reason, Rng, Seat, Setup, Stage, TURN_SECONDS, TurnGame};
use kickabout_protocol::{ErrorCode, Refusal, ServerMessage, TurnView};
use serde::Serialize;
use serde_json::Value;

use super::driver::{Attendance, Driver};
use super::roster::Presence;
use crate::effect::{ConnectionId, Context, MatchKey, Thought};

/// Bounds the log, for players who never finish.
const MAX_TURNS: u64 = 200_000;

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

pub struct TurnDriver<G> {
    key: MatchKey,
    game: G,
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
    bot: Bot,
}

impl<G: TurnGame> TurnDriver<G> {
    pub fn new(key: MatchKey, setup: &Setup, played: Resumed<G>) -> Self {
        let seconds = setup.options.number(TURN_SECONDS.name).filter(|&seconds| seconds > 0);
        TurnDriver {
            key,
            game: played.state,
            log: played.log,
            turn: played.steps,
            last_sent: vec![None; setup.seats.into()],
            attendance: Attendance::default(),
            clock_ms: seconds.map(|seconds| f64::from(seconds) * 1000.0),
            moved_ms: 0.0,
            clock_started_ms: 0.0,
            bot: Bot::Idle,
        }
    }

    /// Who is to move. With nobody connected the match waits, rather than play itself out.
    fn mover(&self) -> Option<(Seat, Presence)> {
        let seat = self.game.to_move().filter(|_| !self.attendance.viewers.is_empty())?;
        Some((seat, *self.attendance.seats.get(usize::from(seat))?))
    }

    fn bot_to_move(&self) -> Option<(Seat, Level)> {
        match self.mover()? {
            (seat, Presence::Bot(level)) => Some((seat, level)),
            _ => None,
        }
    }

    fn time_out_ms(&self) -> Option<f64> {
        Some(self.clock_started_ms + self.clock_ms?)
    }

    fn play(&mut self, seat: Seat, place: usize, timed_out: bool, cx: &mut Context) {
        let legal = self.game.legal();
        let place = place.min(legal.len().saturating_sub(1));
        if legal.get(place).is_none_or(|action| self.game.apply(action).is_err()) {
            // The game broke its own contract. An abandoned match beats a room that is stuck.
            self.turn = MAX_TURNS;
            return;
        }
        self.log.push(self.turn, seat, Entry::Action { place: place as u8, timed_out });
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
        let time_out_ms = self.time_out_ms().filter(|_| to_move.is_some());
        let view = TurnView {
            id: self.key.id.clone(),
            turn: self.turn,
            to_move,
            seat,
            view: json(&self.game.view(seat)),
            legal: legal.iter().map(json).collect(),
            clock_ms: time_out_ms.map(|at_ms| (at_ms - cx.now.ms).round() as u32),
        };
        cx.send(connection, &ServerMessage::View(view));
    }

    fn consult_bot(&mut self, cx: &mut Context) {
        let Some((seat, level)) = self.bot_to_move() else { return };
        if self.bot == Bot::Idle {
            self.bot = Bot::Thinking;
            let (view, legal, turn) = (self.game.view(Some(seat)), self.game.legal(), self.turn);
            let mut rng = Rng::new(cx.seed());
            cx.think(&self.key, move || Choice {
                turn,
                place: G::bot(&view, &legal, level, &mut rng),
            });
        }
    }
}

fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

impl<G: TurnGame> Driver for TurnDriver<G> {
    fn attend(&mut self, attendance: Attendance, cx: &mut Context) {
        let bot_had_it = self.bot_to_move().is_some();
        let before = std::mem::replace(&mut self.attendance, attendance);
        if before.viewers.is_empty() {
            self.moved_ms = cx.now.ms;
        }
        // Time that passed with nobody there, or with a bot in the seat, is not the mover's.
        if before.viewers.is_empty() || (bot_had_it && self.bot_to_move().is_none()) {
            self.clock_started_ms = cx.now.ms;
        }
        for &viewer in &self.attendance.viewers {
            if !before.viewers.contains(&viewer) || self.attendance.arrival == Some(viewer.0) {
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
            return Err(ErrorCode::RepeatedAction.because("You have already made that move."));
        }
        if turn != self.turn {
            return Err(ErrorCode::StaleTurn.because("That move was for another turn."));
        }
        if self.game.to_move() != Some(seat) {
            return Err(ErrorCode::NotYourTurn.because("It is not your turn."));
        }
        let action = serde_json::from_value::<G::Action>(action).ok();
        let place = self.game.legal().iter().position(|legal| Some(legal) == action.as_ref());
        let place = place
            .ok_or_else(|| ErrorCode::IllegalAction.because(kickabout_games::IllegalAction))?;
        self.last_sent[usize::from(seat)] = Some(turn);
        self.play(seat, place, false, cx);
        Ok(())
    }

    fn thought(&mut self, thought: Thought) {
        if let Some(choice) =
            thought.downcast_ref::<Choice>().filter(|choice| choice.turn == self.turn)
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
        let place = G::plain_move(&self.game.view(Some(seat)), &self.game.legal());
        self.play(seat, place, true, cx);
    }

    fn quit(&mut self, seat: Seat) {
        self.log.push(self.turn, seat, Entry::Quit);
    }

    fn log(&self) -> (&[u8], u64) {
        (self.log.bytes(), self.turn)
    }

    fn waits_for_store(&self) -> bool {
        true
    }

    fn ending(&self) -> Option<Reason> {
        let finished = self.game.winners().map(|_| Reason::Finished);
        finished.or((self.turn >= MAX_TURNS).then_some(Reason::Abandoned))
    }

    fn end(&mut self, reason: Reason) -> (Outcome, Vec<u8>) {
        (self.log.end(self.turn, &self.game, reason), self.log.bytes().to_vec())
    }
}
