//! The whole server in virtual time, with a seed that decides every fault. `docs/contribute/testing.md` says
//! what it checks.

#![cfg(test)]
#![allow(clippy::unwrap_used)]

mod database;
mod dice;
mod faults;
mod keeper;
mod lookups;
mod mischief;
mod network;
mod player;
mod pod;
mod referee;
mod tally;
mod world;
mod writer;

use std::cell::Cell;
use std::ops::Range;
use std::panic;
use std::sync::Once;

use kickabout_game::Game;
use kickabout_protocol::RoomState;

use self::tally::Tally;
use self::world::World;

const GAMES: &[Game] = &[
    kickabout_volleyball::GAME,
    kickabout_bomber::GAME,
    kickabout_cards::GAME,
    kickabout_football::GAME,
    kickabout_futsal::GAME,
    kickabout_banter::GAME,
];

fn game_of(room: &RoomState) -> Game {
    *GAMES.iter().find(|game| game.id() == room.game).unwrap()
}

const SEEDS_IN_CI: Range<u64> = 0..120;

thread_local! {
    /// Counts those that a shard contains, too.
    static PANICS: Cell<u32> = const { Cell::new(0) };
}

/// `None` if anything panicked, which is how the referee reports too.
fn run(seed: u64) -> Option<Tally> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            PANICS.set(PANICS.get() + 1);
            print(info);
        }));
    });
    PANICS.set(0);
    panic::catch_unwind(|| World::new(seed).run()).ok().filter(|_| PANICS.get() == 0)
}

fn seeds() -> Range<u64> {
    let Ok(text) = std::env::var("KICKABOUT_TEST_SEEDS") else { return SEEDS_IN_CI };
    let (from, to) = text.split_once("..").expect("KICKABOUT_TEST_SEEDS is FROM..TO");
    from.parse().unwrap()..to.parse().unwrap()
}

#[test]
fn every_seed_keeps_the_invariants() {
    let (seeds, mut total) = (seeds(), Tally::default());
    for seed in seeds.clone() {
        let Some(tally) = run(seed) else {
            panic!(
                "seed {seed} failed; rerun it with: cargo xtask simulate --from {seed} --seeds 1"
            );
        };
        total.absorb(tally);
        if (seed + 1) % 1000 == 0 {
            println!("passed up to seed {seed}");
        }
    }
    println!("Seeds {seeds:?} passed, with:\n{total}");
    if seeds.count() >= SEEDS_IN_CI.count() {
        assert_eq!(total.missing(), [""; 0], "these never happened, so were not tested");
    }
}

#[test]
fn a_seed_always_gives_the_same_run() {
    for seed in [1, 2] {
        assert_eq!(run(seed).unwrap(), run(seed).unwrap());
    }
}
