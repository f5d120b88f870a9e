//! `cargo xtask history-bench`: whether searches, figures and exports keep their cost as history grows.

mod fill;
mod idle_clubs;
mod server;

use std::io::BufRead;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use self::server::Server;
use crate::postgres::Postgres;
use crate::scratch::Scratch;
use crate::shell::{self, command};

const SIZES: [usize; 2] = [100_000, 1_000_000];
const ROUNDS: usize = 41;
const FIGURE_ROUNDS: usize = 3;
const MAX_FIGURE_MS: f64 = 5000.0;
const MAX_RATIO: f64 = 2.0;
const MAX_PAGE_MS: f64 = 50.0;
/// Memory is flat if it grows by less than this after the first tenth of an export.
const MAX_GROWTH_MB: f64 = 10.0;

const SEARCHES: [(&str, &str); 11] = [
    ("none", ""),
    ("game", "game=football"),
    ("player id", "player=p42"),
    ("name", "player=PLAYER%2042"),
    ("room", "room=R10042"),
    ("reason", "reason=forfeit"),
    ("bots", "bots=true"),
    ("dates", "from=2026-11-01&to=2026-11-07"),
    ("game and reason", "game=cards&reason=resigned"),
    ("player and game", "player=p42&game=volleyball"),
    ("cursor, 90% deep", "cursor=DEEP"),
];

/// Each with the fewest rows that it must give.
const SUMS: [(&str, &str, usize); 2] = [
    ("leaderboard", "admin/leaderboard", 50),
    ("a club's standings", "rooms/R10000/standings?game=volleyball", 12),
];

/// Each period lies within the smaller history, so both sizes have the same matches in it.
const FIGURES: [(&str, &str); 6] = [
    ("activity", "activity?to=2026-12-24&tz=Europe/Oslo"),
    ("edge", "edge?from=2026-10-20&to=2026-12-24&tz=Europe/Oslo"),
    ("connections", "connections?to=2026-12-24&tz=Europe/Oslo"),
    ("returning", "returning?from=2026-10-26&to=2026-12-24&tz=Europe/Oslo"),
    ("head to head", "head-to-head?player=p42&opponent=p295&tz=Europe/Oslo"),
    ("suggestions", "players?search=play%2042"),
];

/// What a database is filled with, and how many.
#[derive(Clone, Copy)]
enum Content {
    Matches(usize),
    IdleClubs(usize),
}

impl Content {
    fn size(self) -> usize {
        let (Content::Matches(size) | Content::IdleClubs(size)) = self;
        size
    }

    fn name(self) -> String {
        let kind = if matches!(self, Content::Matches(_)) { "matches" } else { "clubs" };
        format!("{kind}_{}", self.size())
    }

    fn statements(self, numbers: &str, bytes: fn(&str) -> String) -> String {
        match self {
            Content::Matches(_) => fill::statements(numbers, bytes),
            Content::IdleClubs(_) => idle_clubs::statements(numbers),
        }
    }
}

pub fn run(only: Option<&str>) -> Result<()> {
    let (on_sqlite, on_postgres) = match only {
        None => (true, true),
        Some("sqlite") => (true, false),
        Some("postgres") => (false, true),
        Some(_) => bail!("the databases are sqlite and postgres"),
    };
    let binary = shell::server()?;
    println!("Measuring {}", binary.display());
    let mut misses = Vec::new();
    if on_sqlite {
        let folder = Scratch::new("bench")?;
        misses.extend(measure("SQLite", &binary, |it| fill_sqlite(&binary, folder.path(), it))?);
    }
    if on_postgres {
        let postgres = Postgres::start()?;
        misses.extend(measure("PostgreSQL", &binary, |it| fill_postgres(&binary, &postgres, it))?);
    }
    ensure!(misses.is_empty(), "these missed their goal: {}", misses.join("; "));
    Ok(())
}

fn fill_sqlite(binary: &Path, folder: &Path, content: Content) -> Result<String> {
    let program = shell::on_path("sqlite3")
        .or_else(|| shell::install_from_debian("sqlite3").and_then(|()| shell::on_path("sqlite3")))
        .context("install the sqlite3 program")?;
    let path = folder.join(content.name());
    let size = content.size();
    let url = format!("sqlite:{}", path.display());
    // A first start makes the tables.
    drop(Server::start(binary, &url)?);
    let numbers = format!(
        "WITH RECURSIVE down (n) AS (SELECT {size} UNION ALL SELECT n - 1 FROM down WHERE n > 1)
         SELECT n FROM down"
    );
    let hurry =
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000;";
    let fill = content.statements(&numbers, |hex| format!("x'{hex}'"));
    shell::read(command(program, &["-bail"]).arg(path).args([hurry, &fill]))?;
    Ok(url)
}

fn fill_postgres(binary: &Path, postgres: &Postgres, content: Content) -> Result<String> {
    let (name, size) = (content.name(), content.size());
    shell::run(postgres.client("createdb").arg(&name))?;
    let url = postgres.url(&name);
    drop(Server::start(binary, &url)?);
    let numbers = format!("SELECT generate_series(CAST({size} AS BIGINT), 1, -1) AS n");
    let fill = content.statements(&numbers, |hex| format!("decode('{hex}', 'hex')"));
    let mut psql = postgres.client("psql");
    psql.args(["-Xq", "-v", "ON_ERROR_STOP=1", "-d", &name]);
    // The first skips the checks of foreign keys. The last is what autovacuum does in time.
    for statement in ["SET session_replication_role = replica", &fill, "VACUUM ANALYZE"] {
        psql.args(["-c", statement]);
    }
    shell::run(&mut psql)?;
    Ok(url)
}

/// Prints the tables, and gives what missed its goal. `fill` gives a full database's URL.
fn measure(
    kind: &str,
    binary: &Path,
    fill: impl Fn(Content) -> Result<String>,
) -> Result<Vec<String>> {
    println!("\nFilling {kind}");
    let mut misses = Vec::new();
    let (one, many) = (fill(Content::IdleClubs(1))?, fill(Content::IdleClubs(idle_clubs::CLUBS))?);
    if !idle_clubs::measure(kind, binary, [&one, &many])? {
        misses.push(format!("{kind}, idle clubs"));
    }
    let start = |size| {
        let (url, began) = (fill(Content::Matches(size))?, Instant::now());
        shell::read(&mut command(binary, &["history", "rebuild", "--database-url", &url]))?;
        println!("A rebuild of {size} matches took {:.1?}.", began.elapsed());
        Server::start(binary, &url)
    };
    let servers = [start(SIZES[0])?, start(SIZES[1])?];
    println!("\n| {kind}: filter | {} | {} | Ratio |\n|---|--:|--:|--:|", SIZES[0], SIZES[1]);
    let sums = SUMS.map(|(name, path, rows)| (name, path.to_owned(), rows));
    let searches =
        SEARCHES.map(|(name, query)| (name, format!("admin/matches?limit=50&{query}"), 50));
    for (name, path, rows) in sums.into_iter().chain(searches) {
        for (server, size) in servers.iter().zip(SIZES) {
            ensure!(
                server.page_length(&at_depth(&path, size))? >= rows,
                "{path} does not fill a page"
            );
        }
        let [small, large] = time_both(&servers, name, &path, ROUNDS)?;
        if large > MAX_RATIO * small || large >= MAX_PAGE_MS {
            misses.push(format!("{kind}, {name}"));
        }
    }
    for (name, path) in FIGURES {
        let [_, large] = time_both(&servers, name, &format!("admin/{path}"), FIGURE_ROUNDS)?;
        if large >= MAX_FIGURE_MS {
            misses.push(format!("{kind}, {name}"));
        }
    }
    println!(
        "\n| {kind}: export | Time | Memory before | At a tenth | Peak |\n|---|--:|--:|--:|--:|"
    );
    for (file, rows_a_match) in [("players.csv", 2), ("matches.csv", 1)] {
        for (server, size) in servers.iter().zip(SIZES) {
            let (time, [before, early, peak]) = export(server, file, rows_a_match * size)?;
            println!(
                "| {file} of {size} | {:.0} s | {before:.0} MB | {early:.0} MB | {peak:.0} MB |",
                time.as_secs_f64()
            );
            if peak - early >= MAX_GROWTH_MB {
                misses.push(format!("{kind}, memory in {file} of {size}"));
            }
        }
    }
    Ok(misses)
}

fn at_depth(path: &str, size: usize) -> String {
    path.replace("DEEP", &format!("{}_0", fill::NEWEST_MS - size as i64 * 9 / 10 * 60_000))
}

/// Prints and gives the medians. The sizes take turns, so that a busy moment of the machine slows both.
fn time_both(servers: &[Server; 2], name: &str, path: &str, rounds: usize) -> Result<[f64; 2]> {
    let paths = SIZES.map(|size| at_depth(path, size));
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        for ((server, path), times) in servers.iter().zip(&paths).zip(&mut times) {
            let start = Instant::now();
            server.text(path)?;
            times.push(start.elapsed());
        }
    }
    let [small, large] = times.map(|mut times| {
        times.sort();
        times[rounds / 2].as_secs_f64() * 1000.0
    });
    println!("| {name} | {small:.1} ms | {large:.1} ms | {:.2} |", large / small);
    Ok([small, large])
}

/// The time of a full export, and the server's memory before it, a tenth of the way, and at most.
fn export(server: &Server, file: &str, size: usize) -> Result<(Duration, [f64; 3])> {
    let (start, mut samples, mut rows) = (Instant::now(), vec![server.resident_mb()?], 0);
    for line in server.get(&format!("admin/{file}"))?.lines().skip(1) {
        line?;
        rows += 1;
        if rows % (size / 100) == 0 {
            samples.push(server.resident_mb()?);
        }
    }
    ensure!(rows == size, "the export has {rows} rows of {size}");
    Ok((start.elapsed(), [samples[0], samples[10], samples.iter().copied().fold(0.0, f64::max)]))
}
