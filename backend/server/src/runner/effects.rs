//! Carries out, in real time, what the shard asks for.

use std::time::Instant;

use kickabout_core::ConnectionId;
use kickabout_core::effect::Effect;
use kickabout_core::records::{RoomChange, Write};
use kickabout_core::shard::Trigger;
use kickabout_protocol::TransportKind;
use kickabout_transport::Ending;
use kickabout_transport::meters::refusals;

use super::Runner;

impl Runner {
    /// Dropping a slow client has effects of its own; each round has fewer clients to drop.
    pub(super) fn perform_effects(&mut self, now: Instant) {
        while !self.effects.is_empty() {
            let spare = std::mem::take(&mut self.spare_effects);
            let mut effects = std::mem::replace(&mut self.effects, spare);
            effects.drain(..).for_each(|effect| self.perform(effect, now));
            self.spare_effects = effects;
        }
    }

    fn perform(&mut self, effect: Effect, now: Instant) {
        match effect {
            Effect::Send(to, frame) => self.send(TransportKind::WebSocket, to, frame, now),
            Effect::SendDatagram(to, frame) => self.send(TransportKind::Udp, to, frame, now),
            Effect::SendSnapshot(to, frame) => {
                self.transports
                    .iter_mut()
                    .any(|transport| transport.send_snapshot(to, &frame, now));
            }
            Effect::Close(id) => self.disconnect(id, Ending::Refused),
            Effect::SendAway(id) => self.disconnect(id, Ending::Restart),
            Effect::Resume(id) => self.transports.resume(id),
            Effect::LookUp(lookup) => _ = self.shared.lookups.send(lookup),
            Effect::Store(write) => {
                // Play does not wait for a store that is known to be stalled.
                if let Write::Room(room, RoomChange::Log(piece)) = &write
                    && let Some((key, length)) =
                        piece.receipt(*room).filter(|_| self.shared.writer.is_stalled())
                {
                    self.handle(Trigger::Logged(key, length));
                }
                self.writes.push(write);
            }
            Effect::Search(key, search) => self.shared.searches.submit(key, search),
            Effect::Post(shard, message) if message.moves_connection() => {
                if let Some(detached) = self.transports.detach(message.connection) {
                    self.shared.handle.post(shard, (message, Some(detached)));
                }
            }
            Effect::Post(shard, message) => self.shared.handle.post(shard, (message, None)),
            Effect::CountRefusal(limit) => refusals(limit).increment(1),
        }
    }

    fn send(&mut self, kind: TransportKind, to: ConnectionId, frame: bytes::Bytes, now: Instant) {
        if let Some(Err(ending)) = self.transports.get(kind).map(|it| it.send(to, frame, now)) {
            self.disconnect(to, ending);
        }
    }
}
