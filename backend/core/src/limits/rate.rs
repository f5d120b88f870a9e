//! `governor`'s algorithm, on a time that the caller gives and a state that the caller keeps.

use std::cell::Cell;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::middleware::NoOpMiddleware;
use governor::nanos::Nanos;
use governor::state::{NotKeyed, StateStore};
use governor::{Quota, RateLimiter};

#[derive(Clone, Copy)]
pub struct Rate(Quota);

/// What is left of a burst, as the time in nanoseconds at which all of it is back.
#[derive(Clone, Copy, Default)]
pub struct Bucket(u64);

impl Bucket {
    pub fn is_full(self, now_ms: f64) -> bool {
        self.0 <= nanos(now_ms)
    }
}

impl Rate {
    pub fn new(one_every: Duration, burst: u32) -> Option<Rate> {
        Some(Rate(Quota::with_period(one_every)?.allow_burst(NonZeroU32::new(burst)?)))
    }

    pub fn burst(self) -> u32 {
        self.0.burst_size().get()
    }

    /// Takes all of `cost` or nothing, and gives which.
    pub fn take(self, bucket: &mut Bucket, cost: u32, now_ms: f64) -> bool {
        let Some(cost) = NonZeroU32::new(cost) else { return true };
        // A limiter is only a few numbers. It counts from its clock's first reading, which is 0.
        let state = Borrowed(Cell::from_mut(&mut bucket.0));
        let limiter: RateLimiter<_, _, _, NoOpMiddleware<Nanos>> =
            RateLimiter::new(self.0, state, SetClock::default());
        limiter.clock().0.set(nanos(now_ms));
        matches!(limiter.check_n(cost), Ok(Ok(())))
    }

    pub fn give_back(self, bucket: &mut Bucket) {
        bucket.0 = bucket.0.saturating_sub(self.0.replenish_interval().as_nanos() as u64);
    }

    pub fn allows(self, mut bucket: Bucket, cost: u32, now_ms: f64) -> bool {
        self.take(&mut bucket, cost, now_ms)
    }
}

fn nanos(ms: f64) -> u64 {
    (ms * 1e6) as u64
}

#[derive(Default)]
struct SetClock(Cell<u64>);

impl Clock for SetClock {
    type Instant = Nanos;

    fn now(&self) -> Nanos {
        Nanos::new(self.0.get())
    }
}

struct Borrowed<'a>(&'a Cell<u64>);

impl StateStore for Borrowed<'_> {
    type Key = NotKeyed;

    fn measure_and_replace<T, F, E>(&self, _: &NotKeyed, decide: F) -> Result<T, E>
    where
        F: Fn(Option<Nanos>) -> Result<(T, Nanos), E>,
    {
        let (outcome, next) = decide(Some(Nanos::new(self.0.get())))?;
        self.0.set(next.as_u64());
        Ok(outcome)
    }
}
