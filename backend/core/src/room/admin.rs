//! What an admin can do to a room.

use kickabout_game::LeftBy;
use kickabout_protocol::{LiveRoom, Refusal};

use super::{Change, Room};
use crate::abilities::InForce;
use crate::effect::{Context, Now};
use crate::identity::ERASED_NAME;
use crate::play::erase;
use crate::records::RoomChange;
use crate::roster::screen_id;
use crate::table::LOBBY;

impl Room {
    pub fn overview(&self, now: Now) -> LiveRoom {
        LiveRoom { state: self.describe(LOBBY, now), tables: self.tables.in_play() }
    }

    pub fn shut(&mut self, cx: &mut Context) {
        for connection in self.roster.connections() {
            cx.tell(connection, Refusal::closed_by_admin());
        }
        self.close(cx);
    }

    pub fn expel_banned(&mut self, player: &str, cx: &mut Context) {
        for id in [player, &screen_id(player)] {
            if self.remove(id, LeftBy::Removed, None, cx).is_some() {
                self.publish(Change::Act(None), cx);
            }
        }
    }

    pub fn expel(
        &mut self,
        player: &str,
        in_force: &InForce,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        self.put_out(player, None, in_force, cx).then_some(()).ok_or_else(Refusal::not_a_member)?;
        self.publish(Change::Act(None), cx);
        Ok(())
    }

    /// Forgets a player's name, chat and text in matches, whether or not they are still a member.
    pub fn erase(&mut self, player: &str, cx: &mut Context) {
        let has_chatted = self.chat.erase(player);
        let mut played = self.event.as_mut().is_some_and(|it| it.event.rename(player, ERASED_NAME));
        played |= self.club_mut().is_some_and(|club| club.rename(player, ERASED_NAME));
        for table in self.tables.iter_mut() {
            played |= table.last_result.as_mut().is_some_and(|it| erase(&mut it.players, player));
            played |= table.running.as_mut().is_some_and(|running| running.erase(player, cx));
        }
        if has_chatted || played {
            cx.save(self.code, RoomChange::EraseWordsOf(player.into()));
        }
        let members = self.roster.members.iter_mut().map(|member| &mut member.person);
        let known = members.chain(&mut self.roster.barred).filter(|person| person.id == player);
        if known.map(|person| person.name = ERASED_NAME.into()).count() > 0 || played {
            self.publish(Change::Act(None), cx);
        }
    }
}
