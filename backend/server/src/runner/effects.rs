//! Carries out what the shard asks for.

use std::time::Instant;

use super::Runner;
use super::handle::Parcel;
use crate::effect::{ConnectionId, Effect};
use crate::shard::{Event, Found, Letter, Quest};
use crate::store::{RoomChange, Write};
use crate::websocket::{Ending, Socket};

impl Runner {
    /// Dropping a slow client has effects of its own; each round has fewer clients to drop.
    pub(super) fn perform_effects(&mut self) {
        while !self.machine.effects.is_empty() {
            let spare = std::mem::take(&mut self.spare_effects);
            let mut effects = std::mem::replace(&mut self.machine.effects, spare);
            let now = Instant::now();
            effects.drain(..).for_each(|effect| self.perform(effect, now));
            self.spare_effects = effects;
        }
    }

    fn perform(&mut self, effect: Effect, now: Instant) {
        match effect {
            Effect::Send(to, frame) => {
                if let Err(ending) = self.sockets.send(to, frame) {
                    self.disconnect(to, ending);
                }
            }
            Effect::SendDatagram(to, frame) => {
                if let Some(peers) = &mut self.peers {
                    peers.send(to, &frame, now);
                }
            }
            Effect::SendSnapshot(to, frame) => {
                if !self.peers.as_mut().is_some_and(|peers| peers.send_snapshot(to, &frame, now)) {
                    self.sockets.send_snapshot(to, frame);
                }
            }
            Effect::Close(id) => self.disconnect(id, Ending::Refused),
            Effect::SendAway(id) => self.disconnect(id, Ending::Restart),
            Effect::Seek(quest) => _ = self.shared.quests.send(*quest),
            Effect::Store(write) => {
                // Play does not wait for a store that is known to be stalled.
                if let Write::Room(room, RoomChange::Log(piece)) = &write
                    && let Some((key, length)) =
                        piece.receipt(*room).filter(|_| self.shared.writer.is_stalled())
                {
                    self.machine.handle(Event::Logged(key, length));
                }
                self.writes.push(write);
            }
            Effect::Think(key, search) => self.shared.searches.submit(key, search),
            Effect::Post(shard, letter) => self.post(shard, *letter),
        }
    }

    fn post(&mut self, shard: usize, letter: Letter) {
        let mut parcel = Parcel { letter, socket: None, peer: None };
        if parcel.letter.moves_connection() {
            let id = parcel.letter.connection;
            let Some(socket) = self.sockets.take(id) else { return };
            parcel.socket = Some(socket);
            parcel.peer = self.peers.as_mut().and_then(|peers| peers.take(id));
        }
        self.shared.handle.post(shard, parcel);
    }

    pub(super) fn end_quest(&mut self, quest: Quest, found: Found<Socket>) {
        let (client, hop, mut watched) = (quest.connection, ConnectionId::next(), true);
        let found = found.map(|socket| {
            watched = self.sockets.insert(hop, socket?);
            Some(hop)
        });
        // Its channel to this pod would take the snapshots that the page expects from the owner's.
        if let (Ok(Some(_)), Some(peers)) = (&found, &mut self.peers) {
            peers.remove(client);
        }
        self.machine.handle(Event::Found(quest, found));
        self.sockets.resume(client);
        if !watched {
            self.disconnect(hop, Ending::Gone);
        }
    }

    pub(super) fn unpack(&mut self, Parcel { letter, socket, peer }: Parcel) {
        let id = letter.connection;
        if let Some((peers, peer)) = self.peers.as_mut().zip(peer) {
            peers.insert(id, peer, Instant::now());
        }
        let watched = socket.is_none_or(|socket| self.sockets.insert(id, socket));
        self.machine.handle(Event::Letter(letter));
        if watched {
            self.sockets.resume(id);
        } else {
            self.disconnect(id, Ending::Gone);
        }
    }
}
