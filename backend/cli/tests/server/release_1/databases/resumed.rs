//! Takes up the matches that were running when release 1 stopped.

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::evening::RUNNING;
use super::play::play;
use super::stored::{get, history};
use crate::harness::{ADMIN_TOKEN, PATIENCE, Server};
use crate::release_1::player::{Player, hello, hex};
use crate::release_1::realtime::Snapshot;
use crate::release_1::recording::Recording;

fn is_realtime(game: &str) -> bool {
    matches!(game, "volleyball" | "bomber")
}

/// Gives the players of each room. Nothing has moved yet, so every byte of a view is as recorded.
pub async fn rejoin(recording: &mut Recording, server: &Server) -> Vec<Vec<Player>> {
    let playing = r#"kickabout_rooms{phase="playing"}"#;
    server.until_metric(playing, |count| count == RUNNING.len() as f64).await;
    let open = get(server, "/api/admin/rooms", ADMIN_TOKEN).await;
    recording.note("the open rooms", &open);

    let mut rooms = Vec::new();
    for ((game, _, people, _), _) in RUNNING {
        let is_theirs = |room: &&Value| room["members"][0]["name"] == people[0];
        let code = &open["rooms"].as_array().unwrap().iter().find(is_theirs).unwrap()["room"];
        let mut players = Vec::new();
        for name in people {
            let mut note = |what, value| recording.note(&format!("{name}'s {what}"), &value);
            let mut player = Player::connect(server).await;
            let welcome = player.ask(&hello(name), "WELCOME").await;
            note("token and id", json!([welcome["token"], welcome["player"]]));
            note("room", player.ask(&json!({"type": "JOIN_ROOM", "room": code}), "ROOM").await);
            for _ in people {
                note("chat", player.next_of("CHAT").await);
            }
            if is_realtime(game) {
                let snapshot = Snapshot::read(&player.next_of("GAME_STATE").await, &[]);
                note("frame", json!(hex(&snapshot.frame)));
            } else {
                note("view", player.next_of("VIEW").await);
            }
            players.push(player);
        }
        rooms.push(players);
    }
    rooms
}

/// Gives the matches' ids.
pub async fn play_out(recording: &mut Recording, rooms: Vec<Vec<Player>>) -> Vec<String> {
    let matches = RUNNING.into_iter().zip(rooms).map(async |(((game, ..), steps), mut players)| {
        (game, play(game, &mut players, steps..u64::MAX).await.unwrap())
    });
    let results = timeout(3 * PATIENCE, join_all(matches)).await.expect("a match did not end");
    // The seed and the moves fix a turn game's result. A realtime one depends on timing too.
    for (game, over) in results.iter().filter(|(game, _)| !is_realtime(game)) {
        recording.note(&format!("the result in {game}"), over);
    }
    results.iter().map(|(_, over)| over["match"].as_str().unwrap().into()).collect()
}

pub async fn verify(recording: &mut Recording, url: &str, ids: &[String]) {
    for id in ids {
        let stored = &history(url, &format!("show {id}")).await[0];
        let kept = ["game", "started_at", "reason", "rules_version"].map(|field| &stored[field]);
        recording.note(&format!("history show {id}"), &json!(kept));
    }
    recording.note("history verify", &history(url, "verify").await);
}
