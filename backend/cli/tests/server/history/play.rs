//! Short matches between two real clients.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use kickabout_client::{Client, TransportKind};
use kickabout_game::{Game, Input, Keys, RealtimeBot, RealtimeGame, Rng, Seat};
use kickabout_netcode::Flags;
use kickabout_protocol::{ClientMessage, MatchOver, ServerMessage};
use tokio::time::timeout;
use {kickabout_bomber as bomber, kickabout_volleyball as volleyball};

use crate::harness::{Server, as_result};

pub const HOST: &str = "Zoë 語";
pub const GUEST: &str = "=1+1";
/// How many snapshots behind each screen is.
const LAG_TICKS: usize = 7;
/// After this many snapshots the host resigns, so that no rally makes a test long.
const LONGEST_TICKS: usize = 720;

/// A room of two, and its match just started.
pub async fn start(server: &Server, game: &str) -> [Client; 2] {
    let (mut host, mut guest) = (server.client(HOST).await, server.client(GUEST).await);
    let room = host.create_room(game).await.unwrap().room;
    guest.join_room(&room, false).await.unwrap();
    let short: &[_] = match game {
        "volleyball" => &[("points", 2), ("win_by", 1)],
        "bomber" => &[("rounds", 1)],
        "cards" => &[("target", 1)],
        _ => &[],
    };
    let options = short.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    host.send(&ClientMessage::SetOptions { options }).await.unwrap();
    if game == "volleyball" {
        let netcode = [("lag_compensation".into(), true)].into();
        host.send(&ClientMessage::SetNetcode { netcode }).await.unwrap();
    }
    host.send(&ClientMessage::Start).await.unwrap();
    [host, guest]
}

/// Plays a match, and waits until it is stored.
pub async fn play(server: &Server, game: &str) -> MatchOver {
    let play_seat = async |client: &mut Client, seat: Seat| match game {
        "volleyball" => {
            let mut bot = volleyball::Bot::at_a_screen(seat, Rng::new([seat; 32]));
            realtime::<volleyball::State>(client, seat, |view| bot.input(view)).await
        }
        "bomber" => {
            // The guest drops bombs and stands on them.
            let mut frames = 0;
            let keys = |_: &_| {
                frames += 1;
                if seat == 1 && frames % 10 == 0 { Keys::ACTION } else { Keys::NONE }
            };
            realtime::<bomber::State>(client, seat, keys).await
        }
        _ => turns(client).await,
    };
    let [mut host, mut guest] = start(server, game).await;
    let (over, _) = tokio::join!(play_seat(&mut host, 0), play_seat(&mut guest, 1));
    server.until_stored(&over.id).await;
    over
}

async fn turns(client: &mut Client) -> MatchOver {
    let mut answered = None;
    loop {
        match client.wait_for(Some).await.unwrap() {
            ServerMessage::View(mut view) if answered < Some(view.turn) => {
                if let Some(action) = view.legal.drain(..).next() {
                    answered = Some(view.turn);
                    client.send(&ClientMessage::Action { turn: view.turn, action }).await.unwrap();
                }
            }
            ServerMessage::MatchOver(over) => return over,
            ServerMessage::Error(refusal) => panic!("{refusal:?}"),
            _ => {}
        }
    }
}

/// Its clock counts snapshots, so the lag is the same however busy the machine is.
async fn realtime<G: RealtimeGame>(
    client: &mut Client,
    seat: Seat,
    mut keys: impl FnMut(&G::View) -> Keys,
) -> MatchOver {
    let flags = Flags { lag_compensation: true, ..Flags::BASELINE };
    let mut netcode = kickabout_netcode::Client::new(
        Game::realtime::<G>().as_realtime().unwrap(),
        Some(seat),
        flags,
    );
    let (mut delayed, mut ticks, start) = (VecDeque::new(), 0, Instant::now());
    loop {
        assert!(start.elapsed() < 3 * crate::harness::PATIENCE, "the match did not end");
        if let Some(Ok(over)) = client.wait_for(as_result).now_or_never() {
            return over;
        }
        let Ok(snapshot) = timeout(Duration::from_millis(100), client.snapshot()).await else {
            continue;
        };
        delayed.push_back(snapshot.unwrap().payload);
        ticks += 1;
        if ticks == LONGEST_TICKS && seat == 0 {
            client.send(&ClientMessage::Resign).await.unwrap();
        }
        if delayed.len() <= LAG_TICKS {
            continue;
        }
        let now_ms = ticks as f64 * kickabout_game::TICK_MS;
        netcode.receive(&delayed.pop_front().unwrap(), now_ms);
        if let Some(picture) = netcode.draw(now_ms) {
            netcode.set_input(keys(picture.view.downcast::<G>().unwrap()).to_bits());
        }
        if let Some(input) = netcode.poll_input(now_ms) {
            client.send_input(&input, TransportKind::WebSocket).await.unwrap();
        }
    }
}
