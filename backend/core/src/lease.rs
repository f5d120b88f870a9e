//! When a pod renews its lease, and when it may end those of others. Time is an argument.

pub struct Lease {
    period_ms: f64,
    renewed_ms: f64,
    /// The first and the latest of an unbroken run of answers from the database.
    answered_ms: Option<(f64, f64)>,
}

impl Lease {
    pub fn new(period_ms: f64, now_ms: f64) -> Lease {
        Lease { period_ms, renewed_ms: now_ms, answered_ms: None }
    }

    /// How often to ask the database for the other pods.
    pub fn step_ms(&self) -> f64 {
        self.period_ms / 15.0
    }

    /// How long to wait for its answer. A longer silence breaks the run, whoever's fault it was.
    pub fn patience_ms(&self) -> f64 {
        self.period_ms / 3.0
    }

    pub fn needs_renewal(&self, now_ms: f64) -> bool {
        now_ms - self.renewed_ms >= self.period_ms / 3.0 - self.step_ms() / 2.0
    }

    pub fn renewed(&mut self, now_ms: f64) {
        self.renewed_ms = now_ms;
    }

    pub fn failed(&mut self) {
        self.answered_ms = None;
    }

    /// Gives whether expired leases may be ended. After an outage all are expired, so their pods
    /// first get a whole period in which to renew.
    pub fn answered(&mut self, now_ms: f64) -> bool {
        let run = self.answered_ms.filter(|&(_, latest)| now_ms - latest <= self.patience_ms());
        let first_ms = run.map_or(now_ms, |(first_ms, _)| first_ms);
        self.answered_ms = Some((first_ms, now_ms));
        now_ms - first_ms >= self.period_ms
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first second at which it may depose, if the database answers once in each of these.
    fn deposes_from(lease: &mut Lease, mut seconds: std::ops::Range<u32>) -> Option<u32> {
        seconds.find(|&second| lease.answered(f64::from(second) * 1000.0))
    }

    #[test]
    fn it_deposes_only_after_a_whole_period_of_answers() {
        let mut lease = Lease::new(15_000.0, 0.0);
        assert_eq!(deposes_from(&mut lease, 0..100), Some(15));
        lease.failed();
        assert_eq!(deposes_from(&mut lease, 17..100), Some(32));
        // A pause of its own looks the same as an outage.
        assert_eq!(deposes_from(&mut lease, 38..100), Some(53));
    }

    #[test]
    fn it_renews_three_times_a_period() {
        let mut lease = Lease::new(15_000.0, 0.0);
        let mut renewals = Vec::new();
        for second in 0..=15 {
            if lease.needs_renewal(f64::from(second) * 999.0) {
                lease.renewed(f64::from(second) * 999.0);
                renewals.push(second);
            }
        }
        assert_eq!(renewals, [5, 10, 15]);
    }
}
