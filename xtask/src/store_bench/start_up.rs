//! The most memory that a server takes to start with many saved rooms.

use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::{IDLE_MINUTES, PATIENCE};
use crate::postgres::Postgres;
use crate::scratch::Scratch;
use crate::shell::{self, command};
use crate::soak::{PEAK_MEMORY_KIB, Server};

const ROOMS: usize = 10_000;
const MAX_MIB: f64 = 300.0;

pub fn measure(binary: &Path, crowd: &Path, postgres: &Postgres) -> Result<Vec<&'static str>> {
    let folder = Scratch::new("store-bench")?;
    let file = folder.path().join("rooms.db");
    let mut sqlite = command(shell::on_path("sqlite3").context("install sqlite3")?, &["-bail"]);
    sqlite.arg(&file);
    shell::run(postgres.client("createdb").arg("rooms"))?;
    let mut psql = postgres.client("psql");
    psql.args(["-Xq", "-v", "ON_ERROR_STOP=1", "-d", "rooms", "-c"]);

    let mut misses = Vec::new();
    for (name, url, client) in [
        ("start-up on SQLite", format!("sqlite:{}", file.display()), sqlite),
        ("start-up on PostgreSQL", postgres.url("rooms"), psql),
    ] {
        fill(binary, crowd, &url, client)?;
        let started = Instant::now();
        let server = Server::start(binary, &url, IDLE_MINUTES)?;
        let took = started.elapsed();
        // Each room is saved again as it comes back.
        while server.metrics()?.sum("kickabout_backlog_size")? > 0.0 && started.elapsed() < PATIENCE
        {
            sleep(Duration::from_millis(100));
        }
        let metrics = server.metrics()?;
        let (rooms, mib) =
            (metrics.sum("kickabout_rooms")?, metrics.sum(PEAK_MEMORY_KIB)? / 1024.0);
        println!("A {name} with {rooms} rooms took {took:.1?}, and at most {mib:.0} MiB.");
        misses.extend((rooms != ROOMS as f64 || mib > MAX_MIB).then_some(name));
    }
    Ok(misses)
}

/// Has a real server save one room, and copies it.
fn fill(binary: &Path, crowd: &Path, url: &str, mut client: Command) -> Result<()> {
    let mut server = Server::start(binary, url, IDLE_MINUTES)?;
    shell::run(&mut command(crowd, &[&format!("http://{}", server.address()), "evening", "1"]))?;
    ensure!(server.terminate()?.success(), "the server did not save its room");
    let copies = format!(
        "BEGIN;
         CREATE TEMPORARY TABLE copies AS WITH RECURSIVE up (n) AS
           (SELECT 2 UNION ALL SELECT n + 1 FROM up WHERE n < {ROOMS})
           SELECT 'R' || (10000 + n) AS new FROM up;
         INSERT INTO rooms (code, state) SELECT new, state FROM copies CROSS JOIN rooms;
         INSERT INTO room_chat SELECT new, id, player_id, name, text, sent_at
           FROM copies CROSS JOIN room_chat;
         INSERT INTO room_logs SELECT new, match_id, position, steps, bytes
           FROM copies CROSS JOIN room_logs;
         COMMIT;"
    );
    shell::read(client.arg(copies)).map(drop)
}
