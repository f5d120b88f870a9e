//! `kickabout history` and retention, on matches that were really played.

#[cfg(unix)]
mod backups;
mod database;
mod fixture;
mod play;
mod reading;
#[cfg(unix)]
mod saving;

use std::fs;
use std::process::Stdio;

use futures_util::future::join_all;
use kickabout_game::log::{self, Entry, Log};
use kickabout_protocol::MatchOver;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use self::database::Database;
use self::play::{GUEST, HOST, play};
use crate::harness::{Kind, Server, on_each_database};

const GAMES: [&str; 4] = ["volleyball", "bomber", "cards", "football"];

async fn has_compensated_touch(database: &Database, id: &str) -> bool {
    let records = log::read(&database.log(id).await, 2).unwrap();
    records.iter().any(|record| matches!(record.entry, Entry::Touch(_)))
}

/// In the order of `GAMES`. Volleyball is played again, and the old match dropped, until lag
/// compensation has honoured a touch.
async fn play_each_game(database: &Database, server: &Server) -> Vec<MatchOver> {
    let mut played = join_all(GAMES.map(|game| play(server, game))).await;
    for _ in 0..20 {
        if has_compensated_touch(database, &played[0].id).await {
            return played;
        }
        println!("no touch was compensated, so volleyball is played again");
        database.change(&format!("DELETE FROM matches WHERE id = '{}'", played[0].id)).await;
        played[0] = play(server, GAMES[0]).await;
    }
    panic!("no touch was ever compensated");
}

/// Checks that `verify` fails, and names this match alone, with this cause.
async fn assert_caught(database: &Database, id: &str, cause: &str) {
    let run = database.run(&["verify"]).await;
    let named: Vec<_> = run.out.lines().filter(|line| line.contains(": ")).collect();
    assert_eq!((run.code, named.len()), (1, 1), "{cause}: {}{}", run.out, run.errors);
    assert!(named[0].starts_with(id) && named[0].contains(cause), "{cause}: {}", run.out);
}

async fn verify_reproduces_every_game_and_names_what_was_tampered_with(kind: Kind) {
    let database = Database::of(kind).await;
    let server = database.serve().await;
    let played = play_each_game(&database, &server).await;
    assert_eq!(
        database.json(&["verify"]).await,
        json!({"checked": 4, "failed": 0, "failures": []})
    );

    let cards = &played[2].id;
    for (table, change, undo, cause) in [
        ("match_players", "score = score + 1", "score = score - 1", "scores"),
        ("match_players", "won = NOT won", "won = NOT won", "winners"),
        ("match_players", "seat = seat + 10", "seat = seat - 10", "seats"),
        ("matches", "reason = 'forfeit'", "reason = 'finished'", "reason"),
        ("matches", "game = 'chess'", "game = 'cards'", "unknown game"),
        (
            "match_logs",
            "rules_version = rules_version + 9",
            "rules_version = rules_version - 9",
            "rules version",
        ),
        ("match_logs", "options = '!' || options", "options = substr(options, 2)", "options"),
    ] {
        let key = if table == "matches" { "id" } else { "match_id" };
        let update = |set| format!("UPDATE {table} SET {set} WHERE {key} = '{cards}'");
        database.change(&update(change)).await;
        assert_caught(&database, cards, cause).await;
        database.change(&update(undo)).await;
    }

    // A log that still reads well, but has lost its keys and its compensated touches.
    let volleyball = &played[0].id;
    let whole = database.log(volleyball).await;
    let mut idle = Log::new(2);
    for record in log::read(&whole, 2).unwrap() {
        if matches!(record.entry, Entry::Quit | Entry::End(_)) {
            idle.push(record.step, record.seat, record.entry);
        }
    }
    database.set_log(volleyball, idle.bytes()).await;
    assert_caught(&database, volleyball, "state hash").await;
    database.set_log(volleyball, &whole[..whole.len() - 1]).await;
    assert_caught(&database, volleyball, "damaged").await;
    database.set_log(volleyball, &whole).await;
    database.text(&["verify"]).await;

    database.change(&format!("DELETE FROM match_logs WHERE match_id = '{cards}'")).await;
    assert_caught(&database, cards, "no log").await;
    database.change(&format!("DELETE FROM match_players WHERE match_id = '{cards}'")).await;
    assert_caught(&database, cards, "").await;
}

async fn list_show_and_export_give_what_the_admin_api_gives(kind: Kind) {
    let database = Database::of(kind).await;
    let server = database.serve().await;
    assert!(database.text(&["list"]).await.contains("No matches"));
    let (cards, football) = (play(&server, "cards").await, play(&server, "football").await);
    let api = async |path: &str| server.admin_get(path).await.bytes().await.unwrap();
    let parse = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap();
    assert_eq!(database.json(&["list"]).await, parse(&api("matches").await));
    let first = database.json(&["list", "--limit", "1", "--player", "ZOË 語"]).await;
    let second = database.json(&["list", "--cursor", first["next"].as_str().unwrap()]).await;
    assert_eq!(
        json!([first["matches"][0]["id"], second["matches"][0]["id"]]),
        json!([football.id, cards.id])
    );

    let table = database.text(&["list", "--game", "cards"]).await;
    assert!(table.contains(&cards.id) && table.contains(HOST) && !table.contains(&football.id));
    let shown = database.text(&["show", &cards.id]).await;
    let column =
        |text: &str| shown.lines().find_map(|line| Some(line[..line.find(text)?].width())).unwrap();
    for player in &cards.players {
        assert_eq!(column(&player.player), column("PLAYER ID"), "{shown}");
    }
    let detail = database.json(&["show", &cards.id]).await;
    assert_eq!(
        json!([detail["players"][1]["name"], detail["options"]["target"]]),
        json!([GUEST, 1])
    );

    assert_eq!(database.text(&["export"]).await.as_bytes(), api("matches.csv").await);
    let players = database.text(&["export", "--rows", "players", "--tz", "Asia/Tokyo"]).await;
    assert_eq!(players.as_bytes(), api("players.csv?tz=Asia/Tokyo").await);
    database.text(&["export", "--game", "cards", "--output", "out.jsonl"]).await;
    assert_eq!(
        fs::read(database.file("out.jsonl")).unwrap(),
        api("matches.jsonl?game=cards").await
    );

    for (args, cause) in [
        (&["list", "--game", "chess"][..], "volleyball"),
        (&["list", "--from", "03/04/2026"], "03/04/2026"),
        (&["list", "--cursor", "x"], "cursor"),
        (&["show", "nothing"], "no match"),
        (&["export", "--output", "out.jsonl"], "already exists"),
        (&["export", "--rows", "players", "--json"], "only for CSV"),
    ] {
        let message = database.refusal(args).await;
        assert!(message.contains(cause), "{message}");
    }

    for command in ["list", "export"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let child = database.command(&[command]).stdout(writer).stderr(Stdio::piped()).spawn();
        let output = child.unwrap().wait_with_output().await.unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

async fn a_backup_made_while_serving_restores_and_is_never_overwritten(kind: Kind) {
    let database = Database::of(kind).await;
    let server = database.serve().await;
    play(&server, "football").await;
    let _playing = play::start(&server, "volleyball").await;
    database.text(&["backup", "copy"]).await;
    let copy = fs::read(database.file("copy")).unwrap();
    assert!(database.refusal(&["backup", "copy"]).await.contains("already exists"));
    assert!(copy == fs::read(database.file("copy")).unwrap());

    let (restored, file) = (Database::of(kind).await, database.file("copy").display().to_string());
    let in_use = if kind == Kind::Sqlite { "another server is using" } else { "has tables" };
    restored.text(&["restore", &file]).await;
    assert!(database.refusal(&["restore", &file]).await.contains(in_use));
    assert_eq!(restored.json(&["list"]).await, database.json(&["list"]).await);
    assert_eq!(restored.json(&["verify"]).await["checked"], 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn without_pg_dump_a_backup_gives_the_command_less_the_password() {
    let mut database = Database::of(Kind::Postgres).await;
    let _server = database.serve().await;
    let mut url = reqwest::Url::parse(&database.url).unwrap();
    let password = url.password().unwrap_or("hunter2").to_owned();
    url.set_password(Some(&password)).unwrap();
    database.url = url.into();
    let output = database
        .command(&["backup", "copy"])
        .env("PATH", database.folder.path())
        .output()
        .await
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains("pg_dump --") && !message.contains(&password), "{message}");
    assert!(!output.status.success() && !database.file("copy").exists());
}

#[cfg(unix)]
async fn an_erased_player_is_gone_from_history_and_from_saved_rooms(kind: Kind) {
    let database = Database::of(kind).await;
    let mut server = database.serve().await;
    let over = play(&server, "cards").await;
    let mut chatty = server.client("Zebedee").await;
    chatty.create_room("cards").await.unwrap();
    chatty
        .send(&kickabout_protocol::ClientMessage::Chat { text: "my secret".into() })
        .await
        .unwrap();
    crate::harness::assert_answers_ping(&mut chatty).await;
    assert!(server.terminate().await.success());

    let saved = async || {
        let rooms = database.count("rooms WHERE state LIKE '%Zebedee%'").await;
        [rooms, database.count("room_chat WHERE text = 'my secret'").await]
    };
    assert_eq!(saved().await, [1, 1]);
    assert!(database.refusal(&["erase", "Zebedee"]).await.contains("id"));
    for id in [&chatty.identity.player, &over.players[0].player] {
        database.text(&["erase", id]).await;
    }
    assert_eq!(saved().await, [0, 0]);
    let players = database.json(&["show", &over.id]).await["players"].take();
    assert_eq!([&players[0]["name"], &players[1]["name"]], ["Erased player", GUEST]);
    assert_eq!(database.json(&["list", "--player", HOST]).await["matches"], json!([]));
    database.text(&["verify"]).await;
    for file in fs::read_dir(database.folder.path()).unwrap() {
        let text = String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).into_owned();
        assert!(["Zebedee", "my secret", HOST].iter().all(|gone| !text.contains(gone)));
    }
}

#[cfg(unix)]
async fn retention_deletes_only_matches_past_their_time(kind: Kind) {
    let database = Database::of(kind).await;
    let mut server = database.serve().await;
    let (old, recent) = (play(&server, "football").await, play(&server, "football").await);
    assert!(server.terminate().await.success());
    for (over, hours) in [(&old, 49), (&recent, 47)] {
        let earlier = format!("ended_at = ended_at - {}", hours * 3_600_000);
        database.change(&format!("UPDATE matches SET {earlier} WHERE id = '{}'", over.id)).await;
    }
    let server = Server::start(&["--database-url", &database.url, "--retention-days", "2"]).await;
    server.line_with("deleted old matches").await;
    let left = database.json(&["list"]).await["matches"].take();
    assert_eq!((left.as_array().unwrap().len(), &left[0]["id"]), (1, &json!(recent.id)));
    assert_eq!(database.count("match_logs").await, 1);
}

on_each_database!(
    verify_reproduces_every_game_and_names_what_was_tampered_with,
    list_show_and_export_give_what_the_admin_api_gives,
    a_backup_made_while_serving_restores_and_is_never_overwritten
);
#[cfg(unix)]
on_each_database!(
    an_erased_player_is_gone_from_history_and_from_saved_rooms,
    retention_deletes_only_matches_past_their_time
);
