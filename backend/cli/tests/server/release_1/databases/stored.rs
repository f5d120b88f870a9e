//! Reads what a database holds, in every way that there is.

use serde_json::Value;

use super::evening::BANNED;
use crate::harness::{ADMIN_TOKEN, Server};
use crate::release_1::answer::{answer, json_lines, request};
use crate::release_1::commands::run;
use crate::release_1::player::{Player, hello, token};
use crate::release_1::recording::Recording;

/// The JSON lines that a `history` command prints.
pub async fn history(url: &str, command: &str) -> Value {
    let args: Vec<_> =
        ["history", "--database-url", url].into_iter().chain(command.split(' ')).collect();
    json_lines(&run(&[&args[..], &["--json"]].concat()).await)
}

pub async fn read_by_commands(recording: &mut Recording, url: &str) {
    for command in ["verify", "list", "export --game cards --bots false"] {
        recording.note(&format!("history {command}"), &history(url, command).await);
    }
    let csv = run(&["history", "export", "--database-url", url]).await;
    recording.note("history export", &csv.split_inclusive('\n').collect());
}

/// The body of an answer that must be a 200.
pub async fn get(server: &Server, path: &str, token: &str) -> Value {
    let mut answer = answer(request(server, &format!("GET {path}")).bearer_auth(token)).await;
    assert_eq!(answer["status"], 200, "{path}: {}", answer["body"]);
    answer["body"].take()
}

pub async fn read_over_http(recording: &mut Recording, server: &Server) {
    let own = get(server, "/api/me/matches", &token("Zoë 語")).await;
    recording.note("a player's own matches", &own);
    let admin = async |path: &str| get(server, &format!("/api/admin{path}"), ADMIN_TOKEN).await;

    let first = admin("/matches?limit=10").await;
    let second = admin(&format!("/matches?cursor={}", first["next"].as_str().unwrap())).await;
    for page in [first, second] {
        recording.note("a page of matches", &page);
        for id in page["matches"].as_array().unwrap().iter().filter_map(|one| one["id"].as_str()) {
            recording.note(&format!("match {id}"), &admin(&format!("/matches/{id}")).await);
            let replay = get(server, &format!("/api/replays/{id}"), "").await;
            recording.note(&format!("replay {id}"), &replay);
        }
    }
    for path in [
        "/matches?player=ZOË 語&reason=resigned",
        "/matches.csv",
        &format!("/players/{}", own["player"].as_str().unwrap()),
        "/leaderboard",
        "/leaderboard?game=cards&bots=true",
        "/activity?from=2000-01-01&to=2100-01-01",
        "/netcode?flags=clock_sync,adaptive_buffer,lag_compensation",
        "/bans",
        "/log",
    ] {
        recording.note(path, &admin(path).await);
    }
    let refusal = Player::connect(server).await.ask(&hello(BANNED), "ERROR").await;
    recording.note("a banned player's HELLO", &refusal);
}
