//! The fuzz targets. The binary's tests include this module, so CI lints it and runs its seeds.

#[allow(dead_code, clippy::duplicate_mod)]
#[path = "../../../backend/store/src/dates.rs"]
mod date_reader;
mod dates;
mod inputs;
mod matches;
mod messages;
mod replays;
mod snapshots;
mod webtransport;
#[allow(dead_code)]
#[path = "../../../backend/transport/src/udp/webtransport/wire.rs"]
mod webtransport_wire;

const GAMES: [kickabout_game::Game; 6] = [
    kickabout_volleyball::GAME,
    kickabout_bomber::GAME,
    kickabout_cards::GAME,
    kickabout_football::GAME,
    kickabout_futsal::GAME,
    kickabout_banter::GAME,
];

pub struct Target {
    pub name: &'static str,
    /// Panics at a fault. Gives whether the decoder took all of the input.
    pub run: fn(&[u8]) -> bool,
    /// Valid inputs, from the project's own encoders.
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub static TARGETS: [Target; 6] = [
    Target { name: "messages", run: messages::run, seeds: messages::seeds },
    Target { name: "snapshots", run: snapshots::run, seeds: snapshots::seeds },
    Target { name: "inputs", run: inputs::run, seeds: inputs::seeds },
    Target { name: "replays", run: replays::run, seeds: replays::seeds },
    Target { name: "dates", run: dates::run, seeds: dates::seeds },
    Target { name: "webtransport", run: webtransport::run, seeds: webtransport::seeds },
];

#[test]
fn every_target_takes_its_seeds_and_refuses_some_of_them_cut_short() {
    for Target { name, run, seeds } in &TARGETS {
        let seeds = seeds();
        for (number, seed) in seeds.iter().enumerate() {
            assert!(run(seed), "seed {number} of {name}");
        }
        let refused = |seed: &Vec<u8>| !run(&seed[..seed.len() / 2]);
        assert!(seeds.iter().any(refused), "{name}");
    }
}
