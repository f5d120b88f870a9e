//! A match from its start until its result is announced: who plays, who has quit, and how it ends.

use kickabout_games::{Game, Level, Reason, Seat, Setup};
use kickabout_netcode::Flags;
use kickabout_protocol::{ErrorCode, MatchOver, MatchPlayer, MatchStatus, Refusal};
use serde_json::Value;

use super::driver::{self, Attendance, Driver};
use super::journal::Journal;
use super::roster::{Member, Presence, Roster};
use super::saved::{SavedMatch, SavedPlay};
use super::{Room, RoomCode};
use crate::effect::{ConnectionId, Context, Effect, MatchKey, Now, Thought};
use crate::store::{MatchRecord, NetcodeFigures, Write};

const FORFEIT_AFTER_MS: f64 = 30_000.0;
const STAND_IN_AFTER_MS: f64 = 60_000.0;
/// How long the announcement of a result waits for the store.
const STORE_PATIENCE_MS: f64 = 2000.0;

pub struct RunningMatch {
    pub key: MatchKey,
    game: Game,
    setup: Setup,
    started: Now,
    players: Vec<MatchPlayer>,
    quit: Vec<Seat>,
    /// The seats that bots play while their players are away.
    stand_ins: Vec<Seat>,
    driver: Box<dyn Driver>,
    journal: Journal,
    pub figures: NetcodeFigures,
    /// Set from the end of play, with the time to announce it if the store has not answered.
    ended: Option<(MatchOver, f64)>,
}

fn describe(member: &Member) -> MatchPlayer {
    let person = member.person.clone();
    MatchPlayer { player: person.id, name: person.name, bot: member.is_bot() }
}

impl RunningMatch {
    pub fn start(
        room: RoomCode,
        game: Game,
        setup: Setup,
        roster: &Roster,
        cx: &mut Context,
    ) -> Self {
        let key = MatchKey { room, id: cx.random_id() };
        RunningMatch {
            game,
            started: cx.now,
            players: (0..setup.seats)
                .filter_map(|seat| roster.in_seat(seat))
                .map(describe)
                .collect(),
            quit: Vec::new(),
            stand_ins: Vec::new(),
            driver: driver::start(game, &key, &setup),
            key,
            setup,
            journal: Journal::default(),
            figures: NetcodeFigures::default(),
            ended: None,
        }
    }

    pub fn resume(
        room: &Room,
        saved: SavedMatch,
        log: &[u8],
        steps: u64,
        now: Now,
    ) -> anyhow::Result<Self> {
        let SavedMatch { id, rules_version, seed, started_at, players, figures } = saved;
        let (key, game) = (MatchKey { room: room.code, id }, room.game);
        anyhow::ensure!(rules_version == game.info().rules_version, "its rules are unknown");
        let setup = Setup { seed, options: room.options.clone(), seats: players.len() as u8 };
        let seats = (game.info().seats)(&setup.options);
        anyhow::ensure!(seats.contains(&setup.seats), "its game has no such number of seats");
        let (driver, quit) = driver::resume(game, &key, &setup, log, steps)?;
        let (started, journal) = (Now { utc_ms: started_at, ..now }, Journal::resuming(&*driver));
        let (stand_ins, ended) = (Vec::new(), None);
        Ok(RunningMatch {
            key,
            game,
            setup,
            started,
            players,
            quit,
            stand_ins,
            driver,
            journal,
            figures,
            ended,
        })
    }

    pub fn saved(&self) -> SavedPlay {
        self.result().cloned().map(SavedPlay::Ended).unwrap_or_else(|| {
            SavedPlay::Running(SavedMatch {
                id: self.key.id.clone(),
                rules_version: self.game.info().rules_version,
                seed: self.setup.seed,
                started_at: self.started.utc_ms,
                players: self.players.clone(),
                figures: self.figures.clone(),
            })
        })
    }

    /// The log so far, and the steps that it covers.
    pub fn log(&self) -> (&[u8], u64) {
        self.driver.log()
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
    pub fn refresh(&mut self, roster: &Roster, now: Now) {
        for (seat, player) in (0..).zip(&mut self.players) {
            if let Some(member) = roster.in_seat(seat) {
                *player = describe(member);
            }
        }
        let overdue = |&(_, since_ms): &(Seat, f64)| since_ms + STAND_IN_AFTER_MS <= now.ms;
        self.stand_ins = self.replaceable(roster).filter(overdue).map(|(seat, _)| seat).collect();
    }

    pub fn status(&self, roster: &Roster, now: Now) -> MatchStatus {
        let forfeit_in_ms = self.forfeit(roster).map(|(_, at_ms)| (at_ms - now.ms) as u32);
        MatchStatus {
            id: self.key.id.clone(),
            players: self.players.clone(),
            forfeit_in_ms,
            quit: self.quit.clone(),
            stand_ins: self.stand_ins.clone(),
        }
    }

    pub fn attend(&mut self, roster: &Roster, arrival: Option<ConnectionId>, cx: &mut Context) {
        let playing = |seat: &Seat| !self.quit.contains(seat);
        let presence = |seat| {
            let member =
                roster.in_seat(seat).filter(|_| playing(&seat) && !self.stand_ins.contains(&seat));
            member.map_or(Presence::Bot(Level::Normal), |member| member.presence)
        };
        let viewer = |member: &Member| Some((member.connection()?, member.seat.filter(playing)));
        let attendance = Attendance {
            seats: (0..self.setup.seats).map(presence).collect(),
            viewers: roster.members.iter().filter_map(viewer).collect(),
            arrival,
        };
        self.drive(cx, |driver, cx| driver.attend(attendance, cx));
    }

    pub fn input(&mut self, from: ConnectionId, payload: &[u8], now: Now) -> Result<(), Refusal> {
        self.driver.input(from, payload, now)
    }

    /// The seat, if its player may still act.
    pub fn require_playing(&self, seat: Option<Seat>) -> Result<Seat, Refusal> {
        let seat = seat.filter(|seat| !self.quit.contains(seat));
        seat.ok_or_else(|| ErrorCode::NotPlaying.because("You are watching this match."))
    }

    pub fn act(
        &mut self,
        seat: Seat,
        turn: u64,
        action: Value,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        self.drive(cx, |driver, cx| driver.act(seat, turn, action, cx)).unwrap_or(Ok(()))
    }

    pub fn follow(&mut self, from: ConnectionId, seat: Seat) -> Result<(), Refusal> {
        if seat >= self.setup.seats {
            return Err(ErrorCode::UnknownMember.because("This match has no such seat."));
        }
        self.driver.follow(from, seat);
        Ok(())
    }

    pub fn thought(&mut self, thought: Thought, cx: &mut Context) {
        self.drive(cx, |driver, _| driver.thought(thought));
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

    pub fn deadline_ms(&self, roster: &Roster) -> Option<f64> {
        if let Some((_, announce_ms)) = self.ended {
            return self.journal.deadline_ms().or(Some(announce_ms));
        }
        let forfeit_ms = self.forfeit(roster).map(|(_, at_ms)| at_ms);
        [
            forfeit_ms,
            self.journal.deadline_ms(),
            self.stand_in_ms(roster),
            self.driver.deadline_ms(),
        ]
        .into_iter()
        .flatten()
        .reduce(f64::min)
    }

    /// Gives the result if it can wait no longer for the store.
    pub fn wake(&mut self, roster: &Roster, cx: &mut Context) -> Option<MatchOver> {
        self.journal.release(0, cx);
        if let Some((result, announce_ms)) = &self.ended {
            return (*announce_ms <= cx.now.ms).then(|| result.clone());
        }
        if let Some((seat, _)) = self.forfeit(roster).filter(|&(_, at_ms)| at_ms <= cx.now.ms) {
            if roster.seated().all(|member| member.away_since_ms().is_some()) {
                self.end(Reason::Abandoned, cx);
            } else {
                self.quit(seat, Reason::Forfeit, cx);
            }
        }
        self.drive(cx, |driver, cx| driver.wake(cx));
        None
    }

    /// When a bot next takes over from someone who is away.
    pub fn stand_in_ms(&self, roster: &Roster) -> Option<f64> {
        let waiting = self.replaceable(roster).filter(|(seat, _)| !self.stand_ins.contains(seat));
        waiting.map(|(_, since_ms)| since_ms + STAND_IN_AFTER_MS).reduce(f64::min)
    }

    /// The match goes on, with a bot in the seat, while two are left and one of them is a person.
    pub fn quit(&mut self, seat: Seat, reason: Reason, cx: &mut Context) {
        if self.ended.is_some() || self.quit.contains(&seat) {
            return;
        }
        self.quit.push(seat);
        self.driver.quit(seat);
        let left = || (0..).zip(&self.players).filter(|(seat, _)| !self.quit.contains(seat));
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
        let (outcome, log) = self.driver.end(reason);
        let result = MatchOver {
            id: self.key.id.clone(),
            game: self.game,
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
            setup: self.setup.clone(),
            state_hash: outcome.state_hash,
            log,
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
    fn forfeit(&self, roster: &Roster) -> Option<(Seat, f64)> {
        if self.ended.is_some() || !self.driver.waits_for_absent() {
            return None;
        }
        let (seat, since_ms) = self.absent(roster).min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some((seat, since_ms.max(self.started.ms) + FORFEIT_AFTER_MS))
    }

    /// The absent whom a bot may stand in for. A match that waits for them has no stand-ins.
    fn replaceable(&self, roster: &Roster) -> impl Iterator<Item = (Seat, f64)> {
        self.absent(roster).filter(|_| !self.driver.waits_for_absent())
    }

    /// The seats whose players are away but have not quit, each with the time that they dropped.
    fn absent(&self, roster: &Roster) -> impl Iterator<Item = (Seat, f64)> {
        let away = roster.seated().filter_map(|member| member.seat.zip(member.away_since_ms()));
        away.filter(|(seat, _)| !self.quit.contains(seat))
    }
}
