//! Shared screens, which watch a room without belonging to it.

use kickabout_protocol::{ClientMessage, Refusal};

use super::Room;
use crate::effect::Now;
use crate::roster::{Member, Presence, screen_id};
use crate::{ConnectionId, Person};

const MAX_SCREENS: usize = 8;

pub(super) fn may_send(command: &ClientMessage) -> bool {
    use ClientMessage::{Follow, GetLinks, LeaveRoom, Report, Watch};
    matches!(command, Watch { .. } | Follow { .. } | Report { .. } | GetLinks | LeaveRoom)
}

impl Room {
    /// Gives who the screen is in the room. One that has dropped makes way for a new one.
    pub(super) fn add_screen(
        &mut self,
        player: &str,
        connection: ConnectionId,
        now: Now,
    ) -> Result<Person, Refusal> {
        let screen = Person::new(screen_id(player), "Screen".into());
        if self.roster.get(&screen.id).is_some() {
            return Ok(screen);
        } else if self.locked && !self.has_member(player) {
            return Err(Refusal::room_locked());
        } else if self.roster.is_barred(player) || self.roster.is_barred(&screen.id) {
            return Err(Refusal::still_removed());
        } else if self.roster.screens().count() >= MAX_SCREENS {
            let dropped = self.roster.screens().find(|it| it.presence.is_absent());
            let id =
                dropped.ok_or_else(|| Refusal::too_many_screens(MAX_SCREENS))?.person.id.clone();
            self.roster.remove(&id);
        }
        // A club's screen is often switched on before anyone has come.
        if let Some(until_ms) = self.club.as_mut().and_then(|it| it.waits_until_ms.as_mut()) {
            *until_ms = now.ms + self.idle_ms;
        }
        self.roster.members.push(Member::new(screen.clone(), Presence::Connected(connection)));
        Ok(screen)
    }
}
