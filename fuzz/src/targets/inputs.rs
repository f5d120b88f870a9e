//! `INPUT`s in a row, played with lag compensation. Whatever they claim, the log must replay.

use kickabout_games::{Game, RealtimeGame, Reason, Setup, TICK_MS, TurnGame, Visitor, log};
use kickabout_netcode::{Intent, Link, Simulation};

use super::matches::{FIRST_TICK, flags, headers, packets, record, row, setup};

/// Past the countdown and into a rally.
const MAX_TICKS: u64 = 600;

pub fn run(bytes: &[u8]) -> bool {
    let Some((&header, rest)) = bytes.split_first_chunk() else { return false };
    let (game, setup) = setup(header);
    game.visit(Play { game, setup, rest })
}

struct Play<'a> {
    game: Game,
    setup: Setup,
    rest: &'a [u8],
}

impl Visitor for Play<'_> {
    type Output = bool;

    fn realtime<G: RealtimeGame>(self) -> bool {
        let (mut simulation, mut link) = (Simulation::<G>::new(&self.setup), Link::default());
        let mut intents = vec![Intent::default(); self.setup.seats.into()];
        let (mut tick, mut all_taken) = (FIRST_TICK, true);
        for (ticks, packet) in packets(self.rest) {
            for _ in 0..ticks.min(FIRST_TICK + MAX_TICKS - tick) {
                tick += 1;
                intents[0] = link.intent(tick);
                simulation.step(tick, &intents, true);
                link.snapshot(tick, Vec::new());
            }
            all_taken &= link.receive(packet, tick as f64 * TICK_MS).is_ok();
        }
        let (outcome, log) = simulation.end(Reason::Resigned);
        assert_eq!(log::replay(self.game, &self.setup, &log), Ok(outcome));
        all_taken
    }

    fn turns<G: TurnGame>(self) -> bool {
        false
    }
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
