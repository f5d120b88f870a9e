//! What `cluster::routing` does: finds the pod for a request, and opens a hop to it.

use std::cmp::Reverse;

use kickabout_core::joining::{Destination, LookupResult, Newcomer, RoomLookup};
use kickabout_core::{ConnectionId, RoomCode};
use kickabout_protocol::Refusal;

use super::dice::Dice;
use super::pod::Pod;
use super::world::{Happening, World};

/// One end of a socket between pods.
pub struct HopEnd {
    pub slot: usize,
    pub id: ConnectionId,
    pub delay_ms: u64,
}

impl World {
    pub fn pursue(&mut self, life: u64, lookup: Box<RoomLookup>) {
        let Some(slot) = self.find_pod(|pod| pod.life == life && !pod.stopping) else { return };
        if !self.pod(slot).is_awake() {
            return self.schedule(self.outside.now_ms + 100, Happening::RoomLookup(life, lookup));
        }
        let target = match lookup.request.destination {
            Destination::Existing(room) => self.locate(slot, room),
            Destination::AnyOpen(game) => {
                let awake = self.pods.iter().enumerate().filter_map(|(slot, pod)| {
                    let pod = pod.as_ref().filter(|pod| pod.is_awake())?;
                    Some((pod.bid(game.id(), &lookup.person.id), Reverse(slot)))
                });
                Ok(awake.max().map(|(_, best)| best.0).filter(|&best| best != slot))
            }
            Destination::New(_) => {
                let other =
                    self.find_pod(|pod| pod.life != life && pod.is_awake() && pod.takes_rooms());
                Ok(other.inspect(|_| {
                    self.outside.referee.tally.count("rooms", "placed on another pod")
                }))
            }
        };
        let found = target.and_then(|target| {
            let Some(target) = target else { return Ok(None) };
            let quota =
                lookup.address.map(|ip| self.pod(target).quota(ip, &self.outside)).transpose()?;
            let (hop, far_end) = (self.new_id(), self.new_id());
            let delay_ms = self.rng.choose(&[0, 1, 30]);
            self.hops.insert(hop, HopEnd { slot: target, id: far_end, delay_ms });
            self.hops.insert(far_end, HopEnd { slot, id: hop, delay_ms });
            let newcomer = Newcomer { person: lookup.person.clone(), quota, hops: lookup.hops + 1 };
            self.pods[target].as_mut().unwrap().introduce(far_end, newcomer, &mut self.outside);
            self.outside.referee.tally.count("connections", "relayed to another pod");
            Ok(Some(hop))
        });
        self.pods[slot].as_mut().unwrap().end_lookup(lookup, found, &mut self.outside);
    }

    fn locate(&mut self, slot: usize, room: RoomCode) -> LookupResult<usize> {
        let pod = self.pods[slot].as_mut().unwrap();
        let answers = |pod: &Pod| pod.is_awake() && pod.has_room(room);
        let owner = if pod.has_room(room) || self.lease_ms.is_none() {
            return Ok(None);
        } else if !pod.reaches_database(&self.outside) {
            self.find_pod(answers)
        } else if let Some(owner) = self.outside.database.owners.get(&room) {
            if *owner == pod.lease {
                return Ok(None);
            }
            self.find_pod(|pod| pod.lease == *owner && answers(pod))
        } else if self.outside.database.tables.rooms.contains_key(&room) {
            let claimed = self.outside.database.claim(&pod.lease, |other| other == room);
            pod.take_over(&claimed, &mut self.outside);
            if !claimed.is_empty() {
                self.outside.referee.tally.count("rooms", "claimed for a player");
                return Ok(None);
            }
            None
        } else {
            return Ok(None);
        };
        owner.map(Some).ok_or_else(Refusal::room_moving)
    }
}
