//! What is counted while measuring. Its size does not grow with the length of a run.

use kickabout_protocol::Refusal;

const BUCKETS_PER_MS: f64 = 100.0;
/// Two seconds' worth.
const BUCKETS: usize = 200_000;

/// Of one thread, or of all.
#[derive(Default)]
pub struct Measured {
    pub players: Vec<Served>,
    pub tally: Tally,
    pub seconds: f64,
    pub join_seconds: f64,
    /// Why some could not join.
    pub shut_out: Option<String>,
}

pub struct Served {
    pub is_connected: bool,
    pub snapshots: u64,
    pub is_on_udp: bool,
}

impl Measured {
    pub fn join(mut self, other: Measured) -> Measured {
        self.players.extend(other.players);
        self.seconds = self.seconds.max(other.seconds);
        self.join_seconds = self.join_seconds.max(other.join_seconds);
        self.shut_out = self.shut_out.or(other.shut_out);
        let (sum, more) = (&mut self.tally, other.tally);
        sum.sent += more.sent;
        sum.delivered += more.delivered;
        sum.up_bytes += more.up_bytes;
        sum.down_bytes += more.down_bytes;
        sum.message_bytes += more.message_bytes;
        sum.snapshot_bytes += more.snapshot_bytes;
        sum.matches_ended += more.matches_ended;
        sum.refusals.count += more.refusals.count;
        sum.refusals.first = sum.refusals.first.take().or(more.refusals.first);
        sum.gaps.add(&more.gaps);
        sum.round_trips.add(&more.round_trips);
        sum.input_delays.add(&more.input_delays);
        sum.lateness.add(&more.lateness);
        sum.busy_ms = sum.busy_ms.max(more.busy_ms);
        self
    }
}

#[derive(Default)]
pub struct Tally {
    /// Inputs, moves or chat lines.
    pub sent: u64,
    /// Views or chat lines.
    pub delivered: u64,
    pub up_bytes: u64,
    pub down_bytes: u64,
    /// Of `down_bytes`, all but snapshots.
    pub message_bytes: u64,
    pub snapshot_bytes: u64,
    pub matches_ended: u64,
    pub refusals: Refusals,
    pub gaps: Histogram,
    pub round_trips: Histogram,
    pub input_delays: Histogram,
    /// How long after its time each pulse came.
    pub lateness: Histogram,
    /// The time that the generator's busiest thread spent other than in waiting.
    pub busy_ms: f64,
}

#[derive(Default)]
pub struct Refusals {
    pub count: u64,
    pub first: Option<Refusal>,
}

impl Refusals {
    pub fn record(&mut self, refusal: Refusal) {
        self.count += 1;
        self.first.get_or_insert(refusal);
    }
}

pub struct Histogram {
    buckets: Vec<u64>,
    count: u64,
    max_ms: f64,
}

impl Default for Histogram {
    fn default() -> Histogram {
        Histogram { buckets: vec![0; BUCKETS], count: 0, max_ms: 0.0 }
    }
}

impl Histogram {
    pub fn record(&mut self, ms: f64) {
        if let Some(bucket) = self.buckets.get_mut((ms * BUCKETS_PER_MS).round() as usize) {
            *bucket += 1;
        }
        self.count += 1;
        self.max_ms = self.max_ms.max(ms);
    }

    fn add(&mut self, other: &Histogram) {
        self.buckets.iter_mut().zip(&other.buckets).for_each(|(sum, more)| *sum += more);
        self.count += other.count;
        self.max_ms = self.max_ms.max(other.max_ms);
    }

    pub fn max_ms(&self) -> Option<f64> {
        (self.count > 0).then_some((self.max_ms * BUCKETS_PER_MS).round() / BUCKETS_PER_MS)
    }

    /// One that lies beyond the buckets is given as the maximum.
    pub fn percentile_ms(&self, percent: u64) -> Option<f64> {
        let (rank, mut seen) = ((self.count * percent).div_ceil(100).max(1), 0);
        let bucket = self.buckets.iter().position(|count| {
            seen += count;
            seen >= rank
        });
        bucket.map(|bucket| bucket as f64 / BUCKETS_PER_MS).or(self.max_ms())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_go_by_rank_and_count_what_is_beyond_the_buckets() {
        let mut histogram = Histogram::default();
        assert_eq!((histogram.percentile_ms(50), histogram.max_ms()), (None, None));
        (1..=100).for_each(|ms| histogram.record(f64::from(ms) + 0.25));
        assert_eq!(histogram.percentile_ms(50), Some(50.25));
        assert_eq!(histogram.percentile_ms(99), Some(99.25));
        (0..2).for_each(|_| histogram.record(5000.0));
        assert_eq!(histogram.percentile_ms(99), Some(5000.0));
    }
}
