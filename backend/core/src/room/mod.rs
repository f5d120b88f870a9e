//! A room: the group, with its host, its chat, its settings and its tables.

mod admin;
mod announce;
mod bulletin;
mod chat;
mod club;
mod commands;
mod event;
mod listing;
mod reports;
mod saved;

use std::any::Any;

use kickabout_game::{Game, LeftBy, Options, Reason};
use kickabout_netcode::Flags;
use kickabout_protocol::{MatchOver, NoticeKind, Refusal, ServerMessage, TableId};

use self::announce::{Announcer, Change};
use self::chat::Chat;
use self::club::AwakeClub;
use self::event::HostedEvent;
pub use self::saved::{PreparedRoom, Unrestorable, merge_in_saved_club};
use crate::abilities::{Feature, InForce};
use crate::effect::{Context, Now};
use crate::event::FormatChoice;
use crate::identity::{ERASED_NAME, generated_name};
use crate::limits::Fixed;
use crate::play::Match;
use crate::records::MatchKey;
use crate::roster::{Member, Presence, Roster};
use crate::table::{Capacity, LOBBY, Tables};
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
    open: bool,
    club: Option<Box<AwakeClub>>,
    chat: Chat,
    format: FormatChoice,
    event: Option<Box<HostedEvent>>,
    tables: Tables,
    announcer: Announcer,
    /// How long it is kept with nobody connected.
    idle_ms: f64,
    /// The members or the settings have changed since it was saved.
    unsaved: bool,
    /// How many of its matches had ended when it was saved.
    saved_as_ended: usize,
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
            open: false,
            club: None,
            chat: Chat::default(),
            format: FormatChoice::default(),
            event: None,
            tables: Tables::default(),
            announcer: Announcer::default(),
            idle_ms,
            unsaved: false,
            saved_as_ended: 0,
        }
    }

    pub fn game(&self) -> Game {
        self.game
    }

    /// In a club, also one who is not here tonight.
    pub fn has_member(&self, player: &str) -> bool {
        self.roster.get(player).is_some()
            || self.club().is_some_and(|it| it.member(player).is_some())
    }

    fn known_name(&self, id: &str) -> Option<&str> {
        let present = self.roster.get(id).map(|member| &member.person);
        let known = present.or_else(|| self.club()?.member(id))?;
        Some(&*known.name).filter(|&name| name != ERASED_NAME)
    }

    pub fn bots(&self) -> u32 {
        self.roster.members.iter().filter(|member| member.is_bot()).count() as u32
    }

    pub fn admit(&self, player: &str) -> Result<(), Refusal> {
        if self.roster.get(player).is_some() {
            Ok(())
        } else if self.locked && !self.has_member(player) {
            Err(Refusal::room_locked())
        } else if self.roster.is_barred(player) {
            Err(Refusal::still_removed())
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
        let plays = |id: &str| {
            let table = self.tables.get(self.roster.table_of(id));
            table.running.is_some() && table.seating.seat_of(id).is_some()
        };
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
        mut person: Person,
        spectate: Option<bool>,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let id = person.id.clone();
        self.admit(&id)?;
        // A browser that has lost its storage is known by its cookie, but has forgotten its name.
        if let Some(known) = self.known_name(&id).filter(|_| person.name == generated_name(&id)) {
            person.name = known.into();
        }
        let mut missed_result = false;
        if let Some(member) = self.roster.get_mut(&id) {
            if let Some(older) = member.connection().filter(|&older| older != connection) {
                cx.tell(older, Refusal::replaced());
                member.missed_result |= self.tables.get(member.table).has_recent_result(cx.now);
            }
            (member.person, member.presence) = (person.clone(), Presence::Connected(connection));
            missed_result = std::mem::take(&mut member.missed_result);
            if spectate == Some(true) && !self.is_playing() {
                self.tables.lobby.seating.stand(&id);
            }
        } else {
            if let Some(absent) = self.is_full().then(|| self.longest_absent()).flatten() {
                self.remove(&absent, LeftBy::Absent, None, cx);
            }
            let member = Member::new(person.clone(), Presence::Connected(connection));
            self.roster.news.push(member.notice(NoticeKind::Joined));
            self.roster.members.push(member);
            if spectate != Some(true) {
                self.tables.lobby.seating.ask_for_seat(&id);
            }
        }
        self.welcome_to_club(&person);
        self.announce(Change::Presence(Some(connection)), cx);
        for line in self.chat.recent() {
            cx.send(connection, &ServerMessage::Chat(line));
        }
        let table = self.tables.get(self.roster.table_of(&id));
        let missed =
            table.last_result.as_ref().filter(|_| missed_result && table.running.is_none());
        if let Some(result) = missed {
            cx.send(connection, &ServerMessage::MatchOver(result.clone()));
        }
        self.brief(Some(connection), cx);
        Ok(())
    }

    pub fn leave(&mut self, connection: ConnectionId, cx: &mut Context) {
        if let Some(member) = self.roster.on_connection(connection) {
            let id = member.person.id.clone();
            self.remove(&id, LeftBy::Left, None, cx);
            self.publish(Change::Act(None), cx);
        }
    }

    /// The connection died unnoticed, so a recent result may never have reached it.
    pub fn went_silent(&mut self, connection: ConnectionId, now: Now) {
        if let Some(member) = self.roster.on_connection(connection) {
            member.missed_result |= self.tables.get(member.table).has_recent_result(now);
        }
    }

    pub fn disconnect(&mut self, connection: ConnectionId, cx: &mut Context) {
        if let Some(member) = self.roster.on_connection(connection) {
            member.presence = Presence::Away { since_ms: cx.now.ms };
            self.publish(Change::Presence(None), cx);
        }
    }

    pub fn rename(&mut self, connection: ConnectionId, name: String, cx: &mut Context) {
        if let Some(member) = self.roster.on_connection(connection) {
            member.person.name = name;
            self.club
                .iter_mut()
                .for_each(|it| _ = it.club.rename(&member.person.id, &member.person.name));
            self.publish(Change::Act(Some(connection)), cx);
        }
    }

    pub fn connection_of(&self, player: &str) -> Option<ConnectionId> {
        self.roster.get(player)?.connection()
    }

    /// Those who are sent snapshots.
    pub fn viewers(&self) -> impl Iterator<Item = ConnectionId> {
        let ticking =
            self.tables.iter().filter(|it| it.running.as_ref().is_some_and(Match::needs_ticks));
        ticking.flat_map(|table| self.roster.at(table.id)).filter_map(Member::connection)
    }

    /// Whether a match or an event is running.
    pub fn is_playing(&self) -> bool {
        self.tables.lobby.running.is_some() || self.running_event().is_some()
    }

    pub fn is_running(&self, key: &MatchKey) -> bool {
        self.tables.matches().any(|it| it.key == *key && it.result().is_none())
    }

    pub fn input(&mut self, from: ConnectionId, payload: &[u8], now: Now) -> Result<(), Refusal> {
        let table = match self.event {
            // This is the hot path, and the members are seldom in the processor's cache.
            None => LOBBY,
            Some(_) => self.roster.on_connection(from).map_or(LOBBY, |member| member.table),
        };
        let running = self.tables.get_mut(table).running.as_mut();
        running.map_or(Ok(()), |running| running.input(from, payload, now))
    }

    pub fn needs_ticks(&self) -> bool {
        self.tables.matches().any(Match::needs_ticks)
    }

    pub fn tick(&mut self, tick: u64, cx: &mut Context) {
        for running in self.tables.matches_mut().filter(|running| running.needs_ticks()) {
            running.tick(tick, self.netcode, cx);
        }
    }

    /// When `wake` is next needed.
    pub fn deadline_ms(&self) -> Option<f64> {
        let bulletin_ms = self.event.as_ref().and_then(|hosted| hosted.bulletin.deadline_ms());
        let own = [self.expiry_ms(), self.review_ms(), bulletin_ms].into_iter().flatten();
        own.chain(self.tables.matches().filter_map(Match::deadline_ms)).reduce(f64::min)
    }

    /// When time alone next changes something that members are told.
    fn review_ms(&self) -> Option<f64> {
        let event = self.running_event().filter(|_| self.roster.is_attended());
        let event_ms = event.and_then(HostedEvent::deadline_ms);
        let all = [self.roster.deadline_ms(), self.announcer.deadline_ms(), event_ms];
        all.into_iter().flatten().reduce(f64::min)
    }

    pub fn wake(&mut self, cx: &mut Context) {
        let now = cx.now;
        let is_due = |deadline_ms: Option<f64>| deadline_ms.is_some_and(|ms| ms <= now.ms);
        if is_due(self.expiry_ms()) {
            return self.close(cx);
        }
        let (mut results, mut resumed) = (Vec::new(), false);
        for table in self.tables.iter_mut() {
            if let Some(running) = table.running.as_mut().filter(|it| is_due(it.deadline_ms())) {
                results.extend(running.wake(cx).map(|result| (table.id, result)));
                resumed |= running.review_pause(now);
            }
        }
        if resumed || !results.is_empty() {
            results.into_iter().for_each(|(table, result)| self.conclude(table, result, cx));
            self.publish(Change::Act(None), cx);
        } else if is_due(self.review_ms()) {
            self.publish(Change::Presence(None), cx);
        } else if is_due(self.event.as_ref().and_then(|hosted| hosted.bulletin.deadline_ms())) {
            self.send_bulletin(cx);
        }
    }

    pub fn searched(&mut self, key: &MatchKey, found: Box<dyn Any + Send>, cx: &mut Context) {
        if let Some(running) = self.tables.match_of(key) {
            running.searched(found, cx);
        }
    }

    pub fn logged(&mut self, key: &MatchKey, length: usize, cx: &mut Context) {
        if let Some(running) = self.tables.match_of(key) {
            running.logged(length, cx);
        }
    }

    pub fn stored(&mut self, key: &MatchKey, cx: &mut Context) {
        self.unsaved = true;
        let waiting = self.tables.iter_mut().find_map(|it| Some((it.id, it.stored(key, cx)?)));
        if let Some((table, result)) = waiting {
            self.conclude(table, result, cx);
            self.publish(Change::Act(None), cx);
        }
    }

    pub fn close(&mut self, cx: &mut Context) {
        for running in std::mem::take(&mut self.tables).matches_mut() {
            running.end(Reason::Abandoned, cx);
            running.result().into_iter().for_each(|result| self.count_in_event(result, cx.now));
        }
        self.event.iter_mut().for_each(|hosted| hosted.event.close());
        self.store_event(cx);
        self.store_club(self.waking_ms().is_none(), cx);
        (self.roster, self.event, self.club) = Default::default();
    }

    /// After a panic, which may have left anything but its people and its logs half changed.
    pub fn wreck(&mut self, cx: &mut Context) {
        self.roster.connections().for_each(|to| cx.tell(to, Refusal::closed_by_fault()));
        for running in self.tables.iter_mut().filter_map(|table| table.running.take()) {
            running.salvage(cx);
        }
    }

    pub fn is_closed(&self) -> bool {
        self.roster.people().next().is_none() && self.waking_ms().is_none()
    }

    fn waking_ms(&self) -> Option<f64> {
        self.club.as_ref()?.waits_until_ms
    }

    fn expiry_ms(&self) -> Option<f64> {
        self.waking_ms().or_else(|| Some(self.roster.deserted_since_ms()? + self.idle_ms))
    }

    /// Of the lobby's table.
    fn capacity(&self) -> Capacity {
        let whole = Capacity::of(self.game, &self.options);
        let seats = if self.running_event().is_some() { 0 } else { whole.seats };
        Capacity { seats, keeps_bots: self.format.is_event(), ..whole }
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
        self.tables.get_mut(member.table).vacate(id, by, remover, cx);
        self.tables.lobby.seating.stand(id);
        if let Some((hosted, remover)) = self.running_event_mut().zip(remover) {
            hosted.event.note_removal(id, remover);
        }
        if self.is_closed() {
            self.close(cx);
        }
        Some(member)
    }

    /// Removes a member, who then stays out. Gives whether there was one.
    fn put_out(
        &mut self,
        id: &str,
        remover: Option<&str>,
        in_force: &InForce,
        cx: &mut Context,
    ) -> bool {
        let Some(member) = self.roster.get(id) else { return false };
        let why =
            if remover.is_some() { Refusal::removed_by_host } else { Refusal::removed_by_admin };
        member.connection().into_iter().for_each(|to| cx.tell(to, why()));
        // First, since a club is stored as its last person goes.
        if in_force.require(Feature::Barring).is_ok() && !member.is_bot() && !self.is_owner(id) {
            self.roster.bar(member.person.clone());
            self.club_mut().map(|club| club.dismiss(id));
        }
        self.remove(id, LeftBy::Removed, remover, cx).is_some()
    }

    /// The caller must `publish` next.
    fn conclude(&mut self, table: TableId, result: MatchOver, cx: &mut Context) {
        let capacity = self.capacity();
        self.count_in_event(&result, cx.now);
        self.tables.get_mut(table).conclude(result, capacity, &mut self.roster, cx);
    }
}
