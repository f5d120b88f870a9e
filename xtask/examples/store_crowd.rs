//! The players of `cargo xtask store-bench`.
//!
//! Usage: `store_crowd URL duels|evening COUNT`. A duel is resigned, and every other one's room is
//! left open. An evening leaves four people in a running match, with a full chat.

use anyhow::{Result, bail};
use futures_util::{StreamExt, TryStreamExt, stream};
use kickabout_client::Client;
use kickabout_protocol::{ClientMessage, ServerMessage};

const AT_ONCE: usize = 32;
const LINES: [&str; 4] = [
    "gg",
    "one more after this?",
    "no way, that was lucky",
    "back in two minutes, start without me",
];

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let [url, kind, count] = &args[..] else { bail!("usage: store_crowd URL duels|evening COUNT") };
    let play = async |number: usize| match &**kind {
        "duels" => duel(url, number.is_multiple_of(2)).await,
        _ => start(url, "cards", 4, 100).await.map(drop),
    };
    stream::iter(0..count.parse()?).map(Ok).try_for_each_concurrent(AT_ONCE, play).await
}

async fn duel(url: &str, closes: bool) -> Result<()> {
    let mut players = start(url, "football", 2, 2).await?;
    tell(&mut players[0], ClientMessage::Resign).await?;
    for player in players.iter_mut().filter(|_| closes) {
        tell(player, ClientMessage::LeaveRoom).await?;
    }
    Ok(())
}

async fn start(url: &str, game: &str, size: usize, lines: usize) -> Result<Vec<Client>> {
    let mut players = vec![Client::connect(url, "Host").await?];
    let room = players[0].create_room(game).await?.room;
    for seat in 1..size {
        players.push(Client::connect(url, &format!("Guest {seat}")).await?);
        players[seat].join_room(&room, false).await?;
    }
    for line in 0..lines {
        let text = LINES[line % LINES.len()].into();
        tell(&mut players[line % size], ClientMessage::Chat { text }).await?;
    }
    tell(&mut players[0], ClientMessage::Start).await?;
    Ok(players)
}

/// Returns once the server has handled it.
async fn tell(client: &mut Client, message: ClientMessage) -> Result<()> {
    client.send(&message).await?;
    client.send(&ClientMessage::Ping { t: 0.into() }).await?;
    Ok(client
        .wait_for(|message| matches!(message, ServerMessage::Pong { .. }).then_some(()))
        .await?)
}
