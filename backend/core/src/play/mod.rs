//! A match from its start until its result is announced: who sees it, how it is driven, and how it ends.

mod driver;
mod journal;
mod plain;
mod realtime;
mod saved;
mod seats;
mod turns;

use std::any::Any;

use kickabout_game::log::{Entry, Log};
use kickabout_game::{
    Game, Judging, LeftBy, Level, Outcome, Playback, Reason, Seat, SeatHistory, Setup, TICK_MS,
};
use kickabout_netcode::Flags;
use kickabout_protocol::{MatchOver, MatchPlayer, MatchStatus, Refusal, TableId, TableInPlay};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::driver::Viewer;
use self::driver::{Attendance, Driver};
use self::journal::Journal;
pub use self::saved::{Interrupted, SavedPlay};
pub use self::seats::erase;
use crate::effect::{Context, Effect, Now};
use crate::records::{ClubMatch, MatchKey, MatchRecord, NetcodeFigures, Write};
use crate::roster::Presence;
use crate::{ConnectionId, PlayerId};

/// Others may be waiting for the table.
const MAX_PAUSE_MS: f64 = 10.0 * 60_000.0;
/// How long the announcement of a result waits for the store.
const STORE_PATIENCE_MS: f64 = 2000.0;

/// What a match is played and judged under. None of it changes once it has begun.
pub struct Terms {
    pub game: Game,
    pub judging: Judging,
    pub setup: Setup,
    pub occasion: Occasion,
}

/// What a match is part of.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Occasion {
    /// Its id.
    pub event: Option<String>,
    pub club: Option<ClubMatch>,
}

pub struct Match {
    pub key: MatchKey,
    pub terms: Terms,
    started: Now,
    players: Vec<MatchPlayer>,
    /// By seat; `None` once its player has left the room.
    presence: Vec<Option<Presence>>,
    /// The seats that bots play while their players are gone.
    stand_ins: Vec<Seat>,
    /// Whoever has removed one of its players, in case they get a seat later.
    removers: Vec<PlayerId>,
    paused_until_ms: Option<f64>,
    /// How long it has run with someone there, which is all that a turn game knows of its length.
    attended_ms: f64,
    attended_since_ms: Option<f64>,
    /// Before this nobody is missed, since the match was not running.
    resumed_ms: f64,
    driver: Box<dyn Driver>,
    journal: Journal,
    pub figures: NetcodeFigures,
    /// Set from the end of play, with the time to announce it if the store has not answered.
    ended: Option<(MatchOver, f64)>,
}

impl Match {
    pub fn start(key: MatchKey, terms: Terms, players: Vec<MatchPlayer>, now: Now) -> Match {
        let Terms { game, setup, .. } = &terms;
        let (playback, log) = (Playback::start(*game, setup), Log::new(setup.seats));
        let driver = driver::new(&key, setup, playback, log, Vec::new());
        Match::with_driver(key, terms, players, now, driver)
    }

    fn with_driver(
        key: MatchKey,
        terms: Terms,
        players: Vec<MatchPlayer>,
        started: Now,
        driver: Box<dyn Driver>,
    ) -> Match {
        let stood_in_for = (0..).zip(driver.log().0.seats()).filter(|(_, it)| it.has_stand_in);
        Match {
            key,
            terms,
            started,
            presence: vec![None; players.len()],
            players,
            stand_ins: stood_in_for.map(|(seat, _)| seat).collect(),
            removers: Vec::new(),
            paused_until_ms: None,
            attended_ms: 0.0,
            attended_since_ms: None,
            resumed_ms: started.ms,
            driver,
            journal: Journal::default(),
            figures: NetcodeFigures::default(),
            ended: None,
        }
    }

    /// Sends the log to the store up to this very step.
    pub fn flush(&mut self, cx: &mut Context) {
        self.count_time(cx.now);
        if self.ended.is_none() {
            self.driver.flush();
            self.journal.write(&self.key, &*self.driver, cx);
        }
    }

    /// The store has this many bytes of the log.
    pub fn logged(&mut self, length: usize, cx: &mut Context) {
        self.journal.release(length, cx);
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
            paused: self.paused_until_ms.is_some(),
        }
    }

    pub fn summary(&self, table: TableId) -> TableInPlay {
        let players = self.players.iter().map(|known| known.player.clone()).collect();
        TableInPlay {
            table,
            id: self.key.id.clone(),
            players,
            scores: self.driver.state().scores(),
            teams: self.terms.setup.teams.clone(),
        }
    }

    /// For a watcher who has gone to another table, where nothing of this one may reach them.
    pub fn stop_showing(&mut self, to: ConnectionId) {
        self.journal.drop_messages_to(to);
    }

    pub fn attend(
        &mut self,
        viewers: impl Iterator<Item = Viewer>,
        room_is_attended: bool,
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
            viewers: viewers.map(|it| Viewer { seat: it.seat.filter(playing), ..it }).collect(),
            arrival,
            room_is_attended,
            others_wait: self.terms.occasion.event.is_some(),
            paused: self.paused_until_ms.is_some(),
        };
        self.count_time(cx.now);
        if self.attended_since_ms.is_none() {
            self.resumed_ms = cx.now.ms;
        }
        self.attended_since_ms = (!attendance.is_still()).then_some(cx.now.ms);
        self.drive(cx, |driver, cx| driver.attend(attendance, cx));
    }

    pub fn input(&mut self, from: ConnectionId, payload: &[u8], now: Now) -> Result<(), Refusal> {
        self.driver.input(from, payload, now)
    }

    pub fn plain_input(&mut self, from: ConnectionId, input: Value) -> Result<(), Refusal> {
        self.driver.plain_input(from, input)
    }

    pub fn act(
        &mut self,
        (from, seat): (ConnectionId, Option<Seat>),
        turn: u64,
        action: Value,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let seat = self.require_playing(seat)?;
        let player = self.players[usize::from(seat)].player.clone();
        // Answered here, so that an `OK` waits with the views until the action is stored.
        let act = |driver: &mut dyn Driver, cx: &mut Context| {
            driver.act((seat, &player), turn, action, cx).map(|()| cx.answer(from, Ok(())))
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
        let relief_ms = (0..self.terms.setup.seats).filter_map(|seat| self.relief_ms(seat));
        [forfeit_ms, self.journal.deadline_ms(), self.paused_until_ms, self.driver.deadline_ms()]
            .into_iter()
            .flatten()
            .chain(relief_ms)
            .reduce(f64::min)
    }

    /// Gives the result if it can wait no longer for the store.
    pub fn wake(&mut self, cx: &mut Context) -> Option<MatchOver> {
        self.journal.release(0, cx);
        if let Some((result, announce_ms)) = &self.ended {
            return (*announce_ms <= cx.now.ms).then(|| result.clone());
        }
        if let Some((seat, _)) = self.forfeit().filter(|&(_, at_ms)| at_ms <= cx.now.ms) {
            if self.presence.iter().flatten().all(|it| it.is_absent()) {
                self.end(Reason::Abandoned, cx);
            } else {
                self.quit(seat, LeftBy::Absent, None, cx);
            }
        }
        self.drive(cx, |driver, cx| driver.wake(cx));
        None
    }

    pub fn set_paused(
        &mut self,
        seat: Option<Seat>,
        paused: bool,
        now: Now,
    ) -> Result<(), Refusal> {
        let people = self.still_in().filter(|(_, player)| !player.bot);
        let is_alone = people.map(|(seat, _)| seat).eq([self.require_playing(seat)?]);
        if !is_alone || self.terms.occasion.event.is_some() {
            return Err(Refusal::cannot_pause());
        }
        self.paused_until_ms =
            paused.then(|| self.paused_until_ms.unwrap_or(now.ms + MAX_PAUSE_MS));
        Ok(())
    }

    /// Ends a pause that has lasted too long. Gives whether it did, or a seat needs a stand-in.
    pub fn review(&mut self, now: Now) -> bool {
        self.paused_until_ms.take_if(|until_ms| *until_ms <= now.ms).is_some()
            || (0..self.terms.setup.seats).any(|seat| self.needs_relief(seat, now))
    }

    fn outcome(&self, reason: Reason) -> Outcome {
        let Terms { judging, setup, .. } = &self.terms;
        judging.judge(self.driver.state(), setup, self.driver.log().0, reason)
    }

    fn count_time(&mut self, now: Now) {
        if let Some(since_ms) = &mut self.attended_since_ms {
            self.attended_ms += now.ms - std::mem::replace(since_ms, now.ms);
        }
    }

    /// Stops play and hands the record to the store, once.
    pub fn end(&mut self, reason: Reason, cx: &mut Context) {
        if self.ended.is_some() {
            return;
        }
        self.driver.note(0, Entry::End(reason));
        self.count_time(cx.now);
        let (Terms { game, judging, .. }, (log, steps)) = (&self.terms, self.driver.log());
        let outcome = self.outcome(reason);
        let ticked_ms = game.as_realtime().map(|_| steps as f64 * TICK_MS);
        let mut first = self.driver.state().winners().into_iter().flatten();
        let server_came_first = first.any(|seat| {
            log.seats().get(usize::from(seat)).is_some_and(SeatHistory::is_the_servers)
        });
        let result = MatchOver {
            id: self.key.id.clone(),
            game: game.id().into(),
            players: self.final_players(),
            scores: outcome.scores,
            winners: outcome.winners,
            reason,
            stored: false,
        };
        cx.effects.push(Effect::Store(Write::Result(Box::new(MatchRecord {
            result: result.clone(),
            room: self.key.room,
            event: self.terms.occasion.event.clone(),
            club: self.terms.occasion.club.clone(),
            started_at: self.started.utc_ms,
            // The clock may have been set back meanwhile.
            ended_at: cx.now.utc_ms.max(self.started.utc_ms),
            played_ms: ticked_ms.unwrap_or(self.attended_ms).round() as i64,
            has_bots: server_came_first || self.players.iter().any(|it| it.bot || it.program),
            game: *game,
            judging: *judging,
            setup: self.terms.setup.clone(),
            state_hash: outcome.state_hash,
            log: log.bytes().to_vec(),
            texts: self.driver.texts().into(),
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
}
