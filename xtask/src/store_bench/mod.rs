//! `cargo xtask store-bench`: whether the writer catches up over a slow link, and what start-up takes.

mod start_up;

use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::cable::Cable;
use crate::flags::Flags;
use crate::postgres::Postgres;
use crate::shell::{self, command};
use crate::soak::{DATABASE_DISTANCE, Server, build};

const RESULTS: usize = 10_000;
const MAX_CATCH_UP: Duration = Duration::from_secs(30);
const MAX_STOP: Duration = Duration::from_secs(5);
const PATIENCE: Duration = Duration::from_secs(120);
/// No room may expire meanwhile.
const IDLE_MINUTES: u32 = 60;

pub fn run(args: &[&str]) -> Result<()> {
    let flags = Flags::parse(args, &["--binary"])?;
    let binary = match flags.get::<PathBuf>("--binary")? {
        Some(path) => std::path::absolute(path)?,
        None => build(&["--release"], "release/kickabout")?,
    };
    let crowd = build(&["--workspace", "--example", "store_crowd"], "debug/examples/store_crowd")?;
    println!("Measuring {}", binary.display());
    let postgres = Postgres::start()?;
    let mut misses = outage(&binary, &crowd, &postgres)?;
    misses.extend(start_up::measure(&binary, &crowd, &postgres)?);
    ensure!(misses.is_empty(), "these missed their goal: {}", misses.join("; "));
    Ok(())
}

/// Duels end while PostgreSQL is away, and half of their rooms stay open until SIGTERM.
fn outage(binary: &Path, crowd: &Path, postgres: &Postgres) -> Result<Vec<&'static str>> {
    let cable = Cable::to(&postgres.url("postgres"), DATABASE_DISTANCE)?;
    let mut server = Server::start(binary, &cable.url, IDLE_MINUTES)?;
    let count = |rows: &str| -> Result<usize> {
        let query = format!("SELECT COUNT(*) FROM {rows}");
        Ok(shell::read(postgres.client("psql").args(["-XAtc", &query]))?.trim().parse()?)
    };
    cable.plug(false);
    let url = format!("http://{}", server.address());
    shell::run(&mut command(crowd, &[&url, "duels", &RESULTS.to_string()]))?;
    let waiting = || server.metrics()?.sum("kickabout_backlog_size{kind=\"results\"}");
    ensure!(waiting()? == RESULTS as f64, "{} results wait", waiting()?);

    let returned = Instant::now();
    cable.plug(true);
    while waiting()? > 0.0 && returned.elapsed() < PATIENCE {
        sleep(Duration::from_millis(100));
    }
    let (catch_up, stored) = (returned.elapsed(), count("matches")?);
    println!("{stored} of {RESULTS} results were stored {catch_up:.1?} after PostgreSQL's return.");

    let (rooms, signalled) = (server.metrics()?.sum("kickabout_rooms")? as usize, Instant::now());
    let status = server.terminate()?;
    let (stop, saved) =
        (signalled.elapsed(), count("rooms WHERE state LIKE '%\"suspended\":true%'")?);
    println!("SIGTERM saved {saved} of {rooms} rooms in {stop:.1?}, with {status}.");

    let caught_up = stored == RESULTS && catch_up <= MAX_CATCH_UP;
    let stopped = status.success() && saved == RESULTS / 2 && stop <= MAX_STOP;
    let misses = [(!caught_up).then_some("catching up"), (!stopped).then_some("SIGTERM")];
    Ok(misses.into_iter().flatten().collect())
}
