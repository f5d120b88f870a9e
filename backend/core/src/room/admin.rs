//! What an admin can do to a room.

use kickabout_game::Reason;
use kickabout_protocol::Refusal;

use super::Room;
use crate::effect::Context;
use crate::identity::ERASED_NAME;
use crate::records::RoomChange;

impl Room {
    pub fn shut(&mut self, cx: &mut Context) {
        for connection in self.roster.connections() {
            cx.tell(connection, Refusal::closed_by_admin());
        }
        self.close(cx);
    }

    /// Gives whether they were a member. If they are connected, they are told `why`.
    pub fn expel(&mut self, player: &str, why: Option<Refusal>, cx: &mut Context) -> bool {
        let Some(member) = self.remove(player, Reason::Forfeit, cx) else { return false };
        if let Some((connection, why)) = member.connection().zip(why) {
            cx.tell(connection, why);
        }
        self.publish(cx);
        true
    }

    /// Forgets a player's name and chat, whether or not they are still a member.
    pub fn erase(&mut self, player: &str, cx: &mut Context) {
        if self.chat.erase(player) {
            cx.save(self.code, RoomChange::EraseChatOf(player.into()));
        }
        let last = self.table.last_result.iter_mut().flat_map(|result| &mut result.players);
        let playing = self.table.running.iter_mut().flat_map(|running| running.players_mut());
        let seated =
            last.chain(playing).filter(|known| known.player == player).map(|known| &mut known.name);
        let member = self.roster.get_mut(player).map(|member| &mut member.person.name);
        if seated.chain(member).map(|name| *name = ERASED_NAME.into()).count() > 0 {
            self.publish(cx);
        }
    }
}
