//! What one peer may cost its runner.

use std::time::{Duration, Instant};

use crate::meters::refusals;
use kickabout_core::limits::{Bucket, Fixed, Limit, Limits, Rate, Reservation};

/// A long datagram counts as one more for each of these.
const BYTES_A_DATAGRAM: usize = 256;
/// Some twenty times what a datagram takes.
const SLOW: Duration = Duration::from_micros(if cfg!(debug_assertions) { 10_000 } else { 250 });
/// The system may have paused the thread, which is not the peer's doing.
const MAX_BLAME: u32 = 40;
/// In units of `SLOW`: one of each 50 of the thread's time, with 800 saved up.
const SLOW_SHARE: u32 = 50;
const SLOW_BURST: u32 = 800;

pub struct Allowance {
    since: Instant,
    datagrams: Option<(Rate, Bucket)>,
    slow: Bucket,
    /// Held until the channel opens.
    offer: Option<Reservation>,
}

impl Allowance {
    pub fn new(limits: &Limits, offer: Option<Reservation>, now: Instant) -> Allowance {
        let datagrams = limits.rate(Limit::Datagrams).map(|rate| (rate, Bucket::default()));
        Allowance { since: now, datagrams, slow: Bucket::default(), offer }
    }

    pub(super) fn opened(&mut self) {
        self.offer = None;
    }

    /// Asked before any decryption.
    pub(super) fn admits(&mut self, bytes: usize, now: Instant) -> bool {
        let (cost, now_ms) = ((1 + bytes / BYTES_A_DATAGRAM) as u32, self.ms(now));
        let admitted =
            self.datagrams.as_mut().is_none_or(|(rate, left)| rate.take(left, cost, now_ms));
        if !admitted {
            refusals(Limit::Datagrams.name()).increment(1);
        }
        admitted
    }

    /// sctp-proto keeps fragments that never complete, past its window too, and up to 65,535
    /// streams, and it walks them all for each chunk. str0m has no setting for either and shows
    /// neither, so such a peer is known by the time that its datagrams take.
    pub(super) fn can_afford(&mut self, took: Duration, now: Instant) -> bool {
        if took < SLOW || self.datagrams.is_none() {
            return true;
        }
        let (cost, now_ms) = ((took.div_duration_f32(SLOW) as u32).min(MAX_BLAME), self.ms(now));
        let rate = Rate::new(SLOW * SLOW_SHARE, SLOW_BURST);
        let affordable = rate.is_none_or(|rate| rate.take(&mut self.slow, cost, now_ms));
        if !affordable {
            refusals(Fixed::ChannelWork.name()).increment(1);
        }
        affordable
    }

    fn ms(&self, now: Instant) -> f64 {
        now.saturating_duration_since(self.since).as_secs_f64() * 1000.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn datagrams_pass_up_to_the_rate_and_long_ones_count_for_more() {
        let start = Instant::now();
        let mut allowance = Allowance::new(&Limits::default(), None, start);
        let mut admitted = |bytes, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..20_000).filter(|_| allowance.admits(bytes, now)).count()
        };
        assert_eq!([admitted(100, 0), admitted(100, 1), admitted(1200, 2)], [2000, 500, 100]);
    }

    #[test]
    fn a_peer_whose_datagrams_stay_slow_is_given_up_and_one_that_meets_pauses_is_not() {
        let start = Instant::now();
        let lasts = |took: Duration, every: Duration| {
            let mut allowance = Allowance::new(&Limits::default(), None, start);
            (0..10_000).all(|count| allowance.can_afford(took, start + every * count))
        };
        assert!(lasts(SLOW / 2, SLOW));
        assert!(lasts(SLOW, SLOW * SLOW_SHARE));
        assert!(!lasts(SLOW * 2, SLOW * SLOW_SHARE));
        assert!(lasts(Duration::from_secs(5), SLOW * SLOW_SHARE * MAX_BLAME));
    }
}
