//! What the real server saves, sets aside and erases.

use std::time::Duration;

use futures_util::future::join_all;
use kickabout_protocol::{ClientMessage, ErrorCode};
use reqwest::Method;
use tokio::signal::unix::{SignalKind, signal};

use super::database::Database;
use super::play;
use crate::harness::{
    Cable, Kind, Server, answer, assert_answers_ping, eventually, on_each_database, refused,
};

const SUSPENDED: &str = r#"rooms WHERE state LIKE '%"suspended":true%'"#;

#[tokio::test]
async fn sighup_saves_as_sigterm_does() {
    // If the tests run under nohup, this keeps the server from inheriting that.
    let _listening = signal(SignalKind::hangup()).unwrap();
    let database = Database::sqlite();
    let mut server = database.serve().await;
    let _host = server.host().await;
    assert!(server.stop_with("HUP").await.success());
    assert_eq!(database.count(SUSPENDED).await, 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_backlog_shows_while_it_waits_and_sigterm_saves_250_rooms_over_a_slow_link() {
    let database = Database::of(Kind::Postgres).await;
    let cable = Cable::to(&database.url, Duration::from_millis(20)).unwrap();
    let mut server = Server::start(&["--database-url", &cable.url, "--rate-limits", "off"]).await;
    cable.plug(false);
    for _ in 0..10 {
        join_all((0..25).map(|_| server.host())).await;
    }
    let [mut host, _guest] = play::start(&server, "football").await;
    host.send(&ClientMessage::Resign).await.unwrap();
    server.until_metric(r#"kickabout_backlog_size{kind="results"}"#, |size| size == 1.0).await;
    server.until_metric("kickabout_backlog_age_seconds", |age| age > 2.0).await;
    let ready = server.get("/readyz").send().await.unwrap();
    assert!(ready.text().await.unwrap().contains("behind (results: 1,"));

    cable.plug(true);
    server.until_metric("kickabout_backlog_age_seconds", |age| age == 0.0).await;
    let before = cable.round_trips();
    assert!(server.terminate().await.success());
    assert!(cable.round_trips() - before < 100);
    assert_eq!([database.count(SUSPENDED).await, database.count("matches").await], [251, 1]);
}

async fn a_damaged_room_is_set_aside_with_its_log_and_its_code_is_unknown(kind: Kind) {
    let database = Database::of(kind).await;
    let flags = ["--database-url", &database.url, "--rate-limits", "off"];
    let mut server = Server::start(&flags).await;
    let (_host, damaged) = server.host().await;
    // More than one page of rooms.
    for _ in 0..5 {
        join_all((0..21).map(|_| server.host())).await;
    }
    assert!(server.terminate().await.success());
    database.change(&format!("UPDATE rooms SET state = '{{\"ga' WHERE code = '{damaged}'")).await;
    database.change(&format!("INSERT INTO room_logs VALUES ('{damaged}', 'm', 0, 1, 'x')")).await;

    let server = server.crash(&flags).await;
    assert!(server.line_with("set aside").await.contains(&damaged));
    let joined = server.client("Bo").await.join_room(&damaged, false).await;
    assert_eq!(refused(joined), ErrorCode::UnknownRoom);
    server.until_metric(r#"kickabout_rooms{phase="lobby"}"#, |rooms| rooms == 105.0).await;
    for (table, rows) in [("rooms", 105), ("damaged_rooms", 1), ("damaged_room_logs", 1)] {
        assert_eq!(database.count(table).await, rows, "{table}");
    }
}

async fn a_restored_room_that_closes_leaves_the_database(kind: Kind) {
    let database = Database::of(kind).await;
    let mut server = database.serve().await;
    let (_host, room) = server.host().await;
    assert!(server.terminate().await.success());
    let server = database.serve().await;
    assert_eq!(answer(server.admin(Method::DELETE, &format!("rooms/{room}"))).await.0, 204);
    eventually(async || database.count("rooms").await == 0).await;
}

#[tokio::test]
async fn erasing_in_the_console_leaves_no_form_of_the_name_in_the_file() {
    let database = Database::sqlite();
    let server = database.serve().await;
    let mut zebedee = server.client("Zebedee").await;
    assert_answers_ping(&mut zebedee).await;
    let id = &zebedee.identity.player;
    // Enough rows, in no order, for pages to split and leave copies behind.
    let numbers =
        "WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 3000)";
    let matches = "SELECT n, 'cards', 'ACDEFH', 0, 0, 'finished', FALSE FROM up";
    let players = format!(
        "SELECT n, 0, iif(n % 3, n, '{id}'), iif(n % 3, 'Zo', 'Zebedee'), iif(n % 3, 'zo', 'zebedee'),
                0, FALSE, FALSE, n * 7919 % 3001 FROM up"
    );
    database.change(&format!("{numbers} INSERT INTO matches {matches}")).await;
    database.change(&format!("{numbers} INSERT INTO match_players {players}")).await;

    assert_eq!(answer(server.admin(Method::POST, &format!("players/{id}/erase"))).await.0, 204);
    for file in std::fs::read_dir(database.folder.path()).unwrap().map(|it| it.unwrap().path()) {
        let text = String::from_utf8_lossy(&std::fs::read(&file).unwrap()).into_owned();
        assert!(!text.contains("ebedee"), "{file:?}");
    }
}

on_each_database!(
    a_damaged_room_is_set_aside_with_its_log_and_its_code_is_unknown,
    a_restored_room_that_closes_leaves_the_database
);
