use super::*;

const SURE_WINDOW_BYTES: usize = 1200;

/// A path in virtual milliseconds, whose far end acknowledges every second write, or a lone one
/// after 200 ms. An acknowledgement covers all that was written before it.
struct Path {
    health: Health,
    start: Instant,
    ms: u64,
    round_trip: u64,
    interval: u64,
    bytes: usize,
    written: usize,
    /// When a held acknowledgement would come back, and the bytes that it covers.
    held: Option<(u64, usize)>,
    acks: VecDeque<(u64, usize)>,
    loss_percent: u64,
    dice: u64,
}

impl Path {
    fn new(round_trip: u64, interval: u64) -> Path {
        let mut health = Health::new(SURE_WINDOW_BYTES);
        health.client_spoke();
        Path {
            health,
            start: Instant::now(),
            ms: 0,
            round_trip,
            interval,
            bytes: 40,
            written: 0,
            held: None,
            acks: VecDeque::new(),
            loss_percent: 0,
            dice: 1,
        }
    }

    fn now(&self) -> Instant {
        self.start + Duration::from_millis(self.ms)
    }

    fn survives(&mut self) -> bool {
        self.dice = self.dice.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.dice >> 33) % 100 >= self.loss_percent
    }

    fn acknowledge(&mut self, ack: (u64, usize)) {
        if self.survives() {
            self.acks.push_back(ack);
        }
    }

    fn wait(&mut self, ms: u64) {
        for _ in 0..ms {
            self.ms += 1;
            if let Some(ack) = self.held.take_if(|ack| ack.0 <= self.ms + self.round_trip) {
                self.acknowledge(ack);
            }
            while let Some((_, covered)) = self.acks.pop_front_if(|ack| ack.0 <= self.ms) {
                self.health.observe(self.written - covered, self.now());
            }
        }
    }

    fn snapshot(&mut self) -> Verdict {
        let verdict = self.health.judge(self.bytes, self.now());
        if verdict != Verdict::Skip {
            self.health.wrote(self.bytes, self.now());
            self.written += self.bytes;
            let back = self.ms + self.round_trip;
            if self.survives() {
                match self.held.take() {
                    Some(_) => self.acknowledge((back, self.written)),
                    None => self.held = Some((back + 200, self.written)),
                }
            }
        }
        self.wait(self.interval);
        verdict
    }

    fn carries_all_for(&mut self, ms: u64) -> bool {
        (0..ms / self.interval).all(|_| self.snapshot() == Verdict::Carry)
    }

    fn ms_until(&mut self, trusted: bool) -> u64 {
        let count = (0..5000).position(|_| (self.snapshot() == Verdict::Carry) == trusted);
        count.expect("the verdict never changed") as u64 * self.interval
    }

    /// What SCTP's timer does after an outage: it gives up on all that was lost.
    fn restore(&mut self) {
        self.loss_percent = 0;
        self.acks.push_back((self.ms + self.round_trip, self.written));
    }
}

/// Round trips and snapshot intervals.
fn paths() -> impl Iterator<Item = Path> {
    [1, 80, 240, 400].into_iter().flat_map(|trip| [16, 50, 100].map(|gap| Path::new(trip, gap)))
}

#[test]
fn nothing_is_written_until_the_client_has_spoken() {
    let (mut health, now) = (Health::new(SURE_WINDOW_BYTES), Instant::now());
    assert_eq!(health.judge(40, now), Verdict::Skip);
    assert!(!health.admits_reply(40, now));
    health.client_spoke();
    assert_eq!(health.judge(40, now), Verdict::Carry);
    assert!(health.admits_reply(40, now));
}

#[test]
fn acknowledgements_alone_keep_trust_across_a_silent_lobby() {
    for mut path in paths() {
        assert!(path.carries_all_for(5_000));
        path.wait(120_000);
        assert!(path.carries_all_for(5_000));
    }
}

#[test]
fn five_percent_loss_on_a_slow_path_stays_on_the_channel() {
    for seed in 0..20 {
        let mut path = Path { loss_percent: 5, dice: seed, ..Path::new(240, 16) };
        assert!(path.carries_all_for(60_000), "seed {seed}");
    }
}

#[test]
fn a_blackout_is_noticed_in_time_and_trust_returns_for_good() {
    for mut path in paths() {
        assert!(path.carries_all_for(3_000));
        path.loss_percent = 100;
        let noticed = path.ms_until(false);
        assert!(noticed <= 800, "{noticed} ms at {} and {}", path.round_trip, path.interval);
        assert!((0..200).all(|_| path.snapshot() != Verdict::Carry));
        path.restore();
        assert!((1_000..2_500).contains(&path.ms_until(true)));
        assert!(path.carries_all_for(20_000));
    }
}

#[test]
fn a_long_blackout_queues_no_more_than_can_leave_at_once() {
    let mut path = Path::new(20, 16);
    assert!(path.carries_all_for(3_000));
    path.loss_percent = 100;
    assert!(path.ms_until(false) < 450);
    let probes = (0..4000).filter(|_| path.snapshot() == Verdict::Probe).count();
    assert!(probes > 0);
    assert!(path.health.unanswered_bytes <= SURE_WINDOW_BYTES);
    assert!(!path.health.admits_reply(40, path.now()));
}

#[test]
fn a_backlog_of_large_snapshots_raises_doubt_sooner() {
    let mut path = Path { bytes: 300, ..Path::new(20, 16) };
    assert!(path.carries_all_for(3_000));
    path.loss_percent = 100;
    assert!(path.ms_until(false) < 150);
}

#[test]
fn each_relapse_lengthens_the_probation_until_the_path_has_been_good_for_a_while() {
    let mut path = Path::new(20, 16);
    let mut outage_after = |good_ms| {
        assert!(path.carries_all_for(good_ms));
        path.loss_percent = 100;
        path.ms_until(false);
        path.restore();
        path.ms_until(true) / 1000
    };
    let seconds = [500, 500, 500, 500, 500, 15_000].map(&mut outage_after);
    assert_eq!(seconds, [1, 2, 4, 8, 8, 1]);
}
