//! `GAME_STATE`s in a row, to a client that also predicts and draws from them.

use kickabout_game::TICK_MS;
use kickabout_netcode::{Client, Link};

use super::matches::{FIRST_TICK, flags, headers, packets, record, row, setup};

/// Each takes a prediction of up to a second, so more would only slow the search.
const MAX_PACKETS: usize = 24;

/// The packets are bare frames, and go through the real encoder. Mutations then reach the views.
const BARE: u8 = 0x80;
const SPECTATOR: u8 = 0x40;

pub fn run(bytes: &[u8]) -> bool {
    let Some((&[game, mode, seat], rest)) = bytes.split_first_chunk() else { return false };
    let Some(game) = setup([game, 0, 0]).0.as_realtime() else { return false };
    let seat = (mode & SPECTATOR == 0).then_some(seat);
    let mut client = Client::new(game, seat, flags(mode & 0xf));
    let (mut link, mut tick, mut all_taken) = (Link::new(game.input), FIRST_TICK, true);
    for (ticks, packet) in packets(rest).take(MAX_PACKETS) {
        tick += ticks;
        let now_ms = tick as f64 * TICK_MS;
        let encoded = (mode & BARE != 0).then(|| link.snapshot(tick, packet.to_vec()));
        all_taken &= client.receive(encoded.as_deref().unwrap_or(packet), now_ms).is_some();
        if let Some(input) = client.poll_input(now_ms) {
            assert_eq!(link.receive(&input, now_ms), Ok(()));
            link.intent(tick);
        }
        serde_json::to_writer(std::io::sink(), &(client.draw(now_ms), client.stats(now_ms)))
            .expect("the page can be given the picture");
    }
    all_taken
}

pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for (header, preset) in headers().flat_map(|header| (0..3).map(move |preset| (header, preset)))
    {
        let played = record(header, flags(preset), 420);
        if let Some(in_play) = played.frames.last_chunk::<6>() {
            seeds.push([&[header[0], preset | BARE, 0], &row(in_play)[..]].concat());
            seeds.push([&[header[0], preset, 0], &row(&played.snapshots[..12])[..]].concat());
        }
    }
    seeds
}
