use std::fs;
use std::path::Path;

use tempfile::TempDir;
use tokio::net::TcpSocket;

use super::{count, run};
use crate::Location;
use crate::testing::{Kind, on_each_database, record, save, with_location};
use crate::{Purpose, Store};

async fn refusal(storage: &Location, purpose: Purpose) -> String {
    let message = Store::open(storage, purpose).await.err().expect("it opened").to_string();
    assert_eq!(message.lines().count(), 1, "{message}");
    message
}

async fn a_database_from_a_newer_version_is_refused_and_left_untouched(kind: Kind) {
    with_location(kind, async |storage| {
        let store = Store::open(storage, Purpose::Serve).await.unwrap();
        save(&store, [record("m").player("a", "Ada", 1, true).build()]).await;
        // With one of our own migrations missing, running them would show.
        run(
            &store,
            &[
                "UPDATE _sqlx_migrations SET version = 9999 WHERE version = 2",
                "DROP TABLE match_netcode",
                "DROP TABLE match_rallies",
            ],
        )
        .await;
        let postgres = (!store.is_sqlite()).then(|| store.clone());
        if store.is_sqlite() {
            store.compact().await.unwrap();
            store.close().await;
        }
        drop(store);
        let bytes = || {
            storage.data_dir.as_ref().map(|folder| fs::read(folder.join("kickabout.db")).unwrap())
        };
        let before = bytes();

        for purpose in [Purpose::Serve, Purpose::Inspect, Purpose::BackUp] {
            let message = refusal(storage, purpose).await;
            assert!(message.contains("newer Kickabout") && message.contains("9999"), "{message}");
        }
        assert!(bytes() == before, "the file changed");
        if let Some(store) = postgres {
            assert_eq!(count(&store, "pg_tables WHERE tablename = 'match_netcode'").await, 0);
            assert_eq!(count(&store, "_sqlx_migrations WHERE version = 2").await, 0);
            assert_eq!(count(&store, "matches").await, 1);
        }
    })
    .await;
}

async fn a_newer_postgres_schema_can_admit_the_release_before_it(kind: Kind) {
    with_location(kind, async |storage| {
        let store = Store::open(storage, Purpose::Serve).await.unwrap();
        if store.is_sqlite() {
            return;
        }
        let known = count(&store, "_sqlx_migrations").await;
        let newer = "INSERT INTO _sqlx_migrations VALUES (9999, '', now(), TRUE, '', 0)";
        let too_new = format!("INSERT INTO compatible_schemas VALUES (9999, {known} + 1)");
        run(&store, &[newer, &too_new]).await;
        assert!(refusal(storage, Purpose::Serve).await.contains("newer Kickabout"));
        run(&store, &["UPDATE compatible_schemas SET oldest_known = oldest_known - 1"]).await;
        Store::open(storage, Purpose::Serve).await.unwrap();
    })
    .await;
}

#[tokio::test]
async fn an_sqlite_file_takes_one_server_and_any_readers() {
    let folder = TempDir::new().unwrap();
    let by_folder = Location { data_dir: Some(folder.path().into()), database_url: None };
    let url = format!("sqlite:{}", folder.path().join("kickabout.db").display());
    let by_url = Location { data_dir: None, database_url: Some(url) };
    assert!(refusal(&by_folder, Purpose::Inspect).await.contains("there is no database"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);

    let first = Store::open(&by_folder, Purpose::Serve).await.unwrap();
    for storage in [&by_folder, &by_url] {
        assert!(refusal(storage, Purpose::Serve).await.contains("another server is using"));
        Store::open(storage, Purpose::Inspect).await.unwrap().close().await;
    }
    first.close().await;
    drop(first);
    Store::open(&by_url, Purpose::Serve).await.unwrap();
}

#[tokio::test]
async fn a_bad_or_unreachable_url_gives_one_line_without_the_password() {
    // Bound, so that it is nobody else's, but not listening.
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let closed = socket.local_addr().unwrap().to_string();
    for (url, cause) in [
        (format!("mysql://ada:hunter2@{closed}/games"), "must look like"),
        ("postgres://ada:hunter2@127.0.0.1:port/games".into(), "must look like"),
        (format!("postgres://ada:hunter2@{closed}/games?sslmode=hunter2"), "must look like"),
        ("sqlite:games.db?password=hunter2".into(), "must look like"),
        (format!("postgres://ada:hunter2@{closed}/games"), &closed),
    ] {
        let storage = Location { data_dir: None, database_url: Some(url) };
        let message = refusal(&storage, Purpose::Serve).await;
        assert!(message.contains(cause) && !message.contains("hunter2"), "{message}");
    }
}

/// A checkout that changed line ends would change the checksums, and then open no database.
#[test]
fn both_databases_have_the_same_migrations_with_no_carriage_return() {
    let names = ["sqlite", "postgres"].map(|kind| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../migrations").join(kind);
        let mut names = Vec::new();
        for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            assert!(!fs::read(file.path()).unwrap().contains(&b'\r'), "{file:?}");
            names.push(file.file_name());
        }
        names.sort();
        names
    });
    assert!(!names[0].is_empty());
    assert_eq!(names[0], names[1]);
}

on_each_database!(
    a_database_from_a_newer_version_is_refused_and_left_untouched,
    a_newer_postgres_schema_can_admit_the_release_before_it
);
