//! A room as it is stored, so that it outlives the process. Later versions must read this format:
//! give each new field a default.

use kickabout_games::{Game, Level, Options, Seat, Seed};
use kickabout_netcode::Flags;
use kickabout_protocol::{MatchOver, MatchPlayer};
use serde::{Deserialize, Serialize};

use super::chat::Chat;
use super::roster::{Member, Presence, Roster};
use super::running::RunningMatch;
use super::{Person, Room, RoomCode};
use crate::effect::Context;
use crate::identity::PlayerId;
use crate::store::{NetcodeFigures, RoomChange, StoredRoom};

/// A crash may lose lines that clients have seen, and their ids must not be given out again.
const CHAT_IDS_SKIPPED_AFTER_A_CRASH: u64 = 100_000;

#[derive(Serialize, Deserialize)]
struct SavedRoom {
    game: Game,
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
    bot: Option<Level>,
    wins: u32,
    missed_result: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedPlay {
    Running(SavedMatch),
    /// The result is stored together with this, but may not have been announced.
    Ended(MatchOver),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedMatch {
    pub id: String,
    pub rules_version: u16,
    pub seed: Seed,
    pub started_at: i64,
    pub players: Vec<MatchPlayer>,
    pub figures: NetcodeFigures,
}

impl Room {
    /// Call after each event. It does nothing unless the room has changed.
    pub fn save_changes(&mut self, cx: &mut Context) {
        let ended = self.running.as_ref().is_some_and(|running| running.result().is_some());
        let newly_ended = std::mem::replace(&mut self.saved_as_ended, ended) != ended;
        if std::mem::take(&mut self.unsaved) || newly_ended {
            self.save(false, cx);
        }
    }

    /// Saves all of it, for a server that is stopping.
    pub fn suspend(&mut self, cx: &mut Context) {
        if let Some(running) = &mut self.running {
            running.flush(cx);
        }
        self.save(true, cx);
    }

    fn save(&self, suspended: bool, cx: &mut Context) {
        let member = |member: &Member| SavedMember {
            id: member.person.id.clone(),
            name: member.person.name.clone(),
            seat: member.seat,
            bot: member.level(),
            wins: member.wins,
            missed_result: member.missed_result,
        };
        let saved = SavedRoom {
            game: self.game,
            options: self.options.clone(),
            netcode: self.netcode,
            members: self.roster.members.iter().map(member).collect(),
            queue: self.roster.queue.clone(),
            host: self.roster.host.clone(),
            locked: self.locked,
            last_chat_id: self.chat.last_id(),
            last_result: self.last_result.clone(),
            play: self.running.as_ref().map(RunningMatch::saved),
            suspended,
        };
        match serde_json::to_string(&saved) {
            Ok(state) => cx.save(self.code, RoomChange::State(state)),
            Err(error) => tracing::error!(%error, room = %self.code, "a room cannot be saved"),
        }
    }

    /// Every person is away from now, until they reconnect.
    pub fn restore(
        code: RoomCode,
        stored: StoredRoom,
        idle_ms: f64,
        cx: &mut Context,
    ) -> serde_json::Result<Room> {
        let saved: SavedRoom = serde_json::from_str(&stored.state)?;
        let away = Presence::Away { since_ms: cx.now.ms };
        let member = |SavedMember { id, name, seat, bot, wins, missed_result }| Member {
            seat,
            wins,
            missed_result,
            ..Member::new(Person { id, name }, bot.map_or(away, Presence::Bot))
        };
        let members = saved.members.into_iter().map(member).collect();
        let last_chat_id = stored.chat.last().map_or(0, |line| line.id).max(saved.last_chat_id);
        let skipped = if saved.suspended { 0 } else { CHAT_IDS_SKIPPED_AFTER_A_CRASH };
        let mut room = Room {
            options: saved.options,
            netcode: saved.netcode,
            roster: Roster { members, queue: saved.queue, host: saved.host },
            locked: saved.locked,
            chat: Chat::restore(stored.chat, last_chat_id + skipped),
            last_result: saved.last_result,
            ..Room::new(code, saved.game, idle_ms)
        };
        match saved.play {
            Some(SavedPlay::Running(running)) => {
                let (log, steps) = stored.logs.get(&running.id).cloned().unwrap_or_default();
                room.running = room.replay(&running, &log, steps, cx);
                if room.running.is_none()
                    && let Some(result) = room.abandon_unplayed(running, cx)
                {
                    room.conclude(result, cx);
                }
            }
            Some(SavedPlay::Ended(result)) => {
                room.conclude(MatchOver { stored: true, ..result }, cx)
            }
            None => {}
        }
        room.publish(cx);
        Ok(room)
    }
}
