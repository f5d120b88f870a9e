//! A room: its members, its chat and its match. Like the shard, it does no I/O.

mod admin;
mod chat;
mod code;
mod commands;
mod driver;
mod journal;
mod realtime;
mod reports;
mod roster;
mod running;
mod salvage;
mod saved;
mod seating;
mod turns;

use kickabout_games::{Game, Options, Reason};
use kickabout_netcode::Flags;
use kickabout_protocol::{ErrorCode, MatchOver, Phase, Refusal, RoomState, ServerMessage};

use self::chat::Chat;
pub use self::chat::RECENT_CHAT_LINES;
pub use self::code::RoomCode;
pub use self::roster::Person;
use self::roster::{Member, Presence, Roster};
use self::running::RunningMatch;
#[cfg(test)]
pub use self::{
    driver::{Attendance, Driver},
    turns::TurnDriver,
};
use crate::effect::{ConnectionId, Context, MatchKey, Now, Thought};
use crate::limits::Fixed;

const MAX_PEOPLE: usize = 128;
/// Longer than it takes to notice that a socket is dead.
const UNDELIVERED_MS: f64 = 20_000.0;

pub fn not_in_room() -> Refusal {
    ErrorCode::NotInRoom.because("Join a room first.")
}

pub struct Room {
    code: RoomCode,
    game: Game,
    options: Options,
    netcode: Flags,
    netcode_since_ms: f64,
    roster: Roster,
    locked: bool,
    chat: Chat,
    running: Option<RunningMatch>,
    last_result: Option<MatchOver>,
    concluded_ms: f64,
    /// How long it is kept with nobody connected.
    idle_ms: f64,
    /// The members or the settings have changed since it was saved.
    unsaved: bool,
    saved_as_ended: bool,
}

impl Room {
    pub fn new(code: RoomCode, game: Game, idle_ms: f64) -> Room {
        Room {
            code,
            game,
            options: Options::defaults(game.info().options),
            netcode: Flags::DEFAULT,
            netcode_since_ms: 0.0,
            roster: Roster::default(),
            locked: false,
            chat: Chat::default(),
            running: None,
            last_result: None,
            concluded_ms: f64::MIN,
            idle_ms,
            unsaved: false,
            saved_as_ended: false,
        }
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn has_member(&self, player: &str) -> bool {
        self.roster.get(player).is_some()
    }

    pub fn bots(&self) -> u32 {
        self.roster.members.iter().filter(|member| member.is_bot()).count() as u32
    }

    pub fn admit(&self, player: &str) -> Result<(), Refusal> {
        if self.has_member(player) {
            Ok(())
        } else if self.locked {
            Err(ErrorCode::RoomLocked.because("The host has locked this room."))
        } else if self.roster.people().count() >= MAX_PEOPLE {
            Fixed::Members.count();
            Err(ErrorCode::RoomFull.because(format!("This room has {MAX_PEOPLE} people.")))
        } else {
            Ok(())
        }
    }

    /// A returning member keeps their place, unless `spectate` asks otherwise between matches.
    pub fn join(
        &mut self,
        connection: ConnectionId,
        person: Person,
        spectate: Option<bool>,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let id = person.id.clone();
        self.admit(&id)?;
        let mut missed_result = false;
        if let Some(member) = self.roster.get_mut(&id) {
            if let Some(older) = member.connection().filter(|&older| older != connection) {
                cx.refuse(
                    older,
                    ErrorCode::Replaced.because("You opened this room somewhere else."),
                );
                member.missed_result |= cx.now.ms - self.concluded_ms < UNDELIVERED_MS;
            }
            (member.person, member.presence) = (person, Presence::Connected(connection));
            missed_result = std::mem::take(&mut member.missed_result);
            if spectate == Some(true) && self.running.is_none() {
                self.roster.stand(&id);
            }
        } else {
            self.roster.members.push(Member::new(person, Presence::Connected(connection)));
            if spectate != Some(true) {
                self.roster.ask_for_seat(&id);
            }
        }
        self.announce(cx);
        for line in self.chat.recent() {
            cx.send(connection, &ServerMessage::Chat(line.clone()));
        }
        if let Some(result) =
            self.last_result.as_ref().filter(|_| missed_result && self.running.is_none())
        {
            cx.send(connection, &ServerMessage::MatchOver(result.clone()));
        }
        self.brief_match(Some(connection), cx);
        Ok(())
    }

    pub fn leave(&mut self, connection: ConnectionId, cx: &mut Context) {
        if let Some(member) = self.roster.on_connection(connection) {
            let id = member.person.id.clone();
            self.remove(&id, Reason::Forfeit, cx);
            self.publish(cx);
        }
    }

    /// The connection died unnoticed, so a recent result may never have reached it.
    pub fn went_silent(&mut self, connection: ConnectionId, now: Now) {
        if let Some(member) = self.roster.on_connection(connection) {
            member.missed_result |= now.ms - self.concluded_ms < UNDELIVERED_MS;
        }
    }

    pub fn disconnect(&mut self, connection: ConnectionId, cx: &mut Context) {
        if let Some(member) = self.roster.on_connection(connection) {
            member.presence = Presence::Away { since_ms: cx.now.ms };
            self.publish(cx);
        }
    }

    pub fn rename(&mut self, connection: ConnectionId, name: String, cx: &mut Context) {
        if let Some(member) = self.roster.on_connection(connection) {
            member.person.name = name;
            self.publish(cx);
        }
    }

    pub fn connection_of(&self, player: &str) -> Option<ConnectionId> {
        self.roster.get(player)?.connection()
    }

    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.roster.connections()
    }

    pub fn is_playing(&self) -> bool {
        self.running.is_some()
    }

    pub fn input(&mut self, from: ConnectionId, payload: &[u8], now: Now) -> Result<(), Refusal> {
        self.running.as_mut().map_or(Ok(()), |running| running.input(from, payload, now))
    }

    pub fn needs_ticks(&self) -> bool {
        self.running.as_ref().is_some_and(RunningMatch::needs_ticks)
    }

    pub fn tick(&mut self, tick: u64, cx: &mut Context) {
        if let Some(running) = &mut self.running {
            running.tick(tick, self.netcode, cx);
        }
    }

    /// When `wake` is next needed.
    pub fn deadline_ms(&self) -> Option<f64> {
        let running = self.running.as_ref().and_then(|running| running.deadline_ms(&self.roster));
        [self.expiry_ms(), self.roster.host_deadline_ms(), running]
            .into_iter()
            .flatten()
            .reduce(f64::min)
    }

    pub fn wake(&mut self, cx: &mut Context) {
        if self.expiry_ms().is_some_and(|expiry_ms| expiry_ms <= cx.now.ms) {
            return self.close(cx);
        }
        if let Some(result) =
            self.running.as_mut().and_then(|running| running.wake(&self.roster, cx))
        {
            self.conclude(result, cx);
        }
        let stand_in_ms =
            self.running.as_ref().and_then(|running| running.stand_in_ms(&self.roster));
        if self.roster.review_host(cx.now.ms) || stand_in_ms.is_some_and(|ms| ms <= cx.now.ms) {
            self.publish(cx);
        }
    }

    pub fn thought(&mut self, key: &MatchKey, thought: Thought, cx: &mut Context) {
        if let Some(running) = self.running.as_mut().filter(|running| running.key == *key) {
            running.thought(thought, cx);
        }
    }

    pub fn logged(&mut self, key: &MatchKey, length: usize, cx: &mut Context) {
        if let Some(running) = self.running.as_mut().filter(|running| running.key == *key) {
            running.logged(length, cx);
        }
    }

    pub fn stored(&mut self, key: &MatchKey, cx: &mut Context) {
        self.logged(key, usize::MAX, cx);
        if let Some(late) = self.last_result.as_mut().filter(|result| result.id == key.id) {
            (late.stored, self.unsaved) = (true, true);
        }
        let result = self.running.as_ref().and_then(RunningMatch::result);
        if let Some(result) = result.filter(|result| result.id == key.id) {
            self.conclude(MatchOver { stored: true, ..result.clone() }, cx);
        }
    }

    pub fn close(&mut self, cx: &mut Context) {
        if let Some(mut running) = self.running.take() {
            running.end(Reason::Abandoned, cx);
        }
        self.roster = Roster::default();
    }

    pub fn is_closed(&self) -> bool {
        self.roster.people().next().is_none()
    }

    fn expiry_ms(&self) -> Option<f64> {
        Some(self.roster.deserted_since_ms()? + self.idle_ms)
    }

    fn max_seats(&self) -> u8 {
        *(self.game.info().seats)(&self.options).end()
    }

    /// If a match cannot go on without them, it ends for `reason`.
    fn remove(&mut self, id: &str, reason: Reason, cx: &mut Context) -> Option<Member> {
        let member = self.roster.remove(id)?;
        if let Some((running, seat)) = self.running.as_mut().zip(member.seat) {
            running.quit(seat, reason, cx);
        }
        if self.is_closed() {
            self.close(cx);
        }
        Some(member)
    }

    /// Announces the result, and goes back to the lobby.
    fn conclude(&mut self, result: MatchOver, cx: &mut Context) {
        (self.running, self.concluded_ms) = (None, cx.now.ms);
        let mut losers = Vec::new();
        for ((seat, player), score) in (0..).zip(&result.players).zip(&result.scores) {
            match self.roster.get_mut(&player.player) {
                Some(member) if result.winners.contains(&seat) => member.wins += 1,
                _ => losers.push((score, player.player.clone())),
            }
        }
        if result.reason != Reason::Abandoned {
            losers.sort_by_key(|&(score, _)| score);
            let worst_first: Vec<_> = losers.into_iter().map(|(_, id)| id).collect();
            self.roster.make_way(self.max_seats(), &worst_first);
        }
        for member in &mut self.roster.members {
            member.missed_result = member.away_since_ms().is_some();
        }
        cx.broadcast(self.roster.connections(), &ServerMessage::MatchOver(result.clone()));
        self.last_result = Some(result);
        self.publish(cx);
    }

    /// Follows every change to the members or the settings.
    fn publish(&mut self, cx: &mut Context) {
        self.announce(cx);
        self.brief_match(None, cx);
    }

    /// Settles the host and the seats, and sends `ROOM` to all.
    fn announce(&mut self, cx: &mut Context) {
        self.roster.review_host(cx.now.ms);
        match &mut self.running {
            Some(running) => running.refresh(&self.roster, cx.now),
            None => self.roster.seat_the_queue(self.max_seats()),
        }
        self.unsaved = true;
        cx.broadcast(self.roster.connections(), &ServerMessage::Room(self.describe(cx.now)));
    }

    pub fn describe(&self, now: Now) -> RoomState {
        let seats = (self.game.info().seats)(&self.options);
        RoomState {
            room: self.code.to_string(),
            game: self.game,
            phase: if self.running.is_some() { Phase::Playing } else { Phase::Lobby },
            host: self.roster.host.clone(),
            options: self.options.clone(),
            netcode: self.netcode,
            members: self.roster.members.iter().map(Member::describe).collect(),
            min_seats: *seats.start(),
            max_seats: *seats.end(),
            queue: self.roster.queue.clone(),
            locked: self.locked,
            current_match: self.running.as_ref().map(|running| running.status(&self.roster, now)),
        }
    }

    fn brief_match(&mut self, arrival: Option<ConnectionId>, cx: &mut Context) {
        if let Some(running) = &mut self.running {
            running.attend(&self.roster, arrival, cx);
        }
    }
}
