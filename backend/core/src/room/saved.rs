//! A room as it is stored, so that it outlives the process. Later versions must read this format:
//! give each new field a default, and see `abilities` for the versions before.

use std::collections::{BTreeMap, VecDeque};

use kickabout_event::{Event, FormatChoice, Millis};
use kickabout_game::{Game, Judging, Level, Options, Registry, Seat, Team};
use kickabout_netcode::Flags;
use kickabout_protocol::{ChatLine, MatchOver, TableId};
use serde::{Deserialize, Serialize};

use super::chat::Chat;
use super::club::AwakeClub;
use super::event::HostedEvent;
use super::{Change, Room};
use crate::abilities::{Abilities, Feature};
use crate::club::Club;
use crate::effect::{Context, Now};
use crate::play::{Interrupted, Match, SavedPlay};
use crate::records::{ClubRecord, RoomChange, SavedState, StoredRoom};
use crate::roster::{Member, Presence};
use crate::table::{LOBBY, Occupant, Table};
use crate::{Person, PlayerId, RoomCode};

/// In case the wall clock, which chat ids jump to at a restore, has been set back.
const CHAT_IDS_SKIPPED: u64 = 100_000;

#[derive(Serialize, Deserialize)]
struct SavedRoom {
    game: String,
    options: Options,
    netcode: Flags,
    members: Vec<SavedMember>,
    queue: Vec<PlayerId>,
    #[serde(default)]
    picks: BTreeMap<PlayerId, Team>,
    host: PlayerId,
    locked: bool,
    #[serde(default)]
    open: bool,
    #[serde(default)]
    barred: VecDeque<Person>,
    #[serde(default)]
    club: Option<Club>,
    #[serde(default)]
    last_place: i64,
    last_chat_id: u64,
    #[serde(default)]
    format: FormatChoice,
    #[serde(default)]
    event: Option<SavedEvent>,
    #[serde(default)]
    last_table: TableId,
    /// Those of an event. The lobby's is in the next two fields.
    #[serde(default)]
    tables: Vec<SavedTable>,
    last_result: Option<MatchOver>,
    play: Option<SavedPlay>,
    /// Whether the server saved it on stopping. Only release 1 reads it.
    suspended: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedEvent {
    id: String,
    event: Event,
    game: String,
    /// Of the room's game, which only a running event is bound to.
    rules_version: u16,
    judging_version: u16,
    started_at: i64,
    elapsed: Millis,
}

#[derive(Serialize, Deserialize)]
struct SavedTable {
    id: TableId,
    last_result: Option<MatchOver>,
    play: Option<SavedPlay>,
}

impl SavedTable {
    fn of(table: &Table) -> SavedTable {
        let play = table.running.as_ref().map(Match::saved);
        SavedTable { id: table.id, last_result: table.last_result.clone(), play }
    }
}

#[derive(Serialize, Deserialize)]
struct SavedMember {
    id: PlayerId,
    name: String,
    #[serde(default)]
    table: TableId,
    seat: Option<Seat>,
    team: Option<Team>,
    bot: Option<Level>,
    #[serde(default)]
    program: bool,
    wins: u32,
    missed_result: bool,
}

/// A saved room that has been read, with its matches played up to where they stopped.
pub struct PreparedRoom {
    code: RoomCode,
    game: Game,
    saved: SavedRoom,
    chat: Vec<ChatLine>,
    /// One whose log cannot be played is missing.
    resumed: BTreeMap<TableId, Match>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unrestorable {
    Damaged(String),
    /// A server that has the game can still restore it.
    UnknownGame,
}

impl PreparedRoom {
    /// A long match takes seconds to play again, so this must not run on a shard's thread.
    pub fn new(
        code: RoomCode,
        stored: StoredRoom,
        games: &Registry,
    ) -> Result<PreparedRoom, Unrestorable> {
        let mut saved: SavedRoom = serde_json::from_str(&stored.state).map_err(|error| {
            Unrestorable::Damaged(format!("{:?} at column {}", error.classify(), error.column()))
        })?;
        // A club outlasts the game that it last played.
        let is_idle_club = saved.club.is_some() && saved.play.is_none() && saved.event.is_none();
        let game = games.find(&saved.game).or(games.iter().next().filter(|_| is_idle_club));
        let mut game = game.ok_or(Unrestorable::UnknownGame)?;
        if game.id() != saved.game {
            (saved.options, saved.format) = Default::default();
        }
        if let Some(running) = saved.event.as_ref().filter(|it| !it.event.is_over()) {
            game = game.version(running.rules_version).ok_or(Unrestorable::UnknownGame)?;
        }
        let (last_result, play) = (saved.last_result.take(), saved.play.take());
        saved.tables.push(SavedTable { id: LOBBY, last_result, play });
        let resume = |table: &SavedTable| {
            let Some(SavedPlay::Running(running)) = &table.play else { return None };
            let log = stored.logs.get(&running.id).cloned().unwrap_or_default();
            let (saved, options) = (running.clone(), &saved.options);
            Some((table.id, Interrupted { saved, room: code, game, options }.resume(log)?))
        };
        let resumed = saved.tables.iter().filter_map(resume).collect();
        Ok(PreparedRoom { code, game, saved, chat: stored.chat, resumed })
    }

    pub fn code(&self) -> RoomCode {
        self.code
    }
}

impl Room {
    /// Call after each trigger. It does nothing unless the room has changed.
    pub fn save_changes(&mut self, cx: &mut Context) {
        let ended = self.tables.matches().filter_map(Match::result).count();
        let newly_ended = std::mem::replace(&mut self.saved_as_ended, ended) != ended;
        if std::mem::take(&mut self.unsaved) || newly_ended {
            self.save(false, cx);
        }
    }

    /// Saves all of it, for a server that is stopping.
    pub fn suspend(&mut self, cx: &mut Context) {
        self.tables.matches_mut().for_each(|running| running.flush(cx));
        self.save(true, cx);
    }

    fn save(&mut self, suspended: bool, cx: &mut Context) {
        self.store_club(false, cx);
        self.store_event(cx);
        let event = |hosted: &HostedEvent| SavedEvent {
            id: hosted.id.clone(),
            event: hosted.event.clone(),
            game: hosted.game.clone(),
            rules_version: self.game.rules_version(),
            judging_version: hosted.judging.version(),
            started_at: hosted.started_at,
            elapsed: hosted.elapsed(cx.now),
        };
        let SavedTable { last_result, play, .. } = SavedTable::of(&self.tables.lobby);
        let member = |member: &Member| {
            let seating = &self.tables.get(member.table).seating;
            let seat = seating.seat_of(&member.person.id);
            SavedMember {
                id: member.person.id.clone(),
                name: member.person.name.clone(),
                table: member.table,
                seat,
                team: seat.and_then(|seat| seating.team_of(seat)),
                bot: member.level(),
                program: member.person.program,
                wins: member.wins,
                missed_result: member.missed_result,
            }
        };
        let saved = SavedRoom {
            members: self.roster.members.iter().map(member).collect(),
            queue: self.tables.lobby.seating.queue.clone(),
            picks: self.tables.lobby.seating.picks.clone(),
            host: self.roster.host.clone(),
            last_place: self.club.as_ref().map_or(0, |awake| awake.last_place),
            last_chat_id: self.chat.last_id(),
            event: self.event.as_deref().map(event),
            last_table: self.tables.last_id,
            tables: self.tables.iter().filter(|it| it.id != LOBBY).map(SavedTable::of).collect(),
            last_result,
            play,
            suspended,
            ..self.lasting()
        };
        match serde_json::to_string(&saved) {
            Ok(json) => {
                cx.save(self.code, RoomChange::State(SavedState { json, needs: self.needs() }))
            }
            Err(error) => tracing::error!(%error, room = %self.code, "a room cannot be saved"),
        }
    }

    /// What a club keeps from one evening to the next.
    fn lasting(&self) -> SavedRoom {
        SavedRoom {
            game: self.game.id().into(),
            options: self.options.clone(),
            netcode: self.netcode,
            locked: self.locked,
            open: self.open,
            barred: self.roster.barred.clone(),
            club: self.club().cloned(),
            format: self.format,
            members: Vec::new(),
            queue: Vec::new(),
            picks: BTreeMap::new(),
            host: PlayerId::new(),
            last_place: 0,
            last_chat_id: 0,
            event: None,
            last_table: LOBBY,
            tables: Vec::new(),
            last_result: None,
            play: None,
            suspended: false,
        }
    }

    pub(super) fn sleeping_state(&self) -> Option<String> {
        serde_json::to_string(&self.lasting()).ok()
    }

    fn needs(&self) -> Abilities {
        let mut needs = Abilities::default();
        needs.add_game(self.game);
        self.tables.matches().for_each(|running| needs.add_judging(running.terms.judging));
        self.running_event().iter().for_each(|hosted| needs.add_judging(hosted.judging));
        if !self.roster.barred.is_empty() {
            needs.add_feature(Feature::Barring);
        }
        if self.open || self.format.is_event() || self.event.is_some() {
            needs.add_feature(Feature::Events);
        }
        if self.club.is_some() {
            needs.add_feature(Feature::Clubs);
        }
        if self.game.teams(&self.options) > 0 {
            needs.add_feature(Feature::Teams);
        }
        if self.roster.people().any(|it| it.person.program || it.person.plain) {
            needs.add_feature(Feature::Programs);
        }
        needs
    }

    /// Every person is away from now, until they reconnect.
    pub fn restore(prepared: PreparedRoom, idle_ms: f64, cx: &mut Context) -> Room {
        let PreparedRoom { code, game, saved, chat, mut resumed } = prepared;
        // Clients may have seen lines that were never stored, even through several crashes in a row.
        let last_chat_id = chat.last().map_or(0, |line| line.id).max(saved.last_chat_id);
        let past_all_seen =
            last_chat_id.saturating_add(CHAT_IDS_SKIPPED).max(cx.now.utc_ms.unsigned_abs());
        let mut room = Room {
            options: saved.options.carried_over(&game.options()),
            netcode: saved.netcode,
            locked: saved.locked,
            open: saved.open,
            club: saved.club.map(|club| AwakeClub::new(club, saved.last_place)),
            chat: Chat::restore(chat, past_all_seen),
            format: saved.format,
            event: saved.event.map(|event| Box::new(event.taken_up(cx.now))),
            ..Room::new(code, game, idle_ms)
        };
        (room.roster.host, room.roster.barred) = (saved.host, saved.barred);
        if saved.members.is_empty() {
            room.await_waker(cx.now);
        }
        (room.tables.lobby.seating.queue, room.tables.last_id) = (saved.queue, saved.last_table);
        room.tables.lobby.seating.picks = saved.picks;
        saved.tables.iter().filter(|it| it.id != LOBBY).for_each(|it| _ = room.tables.add(it.id));
        for member in saved.members {
            let SavedMember { id, name, table, seat, team, bot, program, wins, missed_result } =
                member;
            let (table, occupant) =
                (room.tables.get_mut(table), Occupant { player: id.clone(), team });
            table.seating.seats.extend(seat.map(|seat| (seat, occupant)));
            let presence = bot.map_or(Presence::Away { since_ms: cx.now.ms }, Presence::Bot);
            let member = Member::new(Person { program, ..Person::new(id, name) }, presence);
            room.roster.members.push(Member { table: table.id, wins, missed_result, ..member });
        }
        for SavedTable { id, last_result, play } in saved.tables {
            room.tables.get_mut(id).last_result = last_result;
            let result = match (play, resumed.remove(&id)) {
                (_, Some(running)) => {
                    (room.game, room.options) = (running.terms.game, saved.options.clone());
                    room.tables.get_mut(id).running = Some(running.taken_up(cx.now));
                    None
                }
                (Some(SavedPlay::Running(running)), None) => {
                    let options = &saved.options;
                    Interrupted { saved: running, room: code, game, options }.abandon_unplayed(cx)
                }
                (Some(SavedPlay::Ended(result)), None) => {
                    Some(MatchOver { stored: true, ..result })
                }
                (None, None) => None,
            };
            result.into_iter().for_each(|result| room.conclude(id, result, cx));
        }
        if !room.is_playing() && !room.tables.lobby.seating.fits(room.capacity()) {
            room.fit_seats();
        }
        room.publish(Change::Act(None), cx);
        room
    }
}

/// `old` has become the same player as `new`. A bar on either holds for both, but not for an owner.
/// Gives whether anything changed.
pub(super) fn merge(
    mut club: Option<&mut Club>,
    barred: &mut VecDeque<Person>,
    old: &str,
    new: &str,
) -> bool {
    let belonged = club.as_mut().is_some_and(|club| club.merge(old, new));
    let bar = barred.iter().find(|it| it.id == old || it.id == new).cloned();
    let was_barred = barred.iter().any(|person| person.id == old);
    if let Some(bar) = bar {
        barred.retain(|person| person.id != new);
        if !club.as_ref().is_some_and(|club| club.is_owner(new)) {
            club.map(|club| club.dismiss(new));
            barred.push_back(Person { id: new.into(), ..bar });
        }
    }
    belonged || was_barred
}

/// The same, for a club in the database. `None` if its state is damaged.
pub fn merge_in_saved_club(state: &str, old: &str, new: &str, used_at: i64) -> Option<ClubRecord> {
    let mut saved: SavedRoom = serde_json::from_str(state).ok()?;
    merge(saved.club.as_mut(), &mut saved.barred, old, new);
    let state = serde_json::to_string(&saved).ok()?;
    Some(ClubRecord { club: saved.club?, barred: saved.barred.into(), state, used_at })
}

impl SavedEvent {
    /// An arena's clock has run on meanwhile, since its players know when it ends.
    fn taken_up(self, now: Now) -> HostedEvent {
        let elapsed = self.elapsed.max(now.utc_ms.saturating_sub(self.started_at));
        HostedEvent {
            id: self.id,
            event: self.event,
            game: self.game,
            judging: Judging::of_version(self.judging_version).unwrap_or(Judging::V2),
            started_at: self.started_at,
            origin_ms: now.ms as Millis - elapsed,
            bulletin: Default::default(),
            last_stored: None,
        }
    }
}
