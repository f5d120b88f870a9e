//! The players of `cargo xtask soak`: 200 real clients, in groups that play a while and then go.
//!
//! Usage: `soak_crowd URL SECONDS`. It prints `started ID` and `announced ID` for each match, and
//! `failed CAUSE` for a group that could not play.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::future::{join_all, try_join_all};
use kickabout_client::{Client, Error, TransportKind};
use kickabout_game::{Input, Keys, Rng};
use kickabout_protocol::{ClientMessage, ServerMessage};
use serde_json::json;
use tokio::time::{Instant, sleep, timeout};

#[derive(Clone, Copy)]
struct Kind {
    game: &'static str,
    /// Those that make a match short.
    options: &'static [(&'static str, u32)],
    size: usize,
    /// Of inputs and snapshots, in a realtime game.
    realtime: Option<TransportKind>,
}

const CARDS: Kind = Kind { game: "cards", options: &[("target", 1)], size: 4, realtime: None };
const FOOTBALL: Kind = Kind { game: "football", options: &[], size: 2, realtime: None };
const VOLLEYBALL: Kind = Kind {
    game: "volleyball",
    options: &[("points", 1), ("win_by", 1), ("snapshot_rate", 10)],
    size: 2,
    realtime: Some(TransportKind::Udp),
};
const BOMBER: Kind = Kind {
    game: "bomber",
    options: &[("rounds", 1), ("snapshot_rate", 10)],
    size: 4,
    ..VOLLEYBALL
};

/// With how many groups of each there are at a time.
const GROUPS: [(Kind, usize); 7] = [
    (CARDS, 25),
    (FOOTBALL, 32),
    // A bot fills the other seat.
    (Kind { size: 1, ..FOOTBALL }, 4),
    (VOLLEYBALL, 6),
    (Kind { realtime: Some(TransportKind::WebSocket), ..VOLLEYBALL }, 2),
    (BOMBER, 2),
    (Kind { realtime: Some(TransportKind::WebSocket), ..BOMBER }, 2),
];

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let mut args = std::env::args().skip(1);
    let (url, seconds) = args.next().zip(args.next()).context("usage: soak_crowd URL SECONDS")?;
    let end = Instant::now() + Duration::from_secs(seconds.parse()?);
    let kinds = GROUPS.into_iter().flat_map(|(kind, count)| std::iter::repeat_n(kind, count));
    let places = kinds.zip(0..).map(|(kind, seed)| {
        let (url, mut rng) = (url.clone(), Rng::from_number(seed));
        tokio::spawn(async move {
            sleep(Duration::from_millis(200 * seed)).await;
            while Instant::now() < end {
                if let Err(error) = visit(&url, kind, end, &mut rng).await {
                    println!("failed {}: {error}", kind.game);
                    sleep(Duration::from_secs(1)).await;
                }
            }
        })
    });
    try_join_all(places).await?;
    Ok(())
}

/// Half of the groups leave properly. The rest just hang up, and their room has to expire.
async fn visit(url: &str, kind: Kind, end: Instant, rng: &mut Rng) -> Result<()> {
    let mut host = Client::connect(url, "Host").await?;
    let code = host.create_room(kind.game).await?.room;
    let options = kind.options.iter().map(|&(name, value)| (name.into(), json!(value))).collect();
    host.send(&ClientMessage::SetOptions { options }).await?;
    if kind.size == 1 {
        host.send(&ClientMessage::AddBot { level: None }).await?;
    }
    let mut clients = vec![host];
    for _ in 1..kind.size {
        let mut guest = Client::connect(url, "Guest").await?;
        guest.join_room(&code, false).await?;
        clients.push(guest);
    }
    for client in clients.iter_mut().filter(|_| kind.realtime == Some(TransportKind::Udp)) {
        client.open_channel(&code).await?;
    }
    let until = end.min(Instant::now() + Duration::from_secs(15 + u64::from(rng.below(45))));
    let playing = clients.iter_mut().enumerate().map(|(place, client)| {
        play(client, place == 0, kind.realtime, until, Rng::new(rng.seed()))
    });
    join_all(playing).await.into_iter().collect::<Result<(), Error>>()?;
    if rng.below(2) == 0 {
        for client in &mut clients {
            client.send(&ClientMessage::LeaveRoom).await?;
        }
    }
    Ok(())
}

async fn play(
    client: &mut Client,
    is_host: bool,
    realtime: Option<TransportKind>,
    until: Instant,
    mut rng: Rng,
) -> Result<(), Error> {
    let pulse = Duration::from_millis(if realtime.is_some() { 100 } else { 500 });
    let (mut next_move, mut playing, mut sequence) = (None, None, 0_u16);
    while Instant::now() < until {
        let listening = client.wait_for(|message| {
            match message {
                ServerMessage::Room(room) => {
                    let id = room.current_match.map(|status| status.id);
                    if let Some(id) = id.as_ref().filter(|_| is_host && id != playing) {
                        println!("started {id}");
                    }
                    playing = id;
                }
                ServerMessage::View(view) => {
                    let action = rng.pick(&view.legal).cloned();
                    next_move =
                        action.map(|action| ClientMessage::Action { turn: view.turn, action });
                }
                ServerMessage::MatchOver(result) => println!("announced {}", result.id),
                // A START or an ACTION may cross with the answer to the last.
                ServerMessage::Error(_) => return Some(()),
                _ => {}
            }
            None
        });
        timeout(pulse, listening).await.unwrap_or(Ok(()))?;
        if let Some(action) = next_move.take() {
            client.send(&action).await?;
        } else if playing.is_none() && is_host {
            client.send(&ClientMessage::Start).await?;
        } else if let Some(transport) = realtime.filter(|_| playing.is_some()) {
            // An INPUT as docs/build/protocol.md lays it out, with one set of keys and no acknowledgement.
            sequence = sequence.wrapping_add(1);
            let ([low, high], keys) =
                (sequence.to_le_bytes(), rng.below(1 << Keys::LAYOUT.width) as u8);
            client.send_input(&[0x10, 0, 0, 0, low, high, 0, 0, keys], transport).await?;
        }
        if rng.below(100) == 0 {
            client.send(&ClientMessage::Chat { text: "Good game, everyone!".into() }).await?;
        }
    }
    Ok(())
}
