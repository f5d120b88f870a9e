//! Quick play. Every shard bids for the visitor, and the best one then picks a room or makes it in
//! one step. Equal bids go to the first, so visitors who come at once meet there.

use kickabout_game::Game;
use kickabout_protocol::{OpenRooms, Refusal};

use super::Shard;
use crate::RoomCode;
use crate::abilities::Feature;
use crate::effect::Now;
use crate::joining::{Bid, Need};
use crate::room::Room;

pub const MAX_LISTED_ROOMS: usize = 100;

impl Shard {
    pub(super) fn require_quick_play(&self) -> Result<(), Refusal> {
        self.settings.quick_play.then_some(()).ok_or_else(Refusal::quick_play_off)?;
        self.rooms.in_force.require(Feature::Events)
    }

    /// A room may have been opened before the operator turned quick play off.
    fn open(&self) -> impl Iterator<Item = (RoomCode, &Room)> {
        self.rooms.open().filter(|_| self.settings.quick_play)
    }

    pub(super) fn neediest_room(&self, game: &str, player: &str) -> Option<(Need, RoomCode)> {
        let of_game = self.open().filter(|(_, room)| room.game().id() == game);
        of_game.filter_map(|(code, room)| Some((room.need_of(player)?, code))).max()
    }

    pub fn bid(&self, game: &str, player: &str) -> Bid {
        let has_space = self.rooms.len() < self.settings.max_rooms && self.load.has_time();
        Bid { need: self.neediest_room(game, player).map(|(need, _)| need), has_space }
    }

    pub(super) fn would_play(&self, game: Game, player: &str) -> bool {
        self.neediest_room(game.id(), player).is_some()
    }

    /// Those with a free seat first.
    pub fn open_rooms(&self, now: Now) -> OpenRooms {
        let mut rooms: Vec<_> = self.open().filter_map(|(_, room)| room.listing()).collect();
        rooms.sort_by_key(|room| room.free_seats == 0);
        rooms.truncate(MAX_LISTED_ROOMS);
        let announcement = self.recent_announcement(now);
        OpenRooms { rooms, quick_play: self.settings.quick_play, announcement }
    }
}
