//! Both ends of the netcode over a scripted link, in virtual time.

use kickabout_game::any::View;
use kickabout_game::{Input, Keys, TICK_MS};
use kickabout_netcode::{Client, Flags, Frame, Link, Picture, Simulation, Ticker};

use crate::{VOLLEYBALL, duel};

/// When a packet sent at the given time arrives, if it does.
type Path = Box<dyn FnMut(f64) -> Option<f64>>;

struct Pair {
    elapsed_ms: f64,
    server_epoch_ms: f64,
    ticker: Ticker,
    simulation: Simulation,
    link: Link,
    client: Client,
    paths: [Path; 2],
    /// Down, then up.
    in_flight: [Vec<(f64, Vec<u8>)>; 2],
    server_keys: Vec<Keys>,
    inputs_sent: u32,
}

fn steady(delay_ms: f64) -> Path {
    Box::new(move |now_ms| Some(now_ms + delay_ms))
}

impl Pair {
    fn new(first_tick: u64, down: Path, up: Path) -> Pair {
        let server_epoch_ms = first_tick as f64 * TICK_MS;
        Pair {
            elapsed_ms: 0.0,
            server_epoch_ms,
            ticker: Ticker::starting_at(server_epoch_ms),
            simulation: Simulation::start(VOLLEYBALL, &duel()),
            link: Link::new(Keys::LAYOUT),
            client: Client::new(VOLLEYBALL, Some(0), Flags::BASELINE),
            paths: [down, up],
            in_flight: Default::default(),
            server_keys: Vec::new(),
            inputs_sent: 0,
        }
    }

    /// Runs for a while with the page polling and drawing every `frame_ms`, and gives its frames.
    fn run(&mut self, duration_ms: u32, frame_ms: u32) -> Vec<Picture<View>> {
        let mut pictures = Vec::new();
        for millisecond in 1..=duration_ms {
            self.elapsed_ms += 1.0;
            let (now_ms, server_ms) = (self.elapsed_ms, self.elapsed_ms + self.server_epoch_ms);
            for (_, input) in self.in_flight[1].extract_if(.., |(at_ms, _)| *at_ms <= now_ms) {
                self.link.receive(&input, server_ms).expect("a valid input");
            }
            for tick in self.ticker.due(server_ms) {
                let intent = self.link.intent(tick);
                self.server_keys.push(Keys::from_bits(intent.uncompensated()));
                self.simulation.step(tick, &[intent, 0.into()], false);
                let frame = Frame {
                    hold: None,
                    interval: 1,
                    flight: 0,
                    view: self.simulation.state().view(0),
                };
                let snapshot = self.link.snapshot(tick, frame.pack());
                self.in_flight[0].extend(self.paths[0](now_ms).map(|at_ms| (at_ms, snapshot)));
            }
            for (_, snapshot) in self.in_flight[0].extract_if(.., |(at_ms, _)| *at_ms <= now_ms) {
                self.client.receive(&snapshot, now_ms);
            }
            if millisecond % frame_ms == 0 {
                if let Some(input) = self.client.poll_input(now_ms) {
                    self.inputs_sent += 1;
                    self.in_flight[1].extend(self.paths[1](now_ms).map(|at_ms| (at_ms, input)));
                }
                pictures.extend(self.client.draw(now_ms));
            }
        }
        pictures
    }

    /// How far a frame drawn just now is behind the server.
    fn lag_ms(&mut self) -> f64 {
        let tick = self.client.draw(self.elapsed_ms).expect("a picture").tick;
        self.elapsed_ms + self.server_epoch_ms - tick * TICK_MS
    }

    fn presses(&self, key: Keys) -> usize {
        self.server_keys.windows(2).filter(|pair| !pair[0].has(key) && pair[1].has(key)).count()
    }
}

#[test]
fn the_picture_is_100_ms_behind_the_newest_snapshot_and_moves_evenly() {
    let mut pair = Pair::new(1000, steady(30.0), steady(30.0));
    pair.run(3500, 4);
    assert!((pair.lag_ms() - 130.0).abs() < 2.0);
    pair.client.set_input(Keys::LEFT.to_bits());
    pair.run(240, 4);
    let frames = pair.run(300, 4);
    for two in frames.windows(2) {
        let step = two[0].players[0].unwrap().x - two[1].players[0].unwrap().x;
        assert!((step - 5.625 * 4.0 / 16.667).abs() < 0.05, "{step}");
    }
}

#[test]
fn no_tap_is_lost_when_two_of_three_input_packets_are() {
    let mut count = 0;
    let lossy = Box::new(move |now_ms| {
        count += 1;
        (count % 3 == 0).then_some(now_ms + 40.0)
    });
    let mut pair = Pair::new(1000, steady(40.0), lossy);
    for _ in 0..20 {
        pair.run(208, 4);
        pair.client.set_input(Keys::UP.to_bits());
        pair.client.set_input(Keys::NONE.to_bits());
    }
    pair.run(500, 4);
    assert_eq!(pair.presses(Keys::UP), 20);
}

#[test]
fn in_an_outage_the_picture_runs_on_for_100_ms_then_holds_and_never_goes_back() {
    let down = Box::new(|now_ms| (!(4000.0..6000.0).contains(&now_ms)).then_some(now_ms + 20.0));
    let mut pair = Pair::new(1000, down, steady(20.0));
    let mut frames = pair.run(5000, 8);
    assert_eq!(frames.last().unwrap().tick, (1000 + 239 + 6) as f64);
    frames.extend(pair.run(4000, 8));
    assert!(frames.is_sorted_by(|a, b| a.tick <= b.tick));
    assert!((pair.lag_ms() - 120.0).abs() < 5.0);
    assert_eq!(pair.client.stats(pair.elapsed_ms).dry_count, 1);
}

#[test]
fn a_first_snapshot_that_is_two_seconds_late_is_forgotten_within_three() {
    let mut first = true;
    let down = Box::new(move |now_ms: f64| {
        if std::mem::take(&mut first) {
            Some(2000.0)
        } else {
            (now_ms > 2050.0).then_some(now_ms + 20.0)
        }
    });
    let mut pair = Pair::new(1000, down, steady(20.0));
    pair.run(5000, 4);
    assert!((pair.lag_ms() - 120.0).abs() < 5.0);
}

#[test]
fn play_goes_on_as_ticks_and_sequence_numbers_wrap() {
    for (first_tick, seconds) in [(0, 1120), ((1 << 32) - 300, 10)] {
        let mut pair = Pair::new(first_tick, steady(10.0), steady(10.0));
        for _ in 0..seconds {
            pair.run(496, 16);
            pair.client.set_input(Keys::DOWN.to_bits());
            pair.run(496, 16);
            pair.client.set_input(Keys::NONE.to_bits());
        }
        assert_eq!(pair.presses(Keys::DOWN), seconds);
        assert_eq!(pair.client.stats(pair.elapsed_ms).dry_count, 0);
    }
}

#[test]
fn the_input_rate_and_the_speed_are_the_same_on_any_display() {
    for frame_ms in [33, 16, 7, 4] {
        let mut pair = Pair::new(1000, steady(10.0), steady(10.0));
        pair.client.set_input(Keys::DOWN.to_bits());
        pair.run(1000, frame_ms);
        let (before, start) = (pair.link.applied(), pair.server_keys.len());
        let frames = pair.run(10_000, frame_ms);
        assert!((597..=603).contains(&(pair.link.applied() - before)), "{frame_ms}");
        assert!(pair.server_keys[start..].iter().all(|&keys| keys == Keys::DOWN));
        assert!((frames.last().unwrap().tick - frames[0].tick - 599.0).abs() < 3.0);
    }
}

#[test]
fn a_tab_that_was_asleep_sends_no_burst_of_inputs() {
    let mut pair = Pair::new(1000, steady(10.0), steady(10.0));
    pair.run(1000, 4);
    let (applied, sent) = (pair.link.applied(), pair.inputs_sent);
    pair.run(360_000, 60_000);
    pair.run(100, 4);
    assert!(pair.inputs_sent - sent <= 13 && pair.link.applied() - applied <= 13);
    assert!((pair.lag_ms() - 110.0).abs() < 5.0);
}

#[test]
fn a_path_that_becomes_slower_does_not_leave_the_adaptive_buffer_long() {
    let down = Box::new(|now_ms| Some(now_ms + if now_ms < 40_000.0 { 20.0 } else { 120.0 }));
    let mut pair = Pair::new(1000, down, steady(20.0));
    pair.client.set_flags(Flags::DEFAULT);
    pair.run(45_000, 8);
    assert!((137.0..145.0).contains(&pair.lag_ms()), "{}", pair.lag_ms());
}
