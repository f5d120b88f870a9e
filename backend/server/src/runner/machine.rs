//! The shard, with what it needs to handle an event.

use std::time::{Duration, Instant};

use crate::effect::{Context, Effect, Entropy, Now};
use crate::shard::{Event, Shard};

pub struct Machine {
    pub shard: Shard,
    pub effects: Vec<Effect>,
    /// The same for every shard, so that a client's clock survives a move.
    epoch: Instant,
    entropy: Entropy,
}

impl Machine {
    pub fn new(shard: Shard, epoch: Instant) -> Machine {
        let entropy = Box::new(crate::identity::system_entropy);
        Machine { shard, effects: Vec::new(), epoch, entropy }
    }

    pub fn handle(&mut self, event: Event) {
        self.with_shard(|shard, cx| shard.handle(event, cx));
    }

    pub fn with_shard(&mut self, work: impl FnOnce(&mut Shard, &mut Context)) {
        let ms = self.epoch.elapsed().as_secs_f64() * 1000.0;
        let now = Now { ms, utc_ms: jiff::Timestamp::now().as_millisecond() };
        work(
            &mut self.shard,
            &mut Context { now, effects: &mut self.effects, entropy: &mut self.entropy },
        );
    }

    pub fn deadline(&self) -> Option<Instant> {
        Some(self.epoch + Duration::from_secs_f64(self.shard.deadline_ms()? / 1000.0))
    }
}
