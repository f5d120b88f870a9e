//! The check of a game: ours pass it, and each planted fault is caught.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use kickabout::{Field, Game, Keys, Point, Rules, Seat, Setup, SimpleRealtime, TurnGame};
use kickabout_game::check;
use serde::{Deserialize, Serialize};

fn webassembly_of(id: &str) -> PathBuf {
    format!("../../games/{id}/page/generated").into()
}

#[test]
fn our_games_keep_the_engines_promises() {
    for game in kickabout::games().iter() {
        assert_eq!(check::rules(game), Ok(()));
    }
}

#[test]
fn our_games_agree_with_their_webassembly_for_100_000_steps() {
    for game in kickabout::games().iter() {
        assert_eq!(check::webassembly(game, &webassembly_of(game.id()), 100_000), Ok(()));
        let hashes = BTreeSet::from([1, 2, 3].map(|seed| check::fingerprint(game, seed, 100)));
        assert_eq!(hashes.len(), 3, "each seed has its own hash");
    }
}

const SOUND: u8 = 0;
const ENDLESS: u8 = 1;
const AMBIENT: u8 = 2;
const SHARED: u8 = 3;
const PANICS: u8 = 4;
const LARGE: u8 = 5;
const FORGETFUL: u8 = 6;
const STUCK: u8 = 7;
const MISNAMED: u8 = 8;
const SHORT_OF_SCORES: u8 = 9;

static MATCHES_BEGUN: AtomicU32 = AtomicU32::new(0);

/// Counts to 200, in turns or in real time.
#[derive(Clone, Serialize, Deserialize)]
struct Count<const FAULT: u8> {
    count: u32,
    ballast: Vec<u8>,
    #[serde(skip)]
    shared: Arc<AtomicU32>,
    #[serde(skip)]
    streak: u32,
}

impl<const FAULT: u8> Count<FAULT> {
    fn add(&mut self, is_rare: bool) {
        assert!(!(FAULT == PANICS && is_rare), "planted");
        self.streak += 1;
        self.count += match FAULT {
            ENDLESS => 0,
            SHARED => self.shared.fetch_add(1, Ordering::Relaxed),
            FORGETFUL => self.streak,
            _ => 1,
        };
    }
}

impl<const FAULT: u8> Rules for Count<FAULT> {
    const ID: &str = "count";

    fn start(_: &Setup) -> Self {
        let count =
            if FAULT == AMBIENT { MATCHES_BEGUN.fetch_add(1, Ordering::Relaxed) } else { 0 };
        let ballast = vec![7; if FAULT == LARGE { 850 } else { 0 }];
        Count { count, ballast, shared: Arc::default(), streak: 0 }
    }

    fn scores(&self) -> Vec<u32> {
        vec![self.count; if FAULT == SHORT_OF_SCORES { 1 } else { 2 }]
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        (self.count >= 200).then(Vec::new)
    }
}

impl<const FAULT: u8> SimpleRealtime for Count<FAULT> {
    type Input = Keys;

    fn step(&mut self, keys: &[Keys]) {
        self.add(keys[1].has(Keys::LEFT) && keys[1].has(Keys::RIGHT) && keys[1].has(Keys::ACTION));
    }

    fn places(&self) -> Vec<Option<Point>> {
        vec![None; 2]
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Guess {
    number: i32,
}

impl<const FAULT: u8> TurnGame for Count<FAULT> {
    type Action = Guess;
    type View = u32;

    fn to_move(&self) -> Vec<Seat> {
        vec![self.count as Seat % 2]
    }

    fn legal(&self, _: Seat) -> Vec<Guess> {
        (FAULT != STUCK || self.count != 150).then_some(Guess { number: 0 }).into_iter().collect()
    }

    fn form(&self, _: Seat) -> Vec<Field> {
        vec![Field::number(if FAULT == MISNAMED { "numbre" } else { "number" }, 0..=1_000_000)]
    }

    fn apply(&mut self, _: Seat, guess: &Guess) {
        self.add(guess.number == 1_000_000);
    }

    fn view(&self, _: Option<Seat>) -> u32 {
        self.count
    }
}

/// In real time, and in turns.
fn faults_of<const FAULT: u8>() -> [String; 2] {
    let games = [Game::simple_realtime::<Count<FAULT>>(), Game::turns::<Count<FAULT>>()];
    games.map(|game| check::rules(game).err().unwrap_or("none".into()))
}

#[test]
fn each_planted_fault_is_caught_and_named() {
    for (faults, named) in [
        (faults_of::<SOUND>(), ["none"; 2]),
        (faults_of::<ENDLESS>(), ["does not end"; 2]),
        (faults_of::<AMBIENT>(), ["does not replay"; 2]),
        (faults_of::<SHARED>(), ["does not survive being saved"; 2]),
        (faults_of::<PANICS>(), ["panicked"; 2]),
        (faults_of::<LARGE>(), ["a datagram has room for 850", "none"]),
        (faults_of::<FORGETFUL>(), ["loses something", "none"]),
        (faults_of::<STUCK>(), ["none", "no legal action"]),
        (faults_of::<MISNAMED>(), ["none", "numbre"]),
        (faults_of::<SHORT_OF_SCORES>(), ["one score for each seat"; 2]),
    ] {
        faults
            .iter()
            .zip(named)
            .for_each(|(fault, named)| assert!(fault.contains(named), "{fault}"));
    }
}

#[test]
fn rules_that_differ_from_their_webassembly_are_caught() {
    let fault = check::webassembly(Game::turns::<Count<SOUND>>(), &webassembly_of("football"), 50);
    assert!(fault.unwrap_err().contains("disagrees with its WebAssembly"));
}
