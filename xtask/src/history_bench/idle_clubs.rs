//! Whether clubs that nobody is in cost anything at start-up.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::server::Server;

pub const CLUBS: usize = 100_000;
const ROUNDS: usize = 9;
/// For what a server does after it has said that it is ready.
const SETTLING: Duration = Duration::from_millis(300);
const MAX_MORE_MS: f64 = 50.0;
const MAX_MORE_MB: f64 = 3.0;

/// `urls` are of a database with one club, and of one with many. Gives whether they cost nothing.
pub fn measure(kind: &str, binary: &Path, urls: [&str; 2]) -> Result<bool> {
    let mut samples = [[vec![], vec![]], [vec![], vec![]]];
    for _ in 0..ROUNDS {
        for (url, [times, sizes]) in urls.iter().zip(&mut samples) {
            let start = Instant::now();
            let server = Server::start(binary, url)?;
            times.push(start.elapsed().as_secs_f64() * 1000.0);
            sleep(SETTLING);
            sizes.push(server.resident_mb()?);
        }
    }
    let median = |mut values: Vec<f64>| {
        values.sort_by(f64::total_cmp);
        values[ROUNDS / 2]
    };
    let [[empty_ms, empty_mb], [full_ms, full_mb]] = samples.map(|figures| figures.map(median));
    println!(
        "\n{kind}: a start takes {empty_ms:.0} ms and {empty_mb:.1} MB with one club, and {full_ms:.0} ms and {full_mb:.1} MB with {CLUBS}."
    );
    Ok(full_ms - empty_ms < MAX_MORE_MS && full_mb - empty_mb < MAX_MORE_MB)
}

/// As many clubs as `numbers` has rows.
pub fn statements(numbers: &str) -> String {
    let state = "x".repeat(800);
    format!(
        "CREATE TEMPORARY TABLE numbers AS {numbers};
         INSERT INTO clubs SELECT 'c' || n, 'C' || n, 'Club', 1, 0, {}, '', '', '{state}' FROM numbers;",
        super::fill::NEWEST_MS
    )
}
