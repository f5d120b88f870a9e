//! A room as it is stored, so that it outlives the process. Later versions must read this format:
//! give each new field a default, and see `abilities` for the versions before.

use anyhow::{Context as _, Result};
use kickabout_game::{Level, Options, Registry, Seat, Team};
use kickabout_netcode::Flags;
use kickabout_protocol::MatchOver;
use serde::{Deserialize, Serialize};

use super::Room;
use super::chat::Chat;
use crate::abilities::Abilities;
use crate::effect::Context;
use crate::play::{Interrupted, Match, SavedPlay};
use crate::records::{RoomChange, SavedState, StoredRoom};
use crate::roster::{Member, Presence, Roster};
use crate::table::Occupant;
use crate::{Person, PlayerId, RoomCode};

/// A crash may lose lines that clients have seen, and their ids must not be given out again.
const CHAT_IDS_SKIPPED_AFTER_A_CRASH: u64 = 100_000;

#[derive(Serialize, Deserialize)]
struct SavedRoom {
    game: String,
    options: Options,
    netcode: Flags,
    members: Vec<SavedMember>,
    queue: Vec<PlayerId>,
    host: PlayerId,
    locked: bool,
    last_chat_id: u64,
    last_result: Option<MatchOver>,
    play: Option<SavedPlay>,
    /// Whether the server saved it on stopping, so that nothing is missing.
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

impl Room {
    /// Call after each event. It does nothing unless the room has changed.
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
        needs
    }

    /// Every person is away from now, until they reconnect.
    pub fn restore(
        code: RoomCode,
        stored: StoredRoom,
        (games, idle_ms): (&Registry, f64),
        cx: &mut Context,
    ) -> Result<Room> {
        let saved: SavedRoom = serde_json::from_str(&stored.state)?;
        let game = games.find(&saved.game).context("its game is unknown")?;
        let last_chat_id = stored.chat.last().map_or(0, |line| line.id).max(saved.last_chat_id);
        let skipped = if saved.suspended { 0 } else { CHAT_IDS_SKIPPED_AFTER_A_CRASH };
        let mut room = Room {
            options: saved.options.carried_over(game.info().options),
            netcode: saved.netcode,
            roster: Roster { members: Vec::new(), host: saved.host },
            locked: saved.locked,
            chat: Chat::restore(stored.chat, last_chat_id + skipped),
            ..Room::new(code, game, idle_ms)
        };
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
                let (log, steps) = stored.logs.get(&running.id).cloned().unwrap_or_default();
                let interrupted =
                    Interrupted { saved: running, room: code, game, options: &saved.options };
                if let Some(running) = interrupted.resume(&log, steps, cx.now) {
                    (room.game, room.options) = (running.terms.game, saved.options);
                    room.table.running = Some(running);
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
        Ok(room)
    }
}
