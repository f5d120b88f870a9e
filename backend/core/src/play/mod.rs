//! A match from its start until its result is announced: who plays, who has quit, and how it ends.

mod driver;
mod journal;
mod realtime;
mod saved;
mod turns;

use std::any::Any;

use kickabout_game::log::{Entry, Log};
use kickabout_game::{Game, Judging, Level, Playback, Reason, Seat, Setup};
use kickabout_netcode::Flags;
use kickabout_protocol::{MatchOver, MatchPlayer, MatchStatus, Refusal};
use serde_json::Value;

use self::driver::{Attendance, Driver};
use self::journal::Journal;
pub use self::saved::{Interrupted, SavedPlay};
use crate::ConnectionId;
use crate::effect::{Context, Effect, Now};
use crate::records::{MatchKey, MatchRecord, NetcodeFigures, Write};
use crate::roster::Presence;

const FORFEIT_AFTER_MS: f64 = 30_000.0;
const STAND_IN_AFTER_MS: f64 = 60_000.0;
/// How long the announcement of a result waits for the store.
const STORE_PATIENCE_MS: f64 = 2000.0;

/// What a match is played and judged under. None of it changes once it has begun.
pub struct Terms {
    pub game: Game,
    pub judging: Judging,
    pub setup: Setup,
}

pub struct Match {
    pub key: MatchKey,
    pub terms: Terms,
    started: Now,
    players: Vec<MatchPlayer>,
    /// By seat; `None` once its player has left the room.
    presence: Vec<Option<Presence>>,
    /// The seats that bots play while their players are away.
    stand_ins: Vec<Seat>,
    driver: Box<dyn Driver>,
    journal: Journal,
    pub figures: NetcodeFigures,
    /// Set from the end of play, with the time to announce it if the store has not answered.
    ended: Option<(MatchOver, f64)>,
}

impl Match {
    pub fn start(key: MatchKey, terms: Terms, players: Vec<MatchPlayer>, now: Now) -> Match {
        let Terms { game, setup, .. } = &terms;
        let driver = driver::new(&key, setup, Playback::start(*game, setup), Log::new(setup.seats));
        Match::with_driver(key, terms, players, now, driver)
    }

    fn with_driver(
        key: MatchKey,
        terms: Terms,
        players: Vec<MatchPlayer>,
        started: Now,
        driver: Box<dyn Driver>,
    ) -> Match {
        Match {
            key,
            terms,
            started,
            presence: vec![None; players.len()],
            players,
            stand_ins: Vec::new(),
            driver,
            journal: Journal::default(),
            figures: NetcodeFigures::default(),
            ended: None,
        }
    }

    fn has_quit(&self, seat: Seat) -> bool {
        self.driver.log().0.quit().contains(&seat)
    }

    /// Sends the log to the store up to this very step.
    pub fn flush(&mut self, cx: &mut Context) {
        if self.ended.is_none() {
            self.driver.flush();
            self.journal.write(&self.key, &*self.driver, cx);
        }
    }

    /// The store has this many bytes of the log.
    pub fn logged(&mut self, length: usize, cx: &mut Context) {
        self.journal.release(length, cx);
    }

    /// Even one who has quit.
    pub fn has_player(&self, id: &str) -> bool {
        self.players.iter().any(|known| known.player == id)
    }

    pub fn players_mut(&mut self) -> impl Iterator<Item = &mut MatchPlayer> {
        let announced = self.ended.iter_mut().flat_map(|(result, _)| &mut result.players);
        self.players.iter_mut().chain(announced)
    }

    /// Takes up any change of name, of who holds a seat, or of who needs a stand-in.
    pub fn refresh(&mut self, occupants: Vec<(Seat, MatchPlayer, Presence)>, now: Now) {
        self.presence.fill(None);
        for (seat, player, presence) in occupants {
            if let Some(known) = self.players.get_mut(usize::from(seat)) {
                (*known, self.presence[usize::from(seat)]) = (player, Some(presence));
            }
        }
        let overdue = |&(_, since_ms): &(Seat, f64)| since_ms + STAND_IN_AFTER_MS <= now.ms;
        self.stand_ins = self.replaceable().filter(overdue).map(|(seat, _)| seat).collect();
    }

    pub fn status(&self, now: Now) -> MatchStatus {
        let forfeit_in_ms = self.forfeit().map(|(_, at_ms)| (at_ms - now.ms) as u32);
        MatchStatus {
            id: self.key.id.clone(),
            rules_version: self.terms.game.rules_version(),
            players: self.players.clone(),
            forfeit_in_ms,
            quit: self.driver.log().0.quit().to_vec(),
            stand_ins: self.stand_ins.clone(),
        }
    }

    /// `viewers` are all who are connected, each with the seat that they hold.
    pub fn attend(
        &mut self,
        viewers: impl Iterator<Item = (ConnectionId, Option<Seat>)>,
        arrival: Option<ConnectionId>,
        cx: &mut Context,
    ) {
        let playing = |&seat: &Seat| !self.has_quit(seat);
        let presence = |(seat, presence): (Seat, &Option<Presence>)| {
            let presence = presence.filter(|_| playing(&seat) && !self.stand_ins.contains(&seat));
            presence.unwrap_or(Presence::Bot(Level::Normal))
        };
        let attendance = Attendance {
            seats: (0..).zip(&self.presence).map(presence).collect(),
            viewers: viewers.map(|(connection, seat)| (connection, seat.filter(playing))).collect(),
            arrival,
        };
        self.drive(cx, |driver, cx| driver.attend(attendance, cx));
    }

    pub fn input(&mut self, from: ConnectionId, payload: &[u8], now: Now) -> Result<(), Refusal> {
        self.driver.input(from, payload, now)
    }

    /// The seat, if its player may still act.
    pub fn require_playing(&self, seat: Option<Seat>) -> Result<Seat, Refusal> {
        seat.filter(|&seat| !self.has_quit(seat)).ok_or_else(Refusal::not_playing)
    }

    pub fn act(
        &mut self,
        (from, seat): (ConnectionId, Option<Seat>),
        turn: u64,
        action: Value,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let seat = self.require_playing(seat)?;
        // Answered here, so that an `OK` waits with the views until the action is stored.
        let act = |driver: &mut dyn Driver, cx: &mut Context| {
            driver.act(seat, turn, action, cx).map(|()| cx.answer(from, Ok(())))
        };
        self.drive(cx, act).unwrap_or(Ok(()))
    }

    pub fn follow(&mut self, from: ConnectionId, seat: Seat) -> Result<(), Refusal> {
        if seat >= self.terms.setup.seats {
            return Err(Refusal::unknown_seat());
        }
        self.driver.follow(from, seat);
        Ok(())
    }

    pub fn searched(&mut self, found: Box<dyn Any + Send>, cx: &mut Context) {
        self.drive(cx, |driver, _| driver.searched(found));
    }

    pub fn needs_ticks(&self) -> bool {
        self.ended.is_none() && self.driver.needs_ticks()
    }

    /// Call only while it `needs_ticks`.
    pub fn tick(&mut self, tick: u64, flags: Flags, cx: &mut Context) {
        self.driver.tick(tick, flags, cx);
        if let Some(touches) = self.driver.take_rally() {
            self.figures.add_rally(flags, touches);
        }
        self.settle(cx.effects.len(), cx);
    }

    pub fn deadline_ms(&self) -> Option<f64> {
        if let Some((_, announce_ms)) = self.ended {
            return self.journal.deadline_ms().or(Some(announce_ms));
        }
        let forfeit_ms = self.forfeit().map(|(_, at_ms)| at_ms);
        [forfeit_ms, self.journal.deadline_ms(), self.stand_in_ms(), self.driver.deadline_ms()]
            .into_iter()
            .flatten()
            .reduce(f64::min)
    }

    /// Gives the result if it can wait no longer for the store.
    pub fn wake(&mut self, cx: &mut Context) -> Option<MatchOver> {
        self.journal.release(0, cx);
        if let Some((result, announce_ms)) = &self.ended {
            return (*announce_ms <= cx.now.ms).then(|| result.clone());
        }
        if let Some((seat, _)) = self.forfeit().filter(|&(_, at_ms)| at_ms <= cx.now.ms) {
            if self.presence.iter().flatten().all(|it| matches!(it, Presence::Away { .. })) {
                self.end(Reason::Abandoned, cx);
            } else {
                self.quit(seat, Reason::Forfeit, cx);
            }
        }
        self.drive(cx, |driver, cx| driver.wake(cx));
        None
    }

    /// When a bot next takes over from someone who is away.
    pub fn stand_in_ms(&self) -> Option<f64> {
        let waiting = self.replaceable().filter(|(seat, _)| !self.stand_ins.contains(seat));
        waiting.map(|(_, since_ms)| since_ms + STAND_IN_AFTER_MS).reduce(f64::min)
    }

    /// The match goes on, with a bot in the seat, while two are left and one of them is a person.
    pub fn quit(&mut self, seat: Seat, reason: Reason, cx: &mut Context) {
        if self.ended.is_some() || self.has_quit(seat) {
            return;
        }
        self.driver.note(seat, Entry::Quit);
        let left = || (0..).zip(&self.players).filter(|(seat, _)| !self.has_quit(*seat));
        if left().count() < 2 || left().all(|(_, player)| player.bot) {
            self.end(reason, cx);
        }
        self.flush(cx);
    }

    /// Stops play and hands the record to the store, once.
    pub fn end(&mut self, reason: Reason, cx: &mut Context) {
        if self.ended.is_some() {
            return;
        }
        self.driver.note(0, Entry::End(reason));
        let (Terms { game, judging, .. }, (log, _)) = (&self.terms, self.driver.log());
        let outcome = judging.judge(self.driver.state(), log, reason);
        let result = MatchOver {
            id: self.key.id.clone(),
            game: game.id().into(),
            players: self.players.clone(),
            scores: outcome.scores,
            winners: outcome.winners,
            reason,
            stored: false,
        };
        cx.effects.push(Effect::Store(Write::Result(Box::new(MatchRecord {
            result: result.clone(),
            room: self.key.room,
            started_at: self.started.utc_ms,
            // The clock may have been set back meanwhile.
            ended_at: cx.now.utc_ms.max(self.started.utc_ms),
            game: *game,
            judging: *judging,
            setup: self.terms.setup.clone(),
            state_hash: outcome.state_hash,
            log: log.bytes().to_vec(),
            netcode: std::mem::take(&mut self.figures),
        }))));
        self.ended = Some((result, cx.now.ms + STORE_PATIENCE_MS));
    }

    pub fn result(&self) -> Option<&MatchOver> {
        self.ended.as_ref().map(|(result, _)| result)
    }

    /// Lets the driver act, unless play is over.
    fn drive<T>(
        &mut self,
        cx: &mut Context,
        act: impl FnOnce(&mut dyn Driver, &mut Context) -> T,
    ) -> Option<T> {
        if self.ended.is_some() {
            return None;
        }
        let first_effect = cx.effects.len();
        let result = act(self.driver.as_mut(), cx);
        self.settle(first_effect, cx);
        Some(result)
    }

    /// Stores what the driver has logged, and ends the match if it has come to its end.
    fn settle(&mut self, first_effect: usize, cx: &mut Context) {
        self.journal.follow(&self.key, &*self.driver, first_effect, cx);
        if let Some(reason) = self.driver.ending() {
            self.end(reason, cx);
        }
    }

    /// The seat that play has waited for longest, and when it is forfeit.
    fn forfeit(&self) -> Option<(Seat, f64)> {
        if self.ended.is_some() || !self.driver.waits_for_absent() {
            return None;
        }
        let (seat, since_ms) = self.absent().min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some((seat, since_ms.max(self.started.ms) + FORFEIT_AFTER_MS))
    }

    /// The absent whom a bot may stand in for. A match that waits for them has no stand-ins.
    fn replaceable(&self) -> impl Iterator<Item = (Seat, f64)> {
        self.absent().filter(|_| !self.driver.waits_for_absent())
    }

    /// The seats whose players are away but have not quit, each with the time that they dropped.
    fn absent(&self) -> impl Iterator<Item = (Seat, f64)> {
        (0..).zip(&self.presence).filter_map(|(seat, presence)| match presence {
            Some(Presence::Away { since_ms }) if !self.has_quit(seat) => Some((seat, *since_ms)),
            _ => None,
        })
    }
}
