//! Drives a turn game: turn numbers, the clock, bots, and each client's `VIEW`.

use std::any::Any;

use kickabout_game::any::{AnyState, Move, Turns};
use kickabout_game::log::{Entry, Log};
use kickabout_game::{
    Level, MAX_ACTIONS, PlayerText, Reason, Rng, Seat, Setup, Stage, TURN_SECONDS,
};
use kickabout_protocol::{Refusal, ServerMessage, TurnView};
use serde_json::Value;

use super::driver::{Attendance, Driver, Viewer};
use crate::effect::Context;
use crate::records::MatchKey;
use crate::roster::Presence;
use crate::text;

/// The clock of a match that has none, while others wait for it.
const HURRIED_CLOCK_MS: f64 = 120_000.0;
/// Past either, a match takes only actions that are sent as they are.
const MAX_TEXTS: usize = 2000;
const MAX_TEXT_BYTES: usize = 256 * 1024;

/// How long the server pauses before it moves for someone.
fn pause_ms(stage: Stage) -> f64 {
    match stage {
        Stage::MidTurn => 350.0,
        Stage::Turn => 700.0,
        Stage::Round => 2500.0,
    }
}

/// Bots choose one at a time, since any action may change what is legal.
#[derive(Clone, Copy, PartialEq)]
enum Bot {
    Idle,
    Thinking(Seat),
    Chose(Seat, usize),
}

struct Choice {
    /// How many had been applied when it was asked for.
    actions: u64,
    seat: Seat,
    place: usize,
}

pub struct TurnDriver {
    key: MatchKey,
    game: Turns,
    log: Log,
    texts: Vec<PlayerText>,
    /// By seat, the turn of its last action that a person sent.
    last_sent: Vec<Option<u64>>,
    attendance: Attendance,
    clock_ms: Option<f64>,
    /// When the step began.
    began_ms: f64,
    /// When the movers' clock was last started.
    clock_started_ms: f64,
    /// The last action was made by the clock.
    timed_out: bool,
    bot: Bot,
    /// The game refused an action that it had called legal.
    is_broken: bool,
}

impl TurnDriver {
    pub fn new(
        key: MatchKey,
        setup: &Setup,
        game: Turns,
        log: Log,
        texts: Vec<PlayerText>,
    ) -> Self {
        let seconds = setup.options.number(TURN_SECONDS.name).filter(|&seconds| seconds > 0);
        TurnDriver {
            key,
            game,
            log,
            texts,
            last_sent: vec![None; setup.seats.into()],
            attendance: Attendance::default(),
            clock_ms: seconds.map(|seconds| f64::from(seconds) * 1000.0),
            began_ms: 0.0,
            clock_started_ms: 0.0,
            timed_out: false,
            bot: Bot::Idle,
            is_broken: false,
        }
    }

    /// Those who are waited for, unless play stands still.
    fn movers(&self) -> Vec<(Seat, Presence)> {
        let waiting = self.game.waiting().into_iter().filter(|_| !self.attendance.is_still());
        waiting.filter_map(|it| Some((it, *self.attendance.seats.get(usize::from(it))?))).collect()
    }

    fn bots_to_move(&self) -> impl Iterator<Item = (Seat, Level)> + use<> {
        self.movers().into_iter().filter_map(|mover| match mover {
            (seat, Presence::Bot(level)) => Some((seat, level)),
            _ => None,
        })
    }

    /// The choice that a bot has ready, for a seat that is still a bot's.
    fn chosen(&self) -> Option<(Seat, usize)> {
        let Bot::Chose(seat, place) = self.bot else { return None };
        self.bots_to_move().any(|(bot, _)| bot == seat).then_some((seat, place))
    }

    fn time_out_ms(&self) -> Option<f64> {
        let hurried_ms = self.attendance.others_wait.then_some(HURRIED_CLOCK_MS);
        let clock_ms = self.clock_ms.or(hurried_ms).filter(|_| !self.movers().is_empty())?;
        Some(self.clock_started_ms + clock_ms)
    }

    /// The caller must `show_all` next.
    fn play(&mut self, seat: Seat, chosen: &Move, timed_out: bool, cx: &mut Context) {
        let (actions, turn) = (self.game.actions(), self.game.turn());
        // An abandoned match beats a room that is stuck.
        self.is_broken |= self.game.play(seat, chosen).is_err();
        if self.is_broken {
            return;
        }
        self.log.push_move(actions, seat, chosen, timed_out);
        (self.timed_out, self.bot) = (timed_out, Bot::Idle);
        if self.game.turn() != turn {
            self.began_ms = cx.now.ms;
            // A clock that has run out stays out, so the server finishes the whole turn.
            if !timed_out || self.game.stage() != Stage::MidTurn {
                self.clock_started_ms = cx.now.ms;
            }
        }
    }

    fn show_all(&mut self, cx: &mut Context) {
        self.attendance.viewers.iter().for_each(|&viewer| self.show(viewer, cx));
        self.consult_bot(cx);
    }

    fn show(&self, Viewer { connection, seat, .. }: Viewer, cx: &mut Context) {
        let waiting = self.game.waiting();
        let mover = seat.filter(|seat| waiting.contains(seat));
        let form = mover.map(|seat| self.game.form(seat)).filter(|form| !form.is_empty());
        let view = TurnView {
            id: self.key.id.clone(),
            turn: self.game.turn(),
            to_move: mover.or(waiting.first().copied()),
            waiting,
            seat,
            view: self.game.view(seat, &self.texts),
            legal: mover.map_or(Vec::new(), |seat| self.game.legal(seat, &self.texts)),
            form: form.map(|form| form.iter().map(|it| (it.name.into(), it.wanted)).collect()),
            clock_ms: self.time_out_ms().map(|at_ms| (at_ms - cx.now.ms).round() as u32),
            timed_out: self.timed_out,
        };
        cx.send(connection, &ServerMessage::View(view));
    }

    fn consult_bot(&mut self, cx: &mut Context) {
        let is_at_work =
            |(seat, _)| matches!(self.bot, Bot::Thinking(it) | Bot::Chose(it, _) if it == seat);
        let next = self.bots_to_move().next().filter(|_| !self.bots_to_move().any(is_at_work));
        let Some((seat, level)) = next else { return };
        self.bot = Bot::Thinking(seat);
        let (search, actions) =
            (self.game.bot(seat, level, Rng::new(cx.seed())), self.game.actions());
        cx.search(&self.key, move || Choice { actions, seat, place: search() });
    }
}

impl Driver for TurnDriver {
    fn attend(&mut self, attendance: Attendance, cx: &mut Context) {
        let only_bots_move = |it: &Self| it.bots_to_move().count() == it.movers().len();
        let bots_had_it = only_bots_move(self);
        let before = std::mem::replace(&mut self.attendance, attendance);
        if before.is_still() {
            self.began_ms = cx.now.ms;
        }
        // Time that passed with play stopped, or with a bot in the seat, is not the mover's.
        if before.is_still() || (bots_had_it && !only_bots_move(self)) {
            self.clock_started_ms = cx.now.ms;
        }
        for &viewer in &self.attendance.viewers {
            let has_arrived = self.attendance.arrival == Some(viewer.connection);
            let is_new = has_arrived || !before.viewers.contains(&viewer);
            if is_new || before.paused != self.attendance.paused {
                self.show(viewer, cx);
            }
        }
        self.consult_bot(cx);
    }

    fn act(
        &mut self,
        (seat, player): (Seat, &str),
        turn: u64,
        action: Value,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        if self.last_sent[usize::from(seat)] == Some(turn) {
            return Err(Refusal::repeated_action());
        }
        if turn != self.game.turn() {
            return Err(Refusal::stale_turn());
        }
        if !self.game.waiting().contains(&seat) {
            return Err(Refusal::not_your_turn());
        }
        let (chosen, written) = self.game.read(seat, action, &self.texts, text::line)?;
        let bytes: usize = self.texts.iter().map(|it| it.text.len()).sum();
        if !written.is_empty() && (self.texts.len() >= MAX_TEXTS || bytes >= MAX_TEXT_BYTES) {
            return Err(Refusal::too_much_text());
        }
        self.texts.extend(written.into_iter().map(|it| PlayerText { player: player.into(), ..it }));
        self.last_sent[usize::from(seat)] = Some(turn);
        self.play(seat, &chosen, false, cx);
        self.show_all(cx);
        Ok(())
    }

    fn texts(&self) -> &[PlayerText] {
        &self.texts
    }

    fn erase_texts(&mut self, player: &str, cx: &mut Context) {
        if self.texts.extract_if(.., |text| text.player == player).count() > 0 {
            self.show_all(cx);
        }
    }

    fn searched(&mut self, found: Box<dyn Any + Send>) {
        if let Some(&Choice { actions, seat, place }) = found.downcast_ref()
            && (actions, Bot::Thinking(seat)) == (self.game.actions(), self.bot)
        {
            self.bot = Bot::Chose(seat, place);
        }
    }

    fn deadline_ms(&self) -> Option<f64> {
        let paused_ms = self.began_ms + pause_ms(self.game.stage());
        self.chosen().map(|_| paused_ms).or_else(|| Some(self.time_out_ms()?.max(paused_ms)))
    }

    fn wake(&mut self, cx: &mut Context) {
        if self.deadline_ms().is_none_or(|deadline_ms| deadline_ms > cx.now.ms) {
            return;
        }
        if let Some((seat, place)) = self.chosen() {
            self.play(seat, &place.into(), false, cx);
        } else {
            let turn = self.game.turn();
            for seat in self.game.waiting() {
                if self.game.turn() == turn && self.game.waiting().contains(&seat) {
                    self.play(seat, &self.game.plain_move(seat).into(), true, cx);
                }
            }
        }
        self.show_all(cx);
    }

    fn note(&mut self, seat: Seat, entry: Entry) {
        self.log.push(self.game.actions(), seat, entry);
    }

    fn log(&self) -> (&Log, u64) {
        (&self.log, self.game.actions())
    }

    fn state(&self) -> &dyn AnyState {
        self.game.state()
    }

    fn waits_for_store(&self) -> bool {
        true
    }

    fn ending(&self) -> Option<Reason> {
        let is_stuck = self.is_broken || self.game.actions() >= MAX_ACTIONS;
        self.state().winners().map(|_| Reason::Finished).or(is_stuck.then_some(Reason::Abandoned))
    }
}
