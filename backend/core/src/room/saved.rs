//! A room as it is stored, so that it outlives the process. Later versions must read this format:
//! give each new field a default, and see `abilities` for the versions before.

use kickabout_game::{Game, Level, Options, Registry, Seat, Team};
use kickabout_netcode::Flags;
use kickabout_protocol::{ChatLine, MatchOver};
use serde::{Deserialize, Serialize};

use super::Room;
use super::chat::Chat;
use crate::abilities::Abilities;
use crate::effect::Context;
use crate::play::{Interrupted, Match, SavedPlay};
use crate::records::{RoomChange, SavedState, StoredRoom};
use crate::roster::{Member, Presence};
use crate::table::Occupant;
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
    host: PlayerId,
    locked: bool,
    /// Ids and names.
    #[serde(default)]
    barred: Vec<(PlayerId, String)>,
    last_chat_id: u64,
    last_result: Option<MatchOver>,
    play: Option<SavedPlay>,
    /// Whether the server saved it on stopping. Only release 1 reads it.
    suspended: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedMember {
    id: PlayerId,
    name: String,
    seat: Option<Seat>,
    team: Option<Team>,
    bot: Option<Level>,
    wins: u32,
    missed_result: bool,
}

/// A saved room that has been read, with its match played up to where it stopped.
pub struct PreparedRoom {
    code: RoomCode,
    game: Game,
    saved: SavedRoom,
    chat: Vec<ChatLine>,
    /// `None` also if the log cannot be played.
    resumed: Option<Match>,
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
        let saved: SavedRoom = serde_json::from_str(&stored.state).map_err(|error| {
            Unrestorable::Damaged(format!("{:?} at column {}", error.classify(), error.column()))
        })?;
        let game = games.find(&saved.game).ok_or(Unrestorable::UnknownGame)?;
        let resumed = match &saved.play {
            Some(SavedPlay::Running(running)) => {
                let (log, steps) =
                    stored.logs.get(&running.id).map_or((&[][..], 0), |it| (&it.0, it.1));
                let (saved, options) = (running.clone(), &saved.options);
                Interrupted { saved, room: code, game, options }.resume(log, steps)
            }
            _ => None,
        };
        Ok(PreparedRoom { code, game, saved, chat: stored.chat, resumed })
    }

    pub fn code(&self) -> RoomCode {
        self.code
    }
}

impl Room {
    /// Call after each trigger. It does nothing unless the room has changed.
    pub fn save_changes(&mut self, cx: &mut Context) {
        let ended = self.table.running.as_ref().is_some_and(|running| running.result().is_some());
        let newly_ended = std::mem::replace(&mut self.saved_as_ended, ended) != ended;
        if std::mem::take(&mut self.unsaved) || newly_ended {
            self.save(false, cx);
        }
    }

    /// Saves all of it, for a server that is stopping.
    pub fn suspend(&mut self, cx: &mut Context) {
        if let Some(running) = &mut self.table.running {
            running.flush(cx);
        }
        self.save(true, cx);
    }

    fn save(&self, suspended: bool, cx: &mut Context) {
        let seating = &self.table.seating;
        let member = |member: &Member| {
            let seat = seating.seat_of(&member.person.id);
            SavedMember {
                id: member.person.id.clone(),
                name: member.person.name.clone(),
                seat,
                team: seat.and_then(|seat| seating.team_of(seat)),
                bot: member.level(),
                wins: member.wins,
                missed_result: member.missed_result,
            }
        };
        let saved = SavedRoom {
            game: self.game.id().into(),
            options: self.options.clone(),
            netcode: self.netcode,
            members: self.roster.members.iter().map(member).collect(),
            queue: seating.queue.clone(),
            host: self.roster.host.clone(),
            locked: self.locked,
            barred: self.roster.barred.iter().cloned().map(|it| (it.id, it.name)).collect(),
            last_chat_id: self.chat.last_id(),
            last_result: self.table.last_result.clone(),
            play: self.table.running.as_ref().map(Match::saved),
            suspended,
        };
        match serde_json::to_string(&saved) {
            Ok(json) => {
                cx.save(self.code, RoomChange::State(SavedState { json, needs: self.needs() }))
            }
            Err(error) => tracing::error!(%error, room = %self.code, "a room cannot be saved"),
        }
    }

    fn needs(&self) -> Abilities {
        let mut needs = Abilities::default();
        needs.add_game(self.game);
        self.table.running.iter().for_each(|running| needs.add_judging(running.terms.judging));
        if !self.roster.barred.is_empty() {
            needs.add_barring();
        }
        needs
    }

    /// Every person is away from now, until they reconnect.
    pub fn restore(prepared: PreparedRoom, idle_ms: f64, cx: &mut Context) -> Room {
        let PreparedRoom { code, game, saved, chat, resumed } = prepared;
        // Clients may have seen lines that were never stored, even through several crashes in a row.
        let last_chat_id = chat.last().map_or(0, |line| line.id).max(saved.last_chat_id);
        let past_all_seen =
            last_chat_id.saturating_add(CHAT_IDS_SKIPPED).max(cx.now.utc_ms.unsigned_abs());
        let mut room = Room {
            options: saved.options.carried_over(game.info().options),
            netcode: saved.netcode,
            locked: saved.locked,
            chat: Chat::restore(chat, past_all_seen),
            ..Room::new(code, game, idle_ms)
        };
        room.roster.host = saved.host;
        room.roster.barred.extend(saved.barred.into_iter().map(|(id, name)| Person { id, name }));
        (room.table.seating.queue, room.table.last_result) = (saved.queue, saved.last_result);
        for SavedMember { id, name, seat, team, bot, wins, missed_result } in saved.members {
            let occupant = Occupant { player: id.clone(), team };
            room.table.seating.seats.extend(seat.map(|seat| (seat, occupant)));
            let presence = bot.map_or(Presence::Away { since_ms: cx.now.ms }, Presence::Bot);
            let member = Member::new(Person { id, name }, presence);
            room.roster.members.push(Member { wins, missed_result, ..member });
        }
        match saved.play {
            Some(SavedPlay::Running(running)) => {
                let interrupted =
                    Interrupted { saved: running, room: code, game, options: &saved.options };
                if let Some(running) = resumed {
                    (room.game, room.options) = (running.terms.game, saved.options);
                    room.table.running = Some(running.taken_up(cx.now));
                } else if let Some(result) = interrupted.abandon_unplayed(cx) {
                    room.conclude(result, cx);
                }
            }
            Some(SavedPlay::Ended(result)) => {
                room.conclude(MatchOver { stored: true, ..result }, cx)
            }
            None => {}
        }
        if !room.is_playing() && !room.table.seating.fits(room.capacity()) {
            room.table.seating.fit(room.capacity(), &mut room.roster);
        }
        room.publish(cx);
        room
    }
}
