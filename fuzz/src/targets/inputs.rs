//! `INPUT`s in a row, played with lag compensation. Whatever they claim, the log must replay.

use kickabout_game::log::Entry;
use kickabout_game::{Judging, Reason, TICK_MS, replay};
use kickabout_netcode::{Intent, Link, Simulation};

use super::matches::{FIRST_TICK, flags, headers, packets, record, row, setup};

/// Past the countdown and into a rally.
const MAX_TICKS: u64 = 600;

pub fn run(bytes: &[u8]) -> bool {
    let Some((&header, rest)) = bytes.split_first_chunk() else { return false };
    let (game, setup) = setup(header);
    let Some(realtime) = game.as_realtime() else { return false };
    let (mut simulation, mut link) =
        (Simulation::start(realtime, &setup), Link::new(realtime.input));
    let mut intents = vec![Intent::default(); setup.seats.into()];
    let (mut tick, mut all_taken) = (FIRST_TICK, true);
    for (ticks, packet) in packets(rest) {
        for _ in 0..ticks.min(FIRST_TICK + MAX_TICKS - tick) {
            tick += 1;
            intents[0] = link.intent(tick);
            simulation.step(tick, &intents, true);
            link.snapshot(tick, Vec::new());
        }
        all_taken &= link.receive(packet, tick as f64 * TICK_MS).is_ok();
    }
    simulation.note(0, Entry::End(Reason::Resigned));
    let (log, _) = simulation.log();
    let outcome = Judging::V1.judge(simulation.state(), &setup, log, Reason::Resigned);
    assert_eq!(replay(game, Judging::V1, &setup, log.bytes()), Ok(outcome));
    all_taken
}

pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for (header, preset) in headers().flat_map(|header| (0..3).map(move |preset| (header, preset)))
    {
        let inputs = record(header, flags(preset), 330).inputs;
        for count in [4, inputs.len()].into_iter().filter(|_| !inputs.is_empty()) {
            seeds.push([&header, &row(&inputs[..count])[..]].concat());
        }
    }
    seeds
}
