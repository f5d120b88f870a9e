//! A connection lives on the shard that has its room, so entering a room may mean moving there.

use std::cmp::Reverse;

use kickabout_protocol::Refusal;

use super::{Connection, Shard};
use crate::ConnectionId;
use crate::effect::{Context, Effect};
use crate::joining::{Bid, Destination, JoinRequest, Newcomer, Role, ShardMessage, Step};
use crate::limits::Address;

impl Shard {
    /// Whether its frames can be handled now. Otherwise they wait, or go with it.
    pub fn listens_to(&self, id: ConnectionId) -> bool {
        self.connections.get(&id).is_some_and(|connection| !connection.waiting)
    }

    pub(super) fn request_join(
        &mut self,
        id: ConnectionId,
        destination: Destination,
        role: Role,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let request =
            JoinRequest::new(destination, role, cx.reference.clone(), self.may_create(id)?)?;
        if self.needs_lookup(id, destination) {
            self.start_lookup(id, request, cx)
        } else {
            self.join_on_this_pod(id, request, cx)
        }
    }

    /// Meets the request here, or passes it to the shard that must.
    pub(super) fn join_on_this_pod(
        &mut self,
        id: ConnectionId,
        request: JoinRequest,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let (player, home) = (self.person(id)?.id.clone(), self.index());
        let target = match request.destination {
            Destination::New(_) => self.load.relief().unwrap_or(home),
            Destination::Existing(code) => code.shard(self.settings.shards),
            Destination::AnyOpen(_) if self.settings.shards == 1 => home,
            Destination::AnyOpen(_) => {
                self.connections.entry(id).and_modify(|connection| connection.waiting = true);
                let best = (Bid::default(), Reverse(0));
                post(0, id, request, Step::Canvass { home, player, best }, cx);
                return Ok(());
            }
        };
        self.join_on_shard(id, target, request, cx)
    }

    fn join_on_shard(
        &mut self,
        id: ConnectionId,
        target: usize,
        request: JoinRequest,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let (player, home) = (self.person(id)?.id.clone(), self.index());
        if target == home {
            return self.enter(id, &request, cx);
        }
        match self.connections.get_mut(&id).filter(|connection| connection.room.is_some()) {
            Some(connection) => {
                connection.waiting = true;
                let address = connection.quota.as_ref().map(|quota| quota.address().clone());
                post(target, id, request, Step::Ask { home, player, address }, cx);
            }
            None => self.depart(id, target, request, cx),
        }
        Ok(())
    }

    pub(super) fn read_message(&mut self, message: ShardMessage, cx: &mut Context) {
        let ShardMessage { connection: id, request, step } = message;
        cx.reference.clone_from(&request.reference);
        let first_effect = cx.effects.len();
        let result = match step {
            Step::Canvass { home, player, best } => {
                let Destination::AnyOpen(game) = request.destination else { return };
                let best = best.max((self.bid(game.id(), &player), Reverse(self.index())));
                let (next, step) = match self.index() + 1 {
                    next if next == self.settings.shards => (home, Step::Choose(best.1.0)),
                    next => (next, Step::Canvass { home, player, best }),
                };
                return post(next, id, request, step, cx);
            }
            Step::Choose(target) => {
                let Some(connection) = self.connections.get_mut(&id) else { return };
                connection.waiting = false;
                self.join_on_shard(id, target, request, cx)
            }
            Step::Ask { home, player, address } => {
                let verdict = self.would_admit(&player, address.as_ref(), &request, cx.now.ms);
                return post(home, id, request, Step::Answer { from: self.index(), verdict }, cx);
            }
            Step::Answer { from, verdict } => {
                let Some(connection) = self.connections.get_mut(&id) else { return };
                connection.waiting = false;
                verdict.map(|()| self.depart(id, from, request, cx))
            }
            // The ban came while they were on neither shard.
            Step::Move(Newcomer { person, quota, .. }) if self.banned.contains(&person.id) => {
                self.connections.insert(id, Connection { quota, ..Connection::default() });
                Err(Refusal::banned())
            }
            Step::Move(newcomer) => {
                self.connections.insert(id, newcomer.into());
                self.enter(id, &request, cx)
            }
        };
        self.finish(id, result, first_effect, cx);
    }

    fn would_admit(
        &self,
        player: &str,
        address: Option<&Address>,
        request: &JoinRequest,
        now_ms: f64,
    ) -> Result<(), Refusal> {
        match request.destination {
            Destination::AnyOpen(game) if self.would_play(game, player) => Ok(()),
            Destination::New(_) | Destination::AnyOpen(_) => {
                request.require_right_to_create()?;
                self.admit_room(address).map(drop)
            }
            Destination::Existing(code) => {
                self.look_up(code, player, address, now_ms)?.admit(player)
            }
        }
    }

    fn depart(&mut self, id: ConnectionId, target: usize, request: JoinRequest, cx: &mut Context) {
        // A ban takes the person away.
        let Ok(person) = self.person(id).cloned() else {
            return cx.answer(id, Err(Refusal::banned()));
        };
        let Connection { room, quota, hops, .. } = self.connections.remove(&id).unwrap_or_default();
        if let Some(last) = room {
            self.rooms.update(last, cx, |room, cx| room.leave(id, cx));
        }
        post(target, id, request, Step::Move(Newcomer { person, quota, hops }), cx);
    }
}

/// The answer is then owed by the shard that has the request.
fn post(
    shard: usize,
    connection: ConnectionId,
    request: JoinRequest,
    step: Step,
    cx: &mut Context,
) {
    cx.reference = None;
    cx.effects.push(Effect::Post(shard, Box::new(ShardMessage { connection, request, step })));
}
