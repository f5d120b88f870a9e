//! `cargo xtask fuzz`: builds `fuzz/` with coverage counters, and runs its targets side by side.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Child;

use anyhow::{Context, Result, ensure};

use crate::flags::Flags;
use crate::shell::{self, cargo, command, root};

const TARGETS: [&str; 6] = ["messages", "snapshots", "inputs", "replays", "dates", "webtransport"];

/// What libFuzzer steers by. With no `unsafe` there is no need for a sanitizer, and so none for
/// a nightly compiler.
const COVERAGE: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares";

pub fn run(args: &[&str]) -> Result<()> {
    let (targets, args) = match args {
        [name, rest @ ..] if !name.starts_with('-') => {
            ensure!(TARGETS.contains(name), "the targets are: {}", TARGETS.join(", "));
            (&args[..1], rest)
        }
        _ => (&TARGETS[..], args),
    };
    let minutes: f64 = Flags::parse(args, &["--minutes"])?.get("--minutes")?.unwrap_or(10.0);
    let folder = shell::target_folder()?.join("fuzz");
    let binary = build(&folder)?;
    let start = |target: &&str| start(&binary, target, &folder.join(target), minutes);
    let running: Vec<_> = targets.iter().map(start).collect();
    println!("Fuzzing for {minutes} minutes.");
    let mut clean = true;
    for (target, process) in targets.iter().zip(running) {
        let (passed, log) = (process?.wait()?.success(), folder.join(target).join("log"));
        let text = String::from_utf8_lossy(&fs::read(&log)?).into_owned();
        let runs =
            text.lines().find_map(|line| line.strip_prefix("stat::number_of_executed_units:"));
        let verdict = if passed { "no finding".into() } else { format!("see {}", log.display()) };
        println!("{target:<10} {:>11} runs, {verdict}", runs.unwrap_or("?").trim());
        clean &= passed;
    }
    ensure!(clean, "a target failed; the input is beside its log, and is tried first next time");
    Ok(())
}

fn build(folder: &Path) -> Result<PathBuf> {
    // The decoders are fuzzed with the versions of their libraries that are shipped.
    fs::copy(root().join("Cargo.lock"), root().join("fuzz/Cargo.lock"))?;
    // With a target named, build scripts and macros get no counters.
    let host = shell::read(&mut command("rustc", &["--print", "host-tuple"]))?;
    let mut build = cargo(&["build", "--release", "--manifest-path", "fuzz/Cargo.toml"]);
    build.args(["--target", host.trim(), "--target-dir"]).arg(folder).env("RUSTFLAGS", COVERAGE);
    shell::run(&mut build).context("libFuzzer needs a C++ compiler")?;
    Ok(folder.join(host.trim()).join("release/kickabout-fuzz"))
}

fn start(binary: &Path, target: &str, folder: &Path, minutes: f64) -> Result<Child> {
    fs::create_dir_all(folder.join("findings"))?;
    let seconds = format!("-max_total_time={}", (minutes * 60.0).ceil().max(1.0));
    Ok(command(binary, &["corpus", "findings", "-artifact_prefix=findings/", &seconds])
        .args(["-max_len=8192", "-timeout=60", "-print_final_stats=1"])
        .current_dir(folder)
        .env("KICKABOUT_FUZZ_TARGET", target)
        .stderr(File::create(folder.join("log"))?)
        .spawn()?)
}
