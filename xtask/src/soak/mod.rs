//! `cargo xtask soak`: whether a server that players keep coming to loses a result, or grows.

mod server;

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Child;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use self::server::OWN_MEMORY_KIB;
pub use self::server::{PEAK_MEMORY_KIB, Server};
use crate::cable::Cable;
use crate::flags::Flags;
use crate::postgres::Postgres;
use crate::scratch::Scratch;
use crate::shell::{self, cargo, command};

/// The round trip to PostgreSQL. On loopback, a statement for each row would pass unnoticed.
pub const DATABASE_DISTANCE: Duration = Duration::from_millis(20);
const SAMPLE_EVERY: Duration = Duration::from_secs(2);
/// A minute's worth. Their median passes over a search or a join that one of them caught.
const SAMPLES_A_READING: usize = 30;
const OUTAGE: Duration = Duration::from_secs(10);
/// Rooms expire after a minute.
const EXPIRY_PATIENCE: Duration = Duration::from_secs(120);
const MAX_CHANGE_PERCENT: f64 = 10.0;

/// A heading, a metric and its unit. The first `MUST_BE_FLAT` are judged, and the rest show the load.
const GAUGES: [(&str, &str, f64); 8] = [
    ("memory MiB", OWN_MEMORY_KIB, 1024.0),
    ("tasks", "kickabout_tasks", 1.0),
    ("descriptors", "process_open_fds", 1.0),
    ("with code", "process_resident_memory_bytes", 1024.0 * 1024.0),
    ("connections", "kickabout_connections", 1.0),
    ("on UDP", "kickabout_players{transport=\"udp\"}", 1.0),
    ("rooms", "kickabout_rooms", 1.0),
    ("backlog s", "kickabout_backlog_age_seconds", 1.0),
];
const MUST_BE_FLAT: usize = 3;

/// One value for each gauge.
type Reading = Vec<f64>;

/// Killed when dropped.
struct Crowd(Child);

impl Drop for Crowd {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn run(args: &[&str]) -> Result<()> {
    let flags = Flags::parse(args, &["--minutes", "--binary"])?;
    let minutes: usize = flags.get("--minutes")?.unwrap_or(20);
    ensure!(minutes >= 2, "--minutes must be 2 or more");
    let binary = match flags.get::<PathBuf>("--binary")? {
        Some(path) => std::path::absolute(path)?,
        None => build(&["--release"], "release/kickabout")?,
    };
    let crowd = build(&["--workspace", "--example", "soak_crowd"], "debug/examples/soak_crowd")?;

    let (mut postgres, folder) = (Postgres::start()?, Scratch::new("soak")?);
    let cable = Cable::to(&postgres.url("postgres"), DATABASE_DISTANCE)?;
    let server = Server::start(&binary, &cable.url, 1)?;
    let (url, diary) = (format!("http://{}", server.address()), folder.path().join("matches"));
    // It outlasts the last sample, so that the last reading is under the same load as the first.
    let mut crowd = command(crowd, &[&url, &(minutes * 60 + 5).to_string()]);
    let mut crowd = Crowd(crowd.stdout(File::create(&diary)?).spawn()?);
    let readings = watch(&server, &mut postgres, minutes)?;
    ensure!(crowd.0.wait()?.success(), "the players' program failed");
    wait_until_empty(&server)?;

    let settled = (minutes / 2).min(5);
    let mut faults = growth(&readings[settled - 1], &readings[minutes - 1], settled);
    faults.extend(losses(&diary, &postgres)?);
    ensure!(faults.is_empty(), "{}", faults.join("; "));
    Ok(())
}

pub fn build(args: &[&str], product: &str) -> Result<PathBuf> {
    shell::run(cargo(&["build", "--locked"]).args(args))?;
    Ok(shell::target_folder()?.join(product))
}

/// Gives a reading for each minute, and restarts PostgreSQL half-way.
fn watch(server: &Server, postgres: &mut Postgres, minutes: usize) -> Result<Vec<Reading>> {
    println!("minute{}", GAUGES.map(|(heading, ..)| format!("{heading:>13}")).concat());
    let (mut due, mut readings) = (Instant::now(), Vec::new());
    for minute in 1..=minutes {
        if minute == minutes / 2 + 1 {
            println!("Restarting PostgreSQL, which is away for {} s.", OUTAGE.as_secs());
            postgres.restart_after(OUTAGE)?;
        }
        let mut samples = GAUGES.map(|_| Vec::new());
        for _ in 0..SAMPLES_A_READING {
            due += SAMPLE_EVERY;
            sleep(due.saturating_duration_since(Instant::now()));
            let metrics = server.metrics()?;
            for ((_, name, unit), samples) in GAUGES.iter().zip(&mut samples) {
                samples.push(metrics.sum(name)? / unit);
            }
        }
        let medians = samples.map(|mut samples| {
            samples.sort_by(f64::total_cmp);
            samples[samples.len() / 2]
        });
        println!("{minute:>6}{}", medians.map(|value| format!("{value:>13.1}")).concat());
        readings.push(medians.to_vec());
    }
    Ok(readings)
}

fn wait_until_empty(server: &Server) -> Result<()> {
    let start = Instant::now();
    loop {
        let metrics = server.metrics()?;
        let left = ["kickabout_rooms", "kickabout_connections", "kickabout_queue_depth"];
        let left = left.map(|name| metrics.sum(name)).into_iter().collect::<Result<Vec<_>>>()?;
        if left.iter().all(|&count| count == 0.0) {
            return Ok(());
        }
        ensure!(start.elapsed() < EXPIRY_PATIENCE, "rooms, connections and queues keep {left:?}");
        sleep(SAMPLE_EVERY);
    }
}

fn growth(settled: &Reading, last: &Reading, minute: usize) -> Vec<String> {
    let mut faults = Vec::new();
    for (((name, ..), before), after) in GAUGES.iter().zip(settled).zip(last).take(MUST_BE_FLAT) {
        let percent = (after / before - 1.0) * 100.0;
        println!("{name}: {before:.1} in minute {minute}, {after:.1} at the end ({percent:+.1}%)");
        if percent.abs() > MAX_CHANGE_PERCENT {
            faults.push(format!("{name} changed by {percent:+.1}%"));
        }
    }
    faults
}

/// Every room has gone by now, so a match that was only started must be stored too.
fn losses(diary: &Path, postgres: &Postgres) -> Result<Vec<String>> {
    let stored = shell::read(postgres.client("psql").args(["-XAtc", "SELECT id FROM matches"]))?;
    let (stored, diary) = (stored.lines().collect::<BTreeSet<_>>(), fs::read_to_string(diary)?);
    let noted = |what: &str| -> BTreeSet<_> {
        diary.lines().filter_map(|line| line.strip_prefix(what)?.strip_prefix(' ')).collect()
    };
    let mut faults: Vec<_> =
        noted("failed").iter().map(|cause| format!("a group failed at {cause}")).collect();
    for what in ["announced", "started"] {
        let (count, lost) = (noted(what).len(), noted(what).difference(&stored).count());
        println!("{count} matches were {what}, and {lost} of them are not in the database.");
        if count == 0 || lost > 0 {
            faults.push(format!("{} of {count} {what} matches are stored", count - lost));
        }
    }
    Ok(faults)
}
