//! What the targets share: a match's setup in a few bytes, packets in a row, and real play to seed from.

use std::collections::BTreeMap;

use kickabout_game::any::{Realtime, State, Turns};
use kickabout_game::log::{Entry, Log};
use kickabout_game::{Game, Reason, Rng, Setup, TICK_MS};
use kickabout_netcode::{Client, Flags, Frame, Intent, Link, Simulation};
use serde_json::json;

use super::GAMES;

/// Near where 16-bit ticks wrap.
pub const FIRST_TICK: u64 = 65_500;

/// Picks the game, its options and its seats. Every value is a match that a room can start.
pub type Header = [u8; 3];

pub fn setup([game, choices, seats]: Header) -> (Game, Setup) {
    let game = GAMES[usize::from(game) % GAMES.len()];
    let (specs, mut chosen) = (game.options(), BTreeMap::new());
    for (bit, spec) in specs.iter().enumerate() {
        let is_set = choices >> bit & 1 == 1;
        let number = spec.allowed_ranges().first().filter(|_| !is_set).map(|range| json!(range.0));
        let word = spec.allowed_words().last().filter(|_| is_set).map(|word| json!(word));
        chosen.extend(number.or(word).map(|value| (spec.name.into(), value)));
    }
    let options = game.default_options().with(&specs, &chosen);
    let options = options.expect("the values are from the game's own list");
    let allowed = game.seats(&options);
    let seats = allowed.start() + seats % allowed.len() as u8;
    (game, game.setup(Rng::from_number(choices.into()).seed(), options, seats))
}

pub fn headers() -> impl Iterator<Item = Header> {
    (0..GAMES.len() as u8).flat_map(|game| [[game, 0, 0], [game, 7, 3]])
}

pub fn flags(choice: u8) -> Flags {
    Flags::PRESETS[usize::from(choice) % Flags::PRESETS.len()].1
}

/// Each packet follows a byte with the ticks since the last one, and two with its length.
pub fn packets(mut bytes: &[u8]) -> impl Iterator<Item = (u64, &[u8])> {
    std::iter::from_fn(move || {
        let (&[ticks, low, high], rest) = bytes.split_first_chunk()?;
        let packet;
        (packet, bytes) = rest.split_at(rest.len().min(u16::from_le_bytes([low, high]).into()));
        Some((ticks.into(), packet))
    })
}

pub fn row(packets: &[Vec<u8>]) -> Vec<u8> {
    let framed =
        |packet: &Vec<u8>| [&[1], &(packet.len() as u16).to_le_bytes()[..], packet].concat();
    packets.iter().flat_map(framed).collect()
}

/// All that was written in a match with random play. A turn game has only a log.
#[derive(Default)]
pub struct Recording {
    pub frames: Vec<Vec<u8>>,
    pub snapshots: Vec<Vec<u8>>,
    pub inputs: Vec<Vec<u8>>,
    pub log: Vec<u8>,
}

pub fn record(header: Header, flags: Flags, steps: u64) -> Recording {
    let (game, setup) = setup(header);
    match game.start(&setup) {
        State::Realtime(state) => record_ticks(state.game(), &setup, flags, steps),
        State::Turns(state) => record_turns(state, &setup, steps),
    }
}

fn record_ticks(game: &'static Realtime, setup: &Setup, flags: Flags, steps: u64) -> Recording {
    let (mut simulation, mut link) = (Simulation::start(game, setup), Link::new(game.input));
    let (mut client, mut rng) = (Client::new(game, Some(0), flags), Rng::new(setup.seed));
    let mut intents = vec![Intent::default(); setup.seats.into()];
    let mut recording = Recording::default();
    for tick in FIRST_TICK..FIRST_TICK + steps {
        let now_ms = tick as f64 * TICK_MS;
        intents[0] = link.intent(tick);
        simulation.step(tick, &intents, flags.lag_compensation);
        let (flight, view) = (simulation.flight(), simulation.state().view(0));
        let frame = Frame { hold: None, interval: 1, flight, view }.pack();
        let snapshot = link.snapshot(tick, frame.clone());
        client.receive(&snapshot, now_ms);
        recording.frames.push(frame);
        recording.snapshots.push(snapshot);
        if rng.below(8) == 0 {
            client.set_input(rng.below(game.input.mask() + 1));
        }
        if let Some(input) = client.poll_input(now_ms) {
            assert_eq!(link.receive(&input, now_ms), Ok(()));
            recording.inputs.push(input);
        }
    }
    simulation.note(0, Entry::End(Reason::Resigned));
    Recording { log: simulation.log().0.bytes().to_vec(), ..recording }
}

fn record_turns(mut state: Turns, setup: &Setup, steps: u64) -> Recording {
    let (mut log, mut rng, mut turn) = (Log::new(setup.seats), Rng::new(setup.seed), 0);
    while let Some(&seat) = state.waiting().first().filter(|_| turn < steps) {
        let mut action = rng.pick(&state.legal(seat, &[])).cloned().unwrap_or_default();
        action.get_mut("text").into_iter().for_each(|text| *text = json!("their own"));
        let read = state.read(seat, action, &[], |text, _| Some(text.into()));
        let (chosen, _) = read.expect("it is legal");
        assert_eq!(state.play(seat, &chosen), Ok(()));
        log.push_move(turn, seat, &chosen, turn % 5 == 0);
        turn += 1;
    }
    log.push(turn, 1, Entry::Quit);
    log.push(turn, 0, Entry::End(Reason::Forfeit));
    Recording { log: log.bytes().to_vec(), ..Recording::default() }
}
