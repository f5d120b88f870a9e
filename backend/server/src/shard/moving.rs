//! A connection lives on the shard that has its room, so entering a room may mean moving there.

use kickabout_games::Game;
use kickabout_protocol::Refusal;

use super::{Connection, Guest, Shard};
use crate::effect::{ConnectionId, Context, Effect};
use crate::identity::PlayerId;
use crate::limits::Address;
use crate::room::RoomCode;

/// From one shard to another, about one connection.
pub struct Letter {
    pub connection: ConnectionId,
    errand: Errand,
    step: Step,
}

#[derive(Clone, Copy)]
pub struct Errand {
    pub goal: Goal,
    pub spectate: Option<bool>,
}

#[derive(Clone, Copy)]
pub enum Goal {
    Create(Game),
    Join(RoomCode),
}

enum Step {
    /// A connection leaves its room only for one that takes it, so it asks first.
    Knock {
        home: usize,
        player: PlayerId,
        address: Option<Address>,
    },
    Answer {
        from: usize,
        verdict: Result<(), Refusal>,
    },
    Arrive(Guest),
}

impl Letter {
    pub fn moves_connection(&self) -> bool {
        matches!(self.step, Step::Arrive(..))
    }
}

impl Shard {
    /// Whether its frames can be handled now. Otherwise they wait, or go with it.
    pub fn listens_to(&self, id: ConnectionId) -> bool {
        self.connections.get(&id).is_some_and(|connection| !connection.knocking)
    }

    pub(super) fn set_out(
        &mut self,
        id: ConnectionId,
        errand: Errand,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        if self.seek(id, errand, cx)? { Ok(()) } else { self.set_out_on_this_pod(id, errand, cx) }
    }

    /// Does the errand here, or sets off for the shard that must.
    pub(super) fn set_out_on_this_pod(
        &mut self,
        id: ConnectionId,
        errand: Errand,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let (player, home) = (self.person(id)?.id.clone(), self.index());
        let target = match errand.goal {
            Goal::Create(_) => self.load.relief().unwrap_or(home),
            Goal::Join(code) => code.shard(self.settings.shards),
        };
        if target == home {
            return self.enter(id, errand, cx);
        }
        match self.connections.get_mut(&id).filter(|connection| connection.room.is_some()) {
            Some(connection) => {
                connection.knocking = true;
                let address = connection.pass.as_ref().map(|pass| pass.address().clone());
                post(target, id, errand, Step::Knock { home, player, address }, cx);
            }
            None => self.depart(id, target, errand, cx),
        }
        Ok(())
    }

    pub(super) fn read_letter(&mut self, letter: Letter, cx: &mut Context) {
        let Letter { connection: id, errand, step } = letter;
        let first_effect = cx.effects.len();
        let result = match step {
            Step::Knock { home, player, address } => {
                let verdict = self.would_admit(&player, address.as_ref(), errand.goal, cx.now.ms);
                return post(home, id, errand, Step::Answer { from: self.index(), verdict }, cx);
            }
            Step::Answer { from, verdict } => {
                let Some(connection) = self.connections.get_mut(&id) else { return };
                connection.knocking = false;
                verdict.map(|()| self.depart(id, from, errand, cx))
            }
            // The ban came while they were on neither shard.
            Step::Arrive(Guest { person, pass, .. }) if self.banned.contains(&person.id) => {
                self.connections.insert(id, Connection { pass, ..Connection::default() });
                Err(super::admin::banned())
            }
            Step::Arrive(guest) => {
                self.connections.insert(id, guest.into());
                self.enter(id, errand, cx)
            }
        };
        match result {
            Ok(()) => self.charge_output(id, first_effect, cx),
            Err(refusal) => cx.refuse(id, refusal),
        }
    }

    fn would_admit(
        &self,
        player: &str,
        address: Option<&Address>,
        goal: Goal,
        now_ms: f64,
    ) -> Result<(), Refusal> {
        match goal {
            Goal::Create(_) => self.admit_room(address).map(drop),
            Goal::Join(code) => self.look_up(code, player, address, now_ms)?.admit(player),
        }
    }

    fn depart(&mut self, id: ConnectionId, target: usize, errand: Errand, cx: &mut Context) {
        // A ban takes the person away, and has told them so.
        let Ok(person) = self.person(id).cloned() else { return };
        let Connection { room, pass, hops, .. } = self.connections.remove(&id).unwrap_or_default();
        if let Some(last) = room {
            self.rooms.update(last, cx, |room, cx| room.leave(id, cx));
        }
        post(target, id, errand, Step::Arrive(Guest { person, pass, hops }), cx);
    }
}

fn post(shard: usize, connection: ConnectionId, errand: Errand, step: Step, cx: &mut Context) {
    cx.effects.push(Effect::Post(shard, Box::new(Letter { connection, errand, step })));
}
