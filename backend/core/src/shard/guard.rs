//! Holds connections to their limits.

use std::panic::{AssertUnwindSafe, catch_unwind};

use kickabout_game::Game;
use kickabout_protocol::{ClientMessage, Refusal, TransportKind};

use super::{Connection, Shard};
use crate::effect::{Context, Effect, Now};
use crate::identity::Credential;
use crate::limits::{Address, ConnectionQuota, Limit};
use crate::room::Room;
use crate::{ConnectionId, RoomCode};

/// Output up to this size is covered by the limit on commands.
const FREE_OUTPUT_BYTES: usize = 8 * 1024;

impl Shard {
    pub(super) fn admit(
        &mut self,
        id: ConnectionId,
        quota: ConnectionQuota,
        credential: Option<Credential>,
        cx: &mut Context,
    ) {
        if let Some(patience) = quota.address().limits().duration(Limit::HelloSeconds) {
            self.awaiting_hello.insert(id, cx.now.ms + patience.as_secs_f64() * 1000.0);
        }
        let (quota, credential) = (Some(quota), credential.map(Box::new));
        self.connections.insert(id, Connection { quota, credential, ..Connection::default() });
    }

    /// Ids rise with time, so the first has waited longest.
    pub(super) fn hello_deadline_ms(&self) -> Option<f64> {
        self.awaiting_hello.values().next().copied()
    }

    pub(super) fn dismiss_the_silent(&mut self, cx: &mut Context) {
        while self.hello_deadline_ms().is_some_and(|deadline_ms| deadline_ms <= cx.now.ms)
            && let Some((id, _)) = self.awaiting_hello.pop_first()
        {
            if let Some(address) = self.address_of(id) {
                self.dismiss(id, address.limits().refuse(Limit::HelloSeconds), cx);
            }
        }
    }

    /// Gives whether the frame is to be read. A connection that floods is closed.
    pub(super) fn count_frame(&mut self, id: ConnectionId, bytes: usize, cx: &mut Context) -> bool {
        let Some(Connection { quota, waiting, .. }) = self.connections.get_mut(&id) else {
            return false;
        };
        match quota.as_mut().map_or(Ok(()), |quota| quota.take_message(bytes, cx.now.ms)) {
            Ok(()) => !*waiting,
            Err(refusal) => {
                self.dismiss(id, refusal, cx);
                false
            }
        }
    }

    pub(super) fn read_frame(
        &mut self,
        from: ConnectionId,
        transport: TransportKind,
        bytes: &[u8],
        cx: &mut Context,
    ) {
        let first_effect = cx.effects.len();
        match catch_unwind(AssertUnwindSafe(|| self.dispatch(from, transport, bytes, cx))) {
            Ok(result) => self.finish(from, result, first_effect, cx),
            // A room's own panics do not come this far.
            Err(_) => {
                self.rooms.panics += 1;
                self.dismiss(from, Refusal::message_failed(), cx);
            }
        }
    }

    /// Play is left to the wider limit on messages.
    pub(super) fn count_command(
        &mut self,
        id: ConnectionId,
        message: &ClientMessage,
        cx: &Context,
    ) -> Result<(), Refusal> {
        use ClientMessage::{Action, Input, Ping, Report};
        if matches!(message, Action { .. } | Input { .. } | Ping { .. } | Report { .. }) {
            return Ok(());
        }
        let quota = self.connections.get_mut(&id).and_then(|known| known.quota.as_mut());
        quota.map_or(Ok(()), |quota| quota.take_command(cx.now.ms))
    }

    /// Answers a message, and charges for what it had sent: in a full room, that can be a megabyte.
    pub(super) fn finish(
        &self,
        id: ConnectionId,
        result: Result<(), Refusal>,
        first_effect: usize,
        cx: &mut Context,
    ) {
        cx.answer(id, result);
        let size =
            |effect: &Effect| if let Effect::Send(_, frame) = effect { frame.len() } else { 0 };
        let bytes: usize = cx.effects.iter().skip(first_effect).map(size).sum();
        if bytes > FREE_OUTPUT_BYTES
            && let Some(address) = self.address_of(id)
        {
            address.caused_output(bytes / 1024, cx.now.ms);
        }
    }

    /// A member is not guessing, so a neighbour's guesses never keep them from their seat.
    pub(super) fn look_up(
        &self,
        code: RoomCode,
        player: &str,
        asker: Option<&Address>,
        now_ms: f64,
    ) -> Result<&Room, Refusal> {
        self.require_lease()?;
        let room = self.rooms.get(code);
        if let Some(asker) = asker.filter(|_| !room.is_some_and(|room| room.has_member(player))) {
            asker.attempt(Limit::WrongCodes, room.is_none(), now_ms)?;
        }
        room.ok_or_else(Refusal::unknown_room)
    }

    /// For an invite's preview, whose reader is no member.
    pub fn game_of(&self, code: RoomCode, asker: &Address, now: Now) -> Option<Game> {
        Some(self.look_up(code, "", Some(asker), now.ms).ok()?.game())
    }

    pub(super) fn address_of(&self, id: ConnectionId) -> Option<&Address> {
        Some(self.connections.get(&id)?.quota.as_ref()?.address())
    }

    fn dismiss(&mut self, id: ConnectionId, why: Refusal, cx: &mut Context) {
        cx.answer(id, Err(why));
        self.forget(id, cx);
        cx.effects.push(Effect::Close(id));
    }
}
