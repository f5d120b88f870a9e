//! Coming into a room, dropping out of it, and leaving it.

use kickabout_game::LeftBy;
use kickabout_protocol::{NoticeKind, Refusal, ServerMessage};

use super::{Change, MAX_PEOPLE, Room};
use crate::abilities::{Feature, InForce};
use crate::effect::{Context, Now};
use crate::identity::{ERASED_NAME, generated_name};
use crate::joining::Role;
use crate::limits::Fixed;
use crate::roster::{Member, Presence, screen_id};
use crate::{ConnectionId, Person, PlayerId};

impl Room {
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

    /// Whether they could come in, as a member or else as the screen that they were.
    pub fn admit(&self, player: &str) -> Result<(), Refusal> {
        self.admit_member(player)
            .or_else(|no| self.roster.get(&screen_id(player)).map(drop).ok_or(no))
    }

    fn admit_member(&self, player: &str) -> Result<(), Refusal> {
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

    /// A returning member keeps their place, unless they ask to watch between matches.
    pub fn join(
        &mut self,
        connection: ConnectionId,
        mut person: Person,
        role: Role,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        match role {
            Role::Screen => {
                let screen = self.add_screen(&person.id, connection, cx.now)?;
                person = Person { plain: person.plain, ..screen };
            }
            Role::Player | Role::Spectator => self.admit_member(&person.id)?,
        }
        let id = person.id.clone();
        // The connection may have been here as a screen, or as the screen's player.
        let is_earlier =
            |it: &&mut Member| it.connection() == Some(connection) && it.person.id != id;
        if let Some(earlier) = self.roster.members.iter_mut().find(is_earlier) {
            earlier.presence = Presence::Away { since_ms: cx.now.ms };
        }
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
            if role == Role::Spectator && !self.is_playing() {
                self.tables.lobby.seating.stand(&id);
            }
        } else {
            if let Some(absent) = self.is_full().then(|| self.longest_absent()).flatten() {
                self.remove(&absent, LeftBy::Absent, None, cx);
            }
            let member = Member::new(person.clone(), Presence::Connected(connection));
            self.roster.news.push(member.notice(NoticeKind::Joined));
            self.roster.members.push(member);
            if role == Role::Player {
                self.tables.lobby.seating.ask_for_seat(&id);
            }
        }
        if role != Role::Screen {
            self.welcome_to_club(&person);
        }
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

    /// Their own, or else their screen's.
    pub fn any_connection_of(&self, player: &str) -> Option<ConnectionId> {
        self.connection_of(player).or_else(|| self.connection_of(&screen_id(player)))
    }

    /// `remover` is the member who put them out, if one did.
    pub(super) fn remove(
        &mut self,
        id: &str,
        by: LeftBy,
        remover: Option<&str>,
        cx: &mut Context,
    ) -> Option<Member> {
        let member = self.roster.remove(id)?;
        let kind = if by == LeftBy::Removed { NoticeKind::Removed } else { NoticeKind::Left };
        self.roster.news.extend(member.is_person().then(|| member.notice(kind)));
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
    pub(super) fn put_out(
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
}
