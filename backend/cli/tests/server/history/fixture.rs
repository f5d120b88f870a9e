//! A database as the first release wrote it, which every later release must open.

use std::fs;

use super::{Database, GAMES, has_compensated_touch};
use crate::harness::next_view;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v0.1.db");

#[tokio::test]
async fn the_first_releases_database_opens_lists_verifies_and_serves() {
    let database = Database::sqlite();
    fs::copy(FIXTURE, database.file("kickabout.db")).unwrap();
    let listed = database.json(&["list"]).await["matches"].take();
    let of_game =
        |game: &str| listed.as_array().unwrap().iter().find(|one| one["game"] == game).unwrap();
    assert!(has_compensated_touch(&database, of_game("volleyball")["id"].as_str().unwrap()).await);
    assert_eq!(database.json(&["verify"]).await["checked"], GAMES.map(of_game).len());

    let server = database.serve().await;
    let live = server.admin_json("rooms").await;
    let running = live["rooms"].as_array().unwrap().iter().find(|room| room["phase"] == "playing");
    let mut watcher = server.client("Cy").await;
    watcher.join_room(running.unwrap()["room"].as_str().unwrap(), true).await.unwrap();
    assert_eq!(next_view(&mut watcher).await.turn, 1);
}

#[tokio::test]
async fn a_backup_upgrades_neither_an_older_database_nor_its_copy() {
    let [database, copy] = [Database::sqlite(), Database::sqlite()];
    fs::copy(FIXTURE, database.file("kickabout.db")).unwrap();
    let schema = async |database: &Database| database.count("_sqlx_migrations").await;
    let released = schema(&database).await;

    database.text(&["backup", copy.file("kickabout.db").to_str().unwrap()]).await;
    assert_eq!([schema(&database).await, schema(&copy).await], [released; 2]);
    assert_eq!(copy.json(&["verify"]).await["checked"], GAMES.len());
    assert!(schema(&copy).await > released, "the fixture has today's schema");
}

/// For a release that changes the schema: point `FIXTURE` at a new name, and keep the old files.
#[cfg(unix)]
#[tokio::test]
#[ignore = "writes a fixture"]
async fn by_hand_write_a_fixture() {
    use kickabout_protocol::ClientMessage;

    let database = Database::sqlite();
    let mut server = database.serve().await;
    super::play_each_game(&database, &server).await;
    let [mut host, _guest] = super::play::start(&server, "football").await;
    let action = next_view(&mut host).await.legal.remove(0);
    host.send(&ClientMessage::Chat { text: "Good luck!".into() }).await.unwrap();
    host.send(&ClientMessage::Action { turn: 0, action }).await.unwrap();
    while next_view(&mut host).await.turn < 1 {}
    assert!(server.terminate().await.success());
    database.text(&["backup", FIXTURE]).await;
}
