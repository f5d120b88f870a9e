//! `cargo xtask bench`: Kickabout, its peers in `bench/` and plain UDP, in turn, in one run.

mod capacity;
mod cases;
mod measure;
mod options;
mod plot;
mod process;
mod programs;
mod runs;
mod table;
mod usage;

use std::fs;
use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::json;

use self::options::Options;
use self::programs::Programs;
use self::runs::Runs;
use crate::shell;

pub fn run(args: &[&str]) -> Result<()> {
    if matches!(args, ["--help" | "-h"]) {
        println!("{}", options::help());
        return Ok(());
    }
    let options = Options::parse(args)?;
    let is_able = cfg!(target_os = "linux") && std::thread::available_parallelism()?.get() >= 2;
    ensure!(is_able, "the benchmark needs Linux and two cores");
    let folder = shell::target_folder()?.join("bench");
    fs::create_dir_all(&folder)?;
    let programs = Programs::prepare(&options, &folder)?;

    let (start, mut runs) = (Instant::now(), Runs::default());
    // Each repeat has every case, so that a slow minute of the machine falls on all alike.
    for repeat in 1..=options.repeats {
        println!("Repeat {repeat} of {}", options.repeats);
        for &case in &options.cases {
            runs.0.push(measure::run(&programs, case, options.seconds));
        }
    }
    let mut capacity = Vec::new();
    for known in [cases::UDP_300, cases::WEBTRANSPORT_500].into_iter().filter(|_| options.capacity)
    {
        println!("The most that one core holds");
        capacity.push(capacity::search(capacity::estimate(&runs, known), |case| {
            measure::run(&programs, case, options.seconds)
        }));
    }

    let setting = format!(
        "Medians of {} runs of {} s. {}; {}.",
        options.repeats,
        options.seconds,
        usage::machine()?,
        programs.versions.join(", ")
    );
    let table = table::markdown(&setting, &runs, &capacity);
    let probes = capacity.iter().flat_map(|search| &search.0);
    let all: Vec<_> = runs.0.iter().chain(probes).map(|run| &run.figures).collect();
    fs::write(
        folder.join("runs.json"),
        format!("{:#}\n", json!({"setting": setting, "runs": all})),
    )?;
    fs::write(folder.join("table.md"), &table)?;
    fs::write(folder.join("plot.svg"), plot::svg(&runs))?;
    println!("\n{table}\nWrote {} after {:.0} s.", folder.display(), start.elapsed().as_secs_f64());
    let failed = all.iter().filter(|figures| figures.get("error").is_some()).count();
    ensure!(failed == 0, "{failed} of the runs failed");
    Ok(())
}
