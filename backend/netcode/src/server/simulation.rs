//! The authoritative state of a realtime match, and its log.

use kickabout_games::log::{Entry, Log};
use kickabout_games::{Keys, Outcome, RealtimeGame, Reason, Seat, Setup};

pub struct Simulation<G> {
    state: G,
    steps: u64,
    logged_keys: Vec<Keys>,
    log: Log,
}

impl<G: RealtimeGame> Simulation<G> {
    pub fn new(setup: &Setup) -> Self {
        Simulation {
            state: G::start(setup),
            steps: 0,
            logged_keys: vec![Keys::NONE; setup.seats.into()],
            log: Log::new(setup.seats),
        }
    }

    pub fn state(&self) -> &G {
        &self.state
    }

    pub fn step(&mut self, keys: &[Keys]) {
        for ((seat, &keys), logged) in (0..).zip(keys).zip(&mut self.logged_keys) {
            if std::mem::replace(logged, keys) != keys {
                self.log.push(self.steps, seat, Entry::Keys(keys));
            }
        }
        self.state.step(keys);
        self.steps += 1;
    }

    pub fn quit(&mut self, seat: Seat) {
        self.log.push(self.steps, seat, Entry::Quit);
    }

    /// The result, and the log that replays to it.
    pub fn end(&mut self, reason: Reason) -> (Outcome, Vec<u8>) {
        (self.log.end(self.steps, &self.state, reason), self.log.bytes().to_vec())
    }
}
