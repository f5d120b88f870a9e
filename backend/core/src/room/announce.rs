//! Tells the members how their room stands, as seen from the table where each of them is.

use bytes::Bytes;
use kickabout_protocol::{
    self as protocol, MatchStatus, Phase, RemovedPerson, RoomState, ServerMessage, TableId, encode,
};

use super::Room;
use crate::club::Club;
use crate::effect::{Context, Effect, Now};
use crate::roster::Member;
use crate::table::{Capacity, LOBBY, Table};
use crate::{ConnectionId, Person};

/// In a larger room, a `ROOM` to all for each who comes or drops would hold up the tick.
const MAX_UNPACED_MEMBERS: usize = 16;
const PACE_MS: f64 = 250.0;
/// In an event, beside what `EVENT` takes.
const EVENT_PACE_MS_A_MEMBER: f64 = 75.0;

/// What has changed, and for whom.
#[derive(Clone, Copy)]
pub(super) enum Change {
    /// With the member whose command it was, if any.
    Act(Option<ConnectionId>),
    /// With the member who has arrived, if any. Many may come at once.
    Presence(Option<ConnectionId>),
}

#[derive(Default)]
pub struct Announcer {
    next_ms: f64,
    /// Those who are at no match have yet to hear of a change to the members.
    is_owed: bool,
    /// In an event, what was last news: the lobby's `ROOM`, and by table its match and who is there.
    lobby: Option<Box<RoomState>>,
    matches: Vec<(TableId, MatchStatus, Vec<bool>)>,
}

impl Announcer {
    pub fn deadline_ms(&self) -> Option<f64> {
        self.is_owed.then_some(self.next_ms)
    }
}

impl Room {
    /// Follows every change to the members, the settings or a table.
    pub(super) fn publish(&mut self, change: Change, cx: &mut Context) {
        self.announce(change, cx);
        self.brief(None, cx);
    }

    /// Tells each match who sees it. `arrival` has just joined, perhaps on the same connection.
    pub(super) fn brief(&mut self, arrival: Option<ConnectionId>, cx: &mut Context) {
        self.tables.iter_mut().for_each(|table| table.brief(&self.roster, arrival, cx));
    }

    /// The caller must `brief` next.
    pub(super) fn announce(&mut self, change: Change, cx: &mut Context) {
        let arrival = if let Change::Presence(arrival) = change { arrival } else { None };
        self.roster.review(cx.now.ms);
        self.advance_event(cx);
        let capacity = self.capacity();
        self.tables.iter_mut().for_each(|table| table.settle(capacity, &mut self.roster, cx.now));
        // What led up to someone's arrival is no news to them.
        self.tell_news(arrival, cx);
        self.send_rooms(change, cx);
        self.tell_of_event(arrival, cx);
    }

    pub(super) fn tell_news(&mut self, except: Option<ConnectionId>, cx: &mut Context) {
        for notice in std::mem::take(&mut self.roster.news) {
            let readers = self.roster.connections().filter(|&it| Some(it) != except);
            cx.broadcast(readers, &ServerMessage::Notice(notice));
        }
    }

    fn send_rooms(&mut self, change: Change, cx: &mut Context) {
        let (in_event, members) = (self.running_event().is_some(), self.roster.members.len());
        let (Change::Act(cause) | Change::Presence(cause)) = change;
        let (to_all, changed_tables) = if in_event {
            (self.review_lobby(cx.now), self.review_matches(cx.now))
        } else {
            self.announcer.is_owed = true;
            (self.announcer.lobby.take().is_some() || matches!(change, Change::Act(_)), Vec::new())
        };
        let is_due = members <= MAX_UNPACED_MEMBERS || self.announcer.next_ms <= cx.now.ms;
        let to_lobby = to_all || (self.announcer.is_owed && is_due);
        if to_lobby {
            let gap_ms = if in_event { members as f64 * EVENT_PACE_MS_A_MEMBER } else { PACE_MS };
            (self.announcer.next_ms, self.announcer.is_owed) = (cx.now.ms + gap_ms, false);
        }
        self.unsaved |= to_lobby || in_event;
        for table in self.tables.iter() {
            let is_lobby = !in_event || table.running.is_none();
            let to_table = to_all || (to_lobby && is_lobby) || changed_tables.contains(&table.id);
            let is_told = |it: &&Member| to_table || it.has_moved || it.connection() == cause;
            let mut frame = None::<Bytes>;
            for to in self.roster.at(table.id).filter(is_told).filter_map(Member::connection) {
                let make = || encode(&ServerMessage::Room(self.describe(table.id, cx.now))).into();
                cx.effects.push(Effect::Send(to, frame.get_or_insert_with(make).clone()));
            }
        }
        self.roster.members.iter_mut().for_each(|member| member.has_moved = false);
    }

    /// Notes a change to the members, and gives whether there is one that even players must know.
    fn review_lobby(&mut self, now: Now) -> bool {
        let mut lobby = self.describe(LOBBY, now);
        lobby.members.iter_mut().for_each(|member| member.wins = 0);
        let settings =
            |it: &RoomState| (it.host.clone(), it.club.clone(), it.locked, it.open, it.netcode);
        let last = self.announcer.lobby.take();
        self.announcer.is_owed |= last.as_deref() != Some(&lobby);
        let is_pressing = last.is_none_or(|last| settings(&last) != settings(&lobby));
        self.announcer.lobby = Some(Box::new(lobby));
        is_pressing
    }

    /// The tables whose match has begun, changed or ended.
    fn review_matches(&mut self, now: Now) -> Vec<TableId> {
        let gist = |table: &Table| {
            let status = MatchStatus { forfeit_in_ms: None, ..table.running.as_ref()?.status(now) };
            let absent = table.seating.seated(&self.roster).map(|(_, it)| it.presence.is_absent());
            Some((table.id, status, absent.collect()))
        };
        let current: Vec<_> = self.tables.iter().filter_map(gist).collect();
        let last = std::mem::replace(&mut self.announcer.matches, current);
        let current = &self.announcer.matches;
        let (new, old) = (current.iter().filter(|it| !last.contains(it)), last.iter());
        new.chain(old.filter(|it| !current.contains(it))).map(|(id, ..)| *id).collect()
    }

    pub fn describe(&self, table: TableId, now: Now) -> RoomState {
        let (seats, table) = (self.game.seats(&self.options), self.tables.get(table));
        let member = |member: &Member| {
            let seat = table.seating.seat_of(&member.person.id);
            let pick = table.seating.picks.get(&member.person.id).copied();
            protocol::Member {
                player: member.person.id.clone(),
                name: member.person.name.clone(),
                seat,
                team: seat.and_then(|seat| table.seating.team_of(seat)).or(pick),
                picked: pick.is_some(),
                bot: member.is_bot(),
                program: member.person.program,
                connected: !member.presence.is_absent(),
                gone: member.presence.is_gone(),
                level: member.level(),
                wins: member.wins,
            }
        };
        let removed = |Person { id, name, .. }| RemovedPerson { player: id, name };
        let queue = self.tables.lobby.seating.queue.iter();
        let screens = self.roster.screens().filter(|screen| screen.connection().is_some());
        let capacity = if table.id == LOBBY {
            self.capacity()
        } else {
            Capacity::of(self.game, &self.options)
        };
        RoomState {
            room: self.code.to_string(),
            game: self.game.id().into(),
            phase: if table.running.is_some() { Phase::Playing } else { Phase::Lobby },
            host: self.roster.host.clone(),
            options: self.options.clone(),
            netcode: self.netcode,
            members: self.roster.members.iter().filter(|it| !it.is_screen()).map(member).collect(),
            min_seats: *seats.start(),
            max_seats: *seats.end(),
            queue: queue.filter(|id| table.seating.seat_of(id).is_none()).cloned().collect(),
            locked: self.locked,
            removed: self.roster.barred.iter().cloned().map(removed).collect(),
            current_match: table.running.as_ref().map(|running| running.status(now)),
            format: self.format.settings(seats),
            event: self.running_event().map(|hosted| hosted.id.clone()),
            table: table.id,
            open: self.open,
            club: self.club().map(Club::state),
            teams: capacity.teams,
            screens: screens.map(|screen| screen.person.id.clone()).collect(),
        }
    }
}
