//! What `cluster::Keeper` does, in virtual time and with its real `Lease`.

use kickabout_core::lease::Lease;
use kickabout_core::shard::{LeaseState, Trigger};

use super::pod::{Outside, Pod};

pub struct Keeper {
    lease: Lease,
    period_ms: u64,
    pub due_ms: u64,
    leases_begun: u32,
}

impl Keeper {
    pub fn new(period_ms: u64, now_ms: u64) -> Keeper {
        let lease = Lease::new(period_ms as f64, now_ms as f64);
        Keeper { lease, period_ms, due_ms: now_ms, leases_begun: 0 }
    }
}

impl Pod {
    pub fn begin_lease(&mut self, outside: &mut Outside) {
        self.tell_all(|| Trigger::Lease(LeaseState::Lost), outside);
        let keeper = self.keeper.as_mut().unwrap();
        keeper.leases_begun += 1;
        self.lease = format!("{}.{}", self.life, keeper.leases_begun);
        outside.database.leases.insert(self.lease.clone(), outside.now_ms + keeper.period_ms);
        self.writer.write_under(&self.lease);
        self.tell_all(|| Trigger::Lease(LeaseState::Held), outside);
    }

    pub fn keeper_due_ms(&self) -> Option<u64> {
        Some(self.keeper.as_ref().filter(|_| self.waiting.is_none())?.due_ms)
    }

    /// Call when that is due. Gives the leases that it would end.
    pub fn keep_lease(&mut self, outside: &mut Outside) -> Vec<String> {
        let (now_ms, reaches_database) = (outside.now_ms, self.reaches_database(outside));
        let keeper = self.keeper.as_mut().unwrap();
        keeper.due_ms = now_ms + keeper.lease.step_ms() as u64;
        if !reaches_database {
            keeper.lease.failed();
            return Vec::new();
        }
        let Some(expiry_ms) = outside.database.leases.get_mut(&self.lease) else {
            if !self.stopping {
                self.begin_lease(outside);
            }
            return Vec::new();
        };
        if keeper.lease.needs_renewal(now_ms as f64) {
            if *expiry_ms < now_ms {
                outside.referee.tally.count("pods", "outlived an expired lease");
            }
            *expiry_ms = now_ms + keeper.period_ms;
            keeper.lease.renewed(now_ms as f64);
        }
        let may_depose = keeper.lease.answered(now_ms as f64);
        if self.takes_rooms() {
            let orphans = outside.database.claim(&self.lease, |_| true);
            orphans.keys().for_each(|_| outside.referee.tally.count("rooms", "adopted"));
            self.take_over(&orphans, outside);
        }
        let leases = outside.database.leases.iter();
        leases.filter(|&(_, &ms)| may_depose && ms < now_ms).map(|(id, _)| id.clone()).collect()
    }
}
