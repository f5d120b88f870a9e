//! What goes wrong with the database and the pods, and how pods end and start.

use kickabout_core::shard::Settings;
use kickabout_core::virtual_time::Inbound;

use super::dice::Dice;
use super::keeper::Keeper;
use super::pod::Pod;
use super::referee::Ending;
use super::world::{Happening, World};

/// How long a stopping server waits for the database.
const STOP_PATIENCE_MS: u64 = 4000;
/// How long clients and other pods wait for a pod that has paused.
const SILENCE_BORNE_MS: u64 = 5000;

impl World {
    pub fn cause_fault(&mut self) {
        let (now_ms, slot) = (self.outside.now_ms, self.rng.below(self.pods.len() as u32) as usize);
        let mut lengths_ms = vec![200, 1000, 3000, 8000];
        lengths_ms.extend(self.lease_ms.map(|lease_ms| 2 * lease_ms));
        let until_ms = now_ms + self.rng.choose(&lengths_ms);
        let Some(pod) = self.pods[slot].as_mut().filter(|pod| pod.is_awake()) else { return };
        let (database, life) = (&mut self.outside.database, pod.life);
        match self.rng.below(if self.lease_ms.is_some() { 10 } else { 6 }) {
            0 => database.stalls_until_ms = until_ms.max(database.stalls_until_ms),
            1 => database.fails_until_ms = until_ms.max(database.fails_until_ms),
            2 | 6 => pod.shift_load(),
            3 => {
                pod.stop(&mut self.outside);
                self.schedule(now_ms + STOP_PATIENCE_MS, Happening::StopTimesOut(life));
            }
            4 | 5 => self.end_pod(slot),
            7 => pod.cut_off_until_ms = until_ms.max(pod.cut_off_until_ms),
            _ => {
                pod.waiting = Some(Vec::new());
                pod.cut_off_until_ms = until_ms.max(pod.cut_off_until_ms);
                self.schedule(until_ms, Happening::Continue(slot));
                if now_ms + SILENCE_BORNE_MS < until_ms {
                    self.schedule(now_ms + SILENCE_BORNE_MS, Happening::GiveUpOn(slot));
                }
            }
        }
    }

    pub fn give_up_on(&mut self, slot: usize) {
        let pod = self.pods[slot].as_mut().unwrap();
        for id in pod.hang_up(&mut self.outside) {
            pod.receive(id, Inbound::Close, &mut self.outside);
        }
    }

    pub fn continue_pod(&mut self, slot: usize) {
        let pod = self.pods[slot].as_mut().unwrap();
        for (id, inbound) in pod.waiting.take().unwrap() {
            pod.receive(id, inbound, &mut self.outside);
        }
    }

    /// The number of shards may differ from the last pod's.
    pub fn start_pod(&mut self, slot: usize) {
        let (shards, room_idle_ms) = (self.rng.between(1, 4) as usize, self.room_idle_ms);
        let max_rooms = if self.lease_ms.is_some() { 2 } else { 8 };
        let settings = Settings {
            games: crate::GAMES.iter().copied().collect(),
            room_idle_ms,
            max_rooms,
            udp: true,
            webtransport: false,
            quick_play: true,
            guests_create: true,
            webhook_urls: Default::default(),
            token_key: Default::default(),
            shards,
        };
        let keeper = self.lease_ms.map(|lease_ms| Keeper::new(lease_ms, self.outside.now_ms));
        let life = self.new_id().0;
        self.pods[slot] = Some(Pod::start(
            life,
            keeper,
            (&settings, self.limits),
            self.rng.fork(),
            &mut self.outside,
        ));
    }

    pub fn end_pod(&mut self, slot: usize) {
        let pod = self.pods[slot].take().unwrap();
        let ending =
            if pod.stopping && pod.writer.is_idle() { Ending::Stop } else { Ending::Crash };
        self.outside.referee.owner_ended(&pod.lease, ending, &self.outside.database);
        // Others may see at once that a process has gone, but not that its node has.
        if pod.reaches_database(&self.outside) && (ending == Ending::Stop || self.rng.one_in(2)) {
            self.outside.database.end_lease(&pod.lease);
        }
        pod.hang_up(&mut self.outside);
        let at_ms = self.outside.now_ms + self.rng.between(0, 1500);
        self.schedule(at_ms, Happening::Start(slot));
    }

    pub fn depose(&mut self, lease: &str) {
        if let Some(slot) = self.find_pod(|pod| pod.lease == lease) {
            let away_until_ms = self.pod(slot).cut_off_until_ms;
            let was_away = away_until_ms > 0
                && self.outside.now_ms < away_until_ms + self.lease_ms.unwrap() / 3;
            assert!(was_away, "a pod is deposed that was neither paused nor cut off");
            self.outside.referee.tally.count("pods", "deposed while alive");
            self.outside.referee.owner_ended(lease, Ending::Crash, &self.outside.database);
        }
        self.outside.database.end_lease(lease);
    }
}
