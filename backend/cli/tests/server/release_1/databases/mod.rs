//! Databases that release 1 wrote. Opening one also checks the released migrations' checksums,
//! which it holds.

mod evening;
mod play;
mod resumed;
mod stored;

use std::fs;

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;
use tokio::process::Command;

use super::recording::{Recording, fixture, is_recording};
use crate::harness::{Server, fresh_postgres_url};

/// A cursor is opaque, and how minutes of play are counted is free to change.
const VARYING: &[&str] = &["clock_ms", "forfeit_in_ms", "minutes", "next", "stored"];

#[tokio::test]
async fn its_database_verifies_reads_and_resumes_on_sqlite() {
    let (saved, folder) = (fixture("sqlite.db"), TempDir::new().unwrap());
    let file = folder.path().join("kickabout.db");
    let url = format!("sqlite:{}", file.display());
    if is_recording() && !saved.exists() {
        evening::play(&url).await;
        assert!(!file.with_extension("db-wal").exists(), "the file is not the whole database");
        fs::copy(&file, &saved).unwrap();
    }
    fs::copy(saved, file).unwrap();
    check("sqlite", &url).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn its_database_verifies_reads_and_resumes_on_postgres() {
    let url = fresh_postgres_url().await;
    let saved = fixture("postgres.sql");
    if is_recording() && !saved.exists() {
        let played = fresh_postgres_url().await;
        evening::play(&played).await;
        fs::write(&saved, dump(&played).await).unwrap();
    }
    let statements = AssertSqlSafe(fs::read_to_string(saved).unwrap());
    let mut connection = PgConnection::connect(&url).await.unwrap();
    sqlx::raw_sql(statements).execute(&mut connection).await.unwrap();
    check("postgres", &url).await;
}

/// Plain statements, with none of `psql`'s own commands.
async fn dump(url: &str) -> String {
    let flags = ["--inserts", "--no-owner", "--no-privileges", "--exclude-table-data=pod_secret"];
    let output = Command::new("pg_dump").args(flags).arg(url).output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let is_sql = |line: &&str| !line.starts_with(['\n', '\\']) && !line.starts_with("--");
    str::from_utf8(&output.stdout).unwrap().split_inclusive('\n').filter(is_sql).collect()
}

async fn check(name: &str, url: &str) {
    let mut recording = Recording::open(name, VARYING);
    stored::read_by_commands(&mut recording, url).await;

    let mut server = Server::start(&["--database-url", url]).await;
    stored::read_over_http(&mut recording, &server).await;
    let rooms = resumed::rejoin(&mut recording, &server).await;
    let ended = resumed::play_out(&mut recording, rooms).await;
    assert!(server.terminate().await.success());
    resumed::verify(&mut recording, url, &ended).await;
    recording.finish();
}
