//! Commands that read leave a database as they found it.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;

use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};

use super::database::Database;
use crate::harness::Kind;

const RELEASE_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/release-1");

fn files(database: &Database) -> BTreeMap<OsString, Vec<u8>> {
    let entries = fs::read_dir(database.folder.path()).unwrap().map(Result::unwrap);
    entries.map(|file| (file.file_name(), fs::read(file.path()).unwrap())).collect()
}

async fn on_postgres(database: &Database, statements: &str) {
    let mut connection = PgConnection::connect(&database.url).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut connection).await.unwrap();
}

#[tokio::test]
async fn another_programs_file_is_refused_and_unchanged() {
    let database = Database::sqlite();
    let url = format!("{}?mode=rwc", database.url);
    let mut connection = SqliteConnection::connect(&url).await.unwrap();
    sqlx::raw_sql("CREATE TABLE recipes (name TEXT)").execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    let before = files(&database);
    for command in [&["list"][..], &["verify"], &["erase", "someone"]] {
        assert!(database.refusal(command).await.contains("not a Kickabout database"));
    }
    assert!(files(&database) == before);
}

#[tokio::test]
async fn a_read_only_or_current_file_is_read_and_unchanged() {
    let [old, current] = [Database::sqlite(), Database::sqlite()];
    fs::copy(format!("{RELEASE_1}/sqlite.db"), old.file("kickabout.db")).unwrap();
    let listed = old.json(&["list"]).await;
    old.text(&["backup", current.file("kickabout.db").to_str().unwrap()]).await;
    fs::copy(format!("{RELEASE_1}/sqlite.db"), old.file("kickabout.db")).unwrap();

    for (database, read_only) in [(&current, false), (&current, true), (&old, true)] {
        if read_only {
            let mut permissions = database.file("kickabout.db").metadata().unwrap().permissions();
            permissions.set_readonly(true);
            fs::set_permissions(database.file("kickabout.db"), permissions).unwrap();
        }
        let before = files(database);
        assert_eq!(database.json(&["list"]).await, listed);
        assert!(files(database) == before);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_is_read_without_writing_or_says_why_it_cannot_be() {
    let foreign = Database::of(Kind::Postgres).await;
    on_postgres(&foreign, "CREATE TABLE recipes (name TEXT)").await;
    assert!(foreign.refusal(&["list"]).await.contains("not a Kickabout database"));
    assert_eq!(foreign.count("pg_tables WHERE schemaname = 'public'").await, 1);

    let owner = Database::of(Kind::Postgres).await;
    on_postgres(&owner, &fs::read_to_string(format!("{RELEASE_1}/postgres.sql")).unwrap()).await;
    let url = format!("{}?options[default_transaction_read_only]=on", owner.url);
    let reader = Database { url, ..Database::sqlite() };
    assert!(reader.refusal(&["list"]).await.contains("its schema is 5 and must become"));
    let listed = owner.json(&["list"]).await;
    assert_eq!(reader.json(&["list"]).await, listed);
}
