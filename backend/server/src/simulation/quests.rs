//! What `cluster::routing` does: finds the pod for an errand, and opens a hop to it.

use kickabout_protocol::ErrorCode;

use super::dice::Dice;
use super::pod::Pod;
use super::world::{Happening, World};
use crate::effect::ConnectionId;
use crate::room::RoomCode;
use crate::shard::{Event, Found, Goal, Guest, Quest};

/// One end of a socket between pods.
pub struct HopEnd {
    pub slot: usize,
    pub id: ConnectionId,
    pub delay_ms: u64,
}

impl World {
    pub fn pursue(&mut self, life: u64, quest: Quest) {
        let Some(slot) = self.find_pod(|pod| pod.life == life && !pod.stopping) else { return };
        if !self.pod(slot).is_awake() {
            return self.agenda.add(self.outside.now_ms + 100, Happening::Quest(life, quest));
        }
        let target = match quest.errand.goal {
            Goal::Join(room) => self.locate(slot, room),
            Goal::Create(_) => {
                let other =
                    self.find_pod(|pod| pod.life != life && pod.is_awake() && pod.takes_rooms());
                Ok(other.inspect(|_| {
                    self.outside.referee.tally.count("rooms", "placed on another pod")
                }))
            }
        };
        let found = target.map(|target| {
            let (target, hop, guest) = (target?, self.new_id(), self.new_id());
            let delay_ms = self.rng.choose(&[0, 1, 30]);
            self.hops.insert(hop, HopEnd { slot: target, id: guest, delay_ms });
            self.hops.insert(guest, HopEnd { slot, id: hop, delay_ms });
            let newcomer = Guest { person: quest.person.clone(), pass: None, hops: quest.hops + 1 };
            let pod = self.pods[target].as_mut().unwrap();
            pod.accept(guest, Event::Introduced(guest, newcomer), &mut self.outside);
            self.outside.referee.tally.count("connections", "relayed to another pod");
            Some(hop)
        });
        self.pods[slot].as_mut().unwrap().end_quest(quest, found, &mut self.outside);
    }

    fn locate(&mut self, slot: usize, room: RoomCode) -> Found<usize> {
        let (pod, code) = (self.pods[slot].as_mut().unwrap(), room.to_string());
        let answers = |pod: &Pod| pod.is_awake() && pod.has_room(room);
        let owner = if pod.has_room(room) {
            return Ok(None);
        } else if !pod.reaches_database(&self.outside) {
            self.find_pod(answers)
        } else if let Some(owner) = self.outside.database.owners.get(&code) {
            if *owner == pod.lease {
                return Ok(None);
            }
            self.find_pod(|pod| pod.lease == *owner && answers(pod))
        } else if self.outside.database.rooms.contains_key(&code) {
            let claimed = self.outside.database.claim(&pod.lease, |other| other == code);
            pod.take_over(&claimed, &mut self.outside);
            if !claimed.is_empty() {
                self.outside.referee.tally.count("rooms", "claimed for a player");
                return Ok(None);
            }
            None
        } else {
            return Ok(None);
        };
        owner.map(Some).ok_or_else(|| ErrorCode::Unavailable.because("Try again."))
    }
}
