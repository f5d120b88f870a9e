//! A room: the group, with its host, its chat, its settings and its table.

mod admin;
mod announce;
mod chat;
mod commands;
mod reports;
mod saved;

use std::any::Any;

use kickabout_game::{Game, LeftBy, Options, Reason};
use kickabout_netcode::Flags;
use kickabout_protocol::{MatchOver, NoticeKind, Refusal, ServerMessage};

use self::announce::Pace;
use self::chat::Chat;
pub use self::saved::{PreparedRoom, Unrestorable};
use crate::abilities::InForce;
use crate::effect::{Context, Now};
use crate::limits::Fixed;
use crate::play::Match;
use crate::records::MatchKey;
use crate::roster::{Member, Presence, Roster};
use crate::table::{Capacity, Table};
use crate::{ConnectionId, Person, PlayerId, RoomCode};

const MAX_PEOPLE: usize = 128;

pub struct Room {
    code: RoomCode,
    /// In the version that the options were chosen for.
    game: Game,
    options: Options,
    netcode: Flags,
    netcode_since_ms: f64,
    roster: Roster,
    locked: bool,
    chat: Chat,
    table: Table,
    pace: Pace,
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
            options: game.default_options(),
            netcode: Flags::DEFAULT,
            netcode_since_ms: 0.0,
            roster: Roster::default(),
            locked: false,
            chat: Chat::default(),
            table: Table::default(),
            pace: Pace::default(),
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
        } else if self.roster.is_barred(player) {
            Err(Refusal::still_removed())
        } else if self.locked {
            Err(Refusal::room_locked())
        } else if self.is_full() && self.longest_absent().is_none() {
            Err(Fixed::Members.count(Refusal::room_full(MAX_PEOPLE)))
        } else {
            Ok(())
        }
    }

    fn is_full(&self) -> bool {
        self.roster.people().count() >= MAX_PEOPLE
    }

    /// Who makes room for a newcomer. The host and the players of a running match never do.
    fn longest_absent(&self) -> Option<PlayerId> {
        let plays = |id: &str| self.is_playing() && self.table.seating.seat_of(id).is_some();
        let absent = self
            .roster
            .people()
            .filter_map(|member| Some((member.presence.absent_since_ms()?, &member.person.id)));
        let spare = absent.filter(|(_, id)| **id != self.roster.host && !plays(id));
        spare.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id.clone())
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
                cx.tell(older, Refusal::replaced());
                member.missed_result |= self.table.has_recent_result(cx.now);
            }
            (member.person, member.presence) = (person, Presence::Connected(connection));
            missed_result = std::mem::take(&mut member.missed_result);
            if spectate == Some(true) && !self.is_playing() {
                self.table.seating.stand(&id);
            }
        } else {
            if let Some(absent) = self.is_full().then(|| self.longest_absent()).flatten() {
                self.remove(&absent, LeftBy::Absent, None, cx);
            }
            let member = Member::new(person, Presence::Connected(connection));
            self.roster.news.push(member.notice(NoticeKind::Joined));
            self.roster.members.push(member);
            if spectate != Some(true) {
                self.table.seating.ask_for_seat(&id);
            }
        }
        self.publish_presence(Some(connection), cx);
        for line in self.chat.recent() {
            cx.send(connection, &ServerMessage::Chat(line.clone()));
        }
        let missed =
            self.table.last_result.as_ref().filter(|_| missed_result && !self.is_playing());
        if let Some(result) = missed {
            cx.send(connection, &ServerMessage::MatchOver(result.clone()));
        }
        self.table.brief(&self.roster, Some(connection), cx);
        Ok(())
    }

    pub fn leave(&mut self, connection: ConnectionId, cx: &mut Context) {
        if let Some(member) = self.roster.on_connection(connection) {
            let id = member.person.id.clone();
            self.remove(&id, LeftBy::Left, None, cx);
            self.publish(cx);
        }
    }

    /// The connection died unnoticed, so a recent result may never have reached it.
    pub fn went_silent(&mut self, connection: ConnectionId, now: Now) {
        if let Some(member) = self.roster.on_connection(connection) {
            member.missed_result |= self.table.has_recent_result(now);
        }
    }

    pub fn disconnect(&mut self, connection: ConnectionId, cx: &mut Context) {
        if let Some(member) = self.roster.on_connection(connection) {
            member.presence = Presence::Away { since_ms: cx.now.ms };
            self.publish_presence(None, cx);
            self.table.brief(&self.roster, None, cx);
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
        self.table.running.is_some()
    }

    pub fn is_running(&self, key: &MatchKey) -> bool {
        self.table.running.as_ref().is_some_and(|it| it.key == *key && it.result().is_none())
    }

    pub fn input(&mut self, from: ConnectionId, payload: &[u8], now: Now) -> Result<(), Refusal> {
        self.table.running.as_mut().map_or(Ok(()), |running| running.input(from, payload, now))
    }

    pub fn needs_ticks(&self) -> bool {
        self.table.running.as_ref().is_some_and(Match::needs_ticks)
    }

    pub fn tick(&mut self, tick: u64, cx: &mut Context) {
        if let Some(running) = &mut self.table.running {
            running.tick(tick, self.netcode, cx);
        }
    }

    /// When `wake` is next needed.
    pub fn deadline_ms(&self) -> Option<f64> {
        let running = self.table.running.as_ref().and_then(Match::deadline_ms);
        [self.expiry_ms(), self.roster.deadline_ms(), self.pace.deadline_ms(), running]
            .into_iter()
            .flatten()
            .reduce(f64::min)
    }

    pub fn wake(&mut self, cx: &mut Context) {
        if self.expiry_ms().is_some_and(|expiry_ms| expiry_ms <= cx.now.ms) {
            return self.close(cx);
        }
        if let Some(result) = self.table.running.as_mut().and_then(|running| running.wake(cx)) {
            self.conclude(result, cx);
        }
        let is_due = |deadline_ms: Option<f64>| deadline_ms.is_some_and(|ms| ms <= cx.now.ms);
        let resumed = self.table.running.as_mut().is_some_and(|it| it.review_pause(cx.now));
        if resumed || is_due(self.pace.deadline_ms()) {
            self.publish(cx);
        } else if is_due(self.roster.deadline_ms()) {
            self.publish_presence(None, cx);
            self.table.brief(&self.roster, None, cx);
        }
    }

    pub fn searched(&mut self, key: &MatchKey, found: Box<dyn Any + Send>, cx: &mut Context) {
        if let Some(running) = self.table.match_of(key) {
            running.searched(found, cx);
        }
    }

    pub fn logged(&mut self, key: &MatchKey, length: usize, cx: &mut Context) {
        if let Some(running) = self.table.match_of(key) {
            running.logged(length, cx);
        }
    }

    pub fn stored(&mut self, key: &MatchKey, cx: &mut Context) {
        self.unsaved = true;
        if let Some(result) = self.table.stored(key, cx) {
            self.conclude(result, cx);
        }
    }

    pub fn close(&mut self, cx: &mut Context) {
        if let Some(mut running) = std::mem::take(&mut self.table).running {
            running.end(Reason::Abandoned, cx);
        }
        self.roster = Roster::default();
    }

    /// After a panic, which may have left anything but its people and its log half changed.
    pub fn wreck(&mut self, cx: &mut Context) {
        self.roster.connections().for_each(|to| cx.tell(to, Refusal::closed_by_fault()));
        if let Some(running) = self.table.running.take() {
            running.salvage(cx);
        }
    }

    pub fn is_closed(&self) -> bool {
        self.roster.people().next().is_none()
    }

    fn expiry_ms(&self) -> Option<f64> {
        Some(self.roster.deserted_since_ms()? + self.idle_ms)
    }

    fn capacity(&self) -> Capacity {
        Capacity::of(self.game, &self.options)
    }

    /// `remover` is the member who put them out, if one did.
    fn remove(
        &mut self,
        id: &str,
        by: LeftBy,
        remover: Option<&str>,
        cx: &mut Context,
    ) -> Option<Member> {
        let member = self.roster.remove(id)?;
        let kind = if by == LeftBy::Removed { NoticeKind::Removed } else { NoticeKind::Left };
        self.roster.news.extend((!member.is_bot()).then(|| member.notice(kind)));
        self.table.vacate(id, by, remover, cx);
        if self.is_closed() {
            self.close(cx);
        }
        Some(member)
    }

    fn keep_out(&mut self, removed: Member, why: Refusal, in_force: &InForce, cx: &mut Context) {
        if let Some(connection) = removed.connection() {
            cx.tell(connection, why);
        }
        if in_force.barring && !removed.is_bot() {
            self.roster.bar(removed.person);
        }
    }

    fn conclude(&mut self, result: MatchOver, cx: &mut Context) {
        self.table.conclude(result, self.capacity(), &mut self.roster, cx);
        self.publish(cx);
    }
}
