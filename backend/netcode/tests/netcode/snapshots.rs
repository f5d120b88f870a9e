//! Whatever happens to packets, a client decodes only what the server saw.

use std::collections::BTreeMap;

use kickabout_game::{Game, Rng, Setup, TICK_MS};
use kickabout_netcode::{Client, Flags, Frame, Link, LinkModel, SimulatedPath};

const GAMES: [Game; 2] = [kickabout_volleyball::GAME, kickabout_bomber::GAME];
const TICKS: u64 = 700;
/// The last ticks have a clean link, and must end with a picture of the present.
const CLEAN_TICKS: u64 = 40;

fn ordeal(rules: Game, seed: u64) {
    let realtime = rules.as_realtime().unwrap();
    let mut rng = Rng::from_number(seed);
    let mut options = rules.default_options();
    if seed.is_multiple_of(2) {
        options = options
            .with(&rules.options(), &[("arena".into(), "large".into())].into())
            .unwrap_or(options);
    }
    let seats = *rules.seats(&options).end();
    let mut game = (realtime.start)(&Setup::new(rng.seed(), options, seats));
    let mut number = |bound| f64::from(rng.below(bound));
    let model = LinkModel {
        delay_ms: number(300),
        jitter_ms: number(400),
        loss_pct: number(60),
        bursty: true,
    };
    let [mut down, mut up] = [1, 2].map(|way| SimulatedPath::<Vec<u8>>::new(model, seed * 2 + way));
    let (mut link, mut client) =
        (Link::new(realtime.input), Client::new(realtime, Some(0), Flags::DEFAULT));
    let first = [100, 65_300, (1 << 32) - 300][seed as usize % 3];
    let (mut truth, mut keys, mut decoded) = (BTreeMap::new(), vec![0; seats.into()], Vec::new());

    for tick in first..first + TICKS {
        let now_ms = tick as f64 * TICK_MS;
        let hostile = tick < first + TICKS - CLEAN_TICKS;
        if !hostile {
            (down.model, up.model) = Default::default();
        }
        keys[rng.below(seats.into()) as usize] = rng.below(32);
        game.step(&keys);
        truth.insert(tick, game.view(0));
        let payload = link.snapshot(
            tick,
            Frame { hold: None, interval: 1, flight: 0, view: game.view(0) }.pack(),
        );
        assert!(payload.len() <= 1000);
        match rng.below(10) {
            0 if hostile => {
                down.send(payload[..rng.below(payload.len() as u32) as usize].to_vec(), now_ms)
            }
            1 if hostile => (0..3).for_each(|_| down.send(payload.clone(), now_ms)),
            _ => down.send(payload, now_ms),
        }
        while let Some((payload, _)) = down.receive(now_ms) {
            if let Some(tick) = client.receive(&payload, now_ms) {
                decoded.push(tick);
                // Older than the client keeps, it was never going to be drawn.
                assert!(
                    client.view_at(tick).is_none_or(|view| *view == truth[&tick]),
                    "seed {seed}"
                );
            }
        }
        client.draw(now_ms);
        if let Some(mut input) = client.poll_input(now_ms) {
            if hostile && rng.below(8) == 0 {
                // A tick that the client may not have: recent, ancient or still to come.
                let false_tick = (tick + 20 - u64::from(rng.below(110))) as u16;
                input[2..4].copy_from_slice(&false_tick.to_le_bytes());
            }
            up.send(input, now_ms);
        }
        while let Some((input, _)) = up.receive(now_ms) {
            link.receive(&input, now_ms).unwrap();
        }
    }
    let last = first + TICKS - 1;
    assert_eq!(client.view_at(last), Some(&truth[&last]), "seed {seed}");
    assert!(decoded.len() > 100, "seed {seed}: {}", decoded.len());
}

#[test]
fn every_decoded_snapshot_is_the_server_s_view_under_loss_damage_and_false_acknowledgements() {
    for seed in 0..30 {
        GAMES.into_iter().for_each(|game| ordeal(game, seed));
    }
}

fn noise(rules: Game, seed: u64) {
    let realtime = rules.as_realtime().unwrap();
    let mut rng = Rng::from_number(seed);
    let game = (realtime.start)(&Setup::new(rng.seed(), rules.default_options(), 2));
    let frame = Frame { hold: None, interval: 1, flight: 0, view: game.view(0) }.pack();
    let (mut client, mut drawn) = (Client::new(realtime, Some(0), Flags::RESPONSIVE), 0);
    for tick in 1000..1300 {
        let mut payload = Link::new(realtime.input).snapshot(tick, frame.clone());
        let place = rng.below(payload.len() as u32) as usize;
        payload[place] = rng.below(256) as u8;
        let now_ms = tick as f64 * TICK_MS;
        client.receive(&payload, now_ms);
        client.poll_input(now_ms);
        drawn += u32::from(client.draw(now_ms).is_some());
        let _ = Link::new(realtime.input).receive(&payload[place..], now_ms);
    }
    assert!(drawn > 200);
}

#[test]
fn a_snapshot_with_any_byte_changed_causes_no_panic() {
    for seed in 0..20 {
        GAMES.into_iter().for_each(|game| noise(game, seed));
    }
}
