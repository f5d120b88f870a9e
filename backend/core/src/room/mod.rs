//! A room: the group, with its host, its chat, its settings and its tables.

mod admin;
mod announce;
mod bulletin;
mod chat;
mod club;
mod commands;
mod door;
mod event;
mod listing;
mod reports;
mod saved;
mod screens;

use std::any::Any;

use kickabout_event::FormatChoice;
use kickabout_game::{Game, Options, Reason};
use kickabout_netcode::Flags;
use kickabout_protocol::{MatchOver, Refusal, TableId, Teams};

use self::announce::{Announcer, Change};
use self::chat::Chat;
use self::club::AwakeClub;
use self::event::HostedEvent;
pub use self::saved::{PreparedRoom, Unrestorable, merge_in_saved_club};
use crate::effect::{Context, Now};
use crate::play::Match;
use crate::records::MatchKey;
use crate::roster::{Member, Roster};
use crate::table::{Capacity, LOBBY, Tables};
use crate::{ConnectionId, RoomCode};

const MAX_PEOPLE: usize = 128;
/// Enough for a full event of pairs.
const EVENT_TEAMS: u8 = 64;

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
            netcode: Flags::RESPONSIVE,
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

    /// Those that `START` would field.
    pub fn bots(&self) -> u32 {
        let members = self.roster.members.iter().filter(|member| member.is_bot()).count();
        (members + self.short_places()) as u32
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
        let (mut results, mut is_news) = (Vec::new(), false);
        for table in self.tables.iter_mut() {
            if let Some(running) = table.running.as_mut().filter(|it| is_due(it.deadline_ms())) {
                results.extend(running.wake(cx).map(|result| (table.id, result)));
                is_news |= running.review(now);
            }
        }
        if is_news || !results.is_empty() {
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
        for screen in self.roster.screens().filter_map(Member::connection) {
            cx.tell(screen, Refusal::everyone_left());
        }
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
        if !self.format.is_event() {
            return Capacity { seats, ..whole };
        }
        let size = self.shape().ok().map(|shape| shape.team_size).filter(|&size| size > 1);
        Capacity {
            seats,
            teams: size.map(|size| Teams { count: EVENT_TEAMS, size }),
            is_for_event: true,
        }
    }

    /// The caller must `publish` next.
    fn conclude(&mut self, table: TableId, result: MatchOver, cx: &mut Context) {
        let capacity = self.capacity();
        self.count_in_event(&result, cx.now);
        self.tables.get_mut(table).conclude(result, capacity, &mut self.roster, cx);
    }
}
