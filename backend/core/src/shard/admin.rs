//! What an admin can do to live rooms and players.

use std::collections::HashSet;

use kickabout_protocol::{LiveRoom, Notice, NoticeKind, Refusal, ServerMessage};
use serde::{Deserialize, Serialize};

use super::Shard;
use crate::effect::{Context, Now};
use crate::identity::ERASED_NAME;
use crate::room::Room;
use crate::{PlayerId, RoomCode};

const ANNOUNCED_FOR_MS: f64 = 600_000.0;

/// Pods of adjacent releases send one another these.
#[derive(Clone, Serialize, Deserialize)]
pub enum AdminAct {
    CloseRoom(RoomCode),
    Remove(RoomCode, PlayerId),
    Ban(PlayerId),
    Unban(PlayerId),
    Announce(String),
    Erase(PlayerId),
    DeleteClub(RoomCode),
    /// The first has become the same player as the second.
    Merge(PlayerId, PlayerId),
}

impl AdminAct {
    /// The one room that it concerns. Otherwise every shard must hear of it.
    pub fn room(&self) -> Option<RoomCode> {
        match *self {
            AdminAct::CloseRoom(code) | AdminAct::DeleteClub(code) | AdminAct::Remove(code, _) => {
                Some(code)
            }
            _ => None,
        }
    }
}

impl Shard {
    pub fn list_rooms(&self, now: Now) -> Vec<LiveRoom> {
        self.rooms.iter().map(|room| room.overview(now)).collect()
    }

    /// For the home page, which has no connection.
    pub(super) fn recent_announcement(&self, now: Now) -> Option<String> {
        let (text, made_ms) = self.announcement.as_ref()?;
        (now.ms - made_ms < ANNOUNCED_FOR_MS).then(|| text.clone())
    }

    pub(super) fn set_bans(&mut self, banned: HashSet<PlayerId>, cx: &mut Context) {
        self.banned.retain(|player| banned.contains(player));
        for player in &banned - &self.banned {
            self.ban(player, cx);
        }
    }

    fn ban(&mut self, player: PlayerId, cx: &mut Context) {
        for (&id, connection) in &mut self.connections {
            if connection.person.take_if(|person| person.id == player).is_some() {
                cx.tell(id, Refusal::banned());
            }
        }
        self.rooms.update_all(cx, |room, cx| room.expel_banned(&player, cx));
        self.banned.insert(player);
    }

    fn tell_all(&self, message: &ServerMessage, cx: &mut Context) {
        let greeted = self.connections.iter().filter(|(_, known)| known.person.is_some());
        cx.broadcast(greeted.map(|(&id, _)| id), message);
    }

    pub fn administer(&mut self, act: AdminAct, cx: &mut Context) -> Result<(), Refusal> {
        match act {
            AdminAct::CloseRoom(code) => {
                self.rooms.update(code, cx, Room::shut).ok_or_else(Refusal::unknown_room)?
            }
            AdminAct::Remove(code, player) => {
                let in_force = self.rooms.in_force.clone();
                let expelled =
                    self.rooms.update(code, cx, |room, cx| room.expel(&player, &in_force, cx));
                expelled.ok_or_else(Refusal::unknown_room)??
            }
            AdminAct::DeleteClub(code) => _ = self.rooms.update(code, cx, Room::delete_club),
            AdminAct::Merge(old, new) => {
                self.rooms.update_all(cx, |room, cx| room.merge_players(&old, &new, cx));
                if self.banned.contains(&old) {
                    self.ban(new, cx);
                }
            }
            AdminAct::Ban(player) => self.ban(player, cx),
            AdminAct::Unban(player) => _ = self.banned.remove(&player),
            AdminAct::Announce(text) => {
                self.announcement = Some((text.clone(), cx.now.ms));
                self.tell_all(&ServerMessage::Announcement { text }, cx);
            }
            AdminAct::Erase(player) => {
                // It may name them.
                self.announcement = None;
                let people =
                    self.connections.values_mut().filter_map(|known| known.person.as_mut());
                people
                    .filter(|person| person.id == player)
                    .for_each(|person| person.name = ERASED_NAME.into());
                self.rooms.update_all(cx, |room, cx| room.erase(&player, cx));
                // A page may hold more of them than its room remembers.
                let notice = Notice { kind: NoticeKind::Erased, player: Some(player), name: None };
                self.tell_all(&ServerMessage::Notice(notice), cx);
            }
        }
        Ok(())
    }
}
