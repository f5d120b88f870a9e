//! `cargo xtask simulate`: the seeded simulation of the whole server, for many more seeds than CI's.

use anyhow::Result;

use crate::flags::Flags;
use crate::shell::{self, cargo};

pub fn run(args: &[&str]) -> Result<()> {
    let flags = Flags::parse(args, &["--seeds", "--from"])?;
    let seeds: u64 = flags.get("--seeds")?.unwrap_or(10_000);
    let from: u64 = flags.get("--from")?.unwrap_or(0);
    // Optimised, but with its assertions.
    let mut test = cargo(&["test", "--package", "kickabout-simulation"]);
    for package in ["core", "protocol", "simulation"] {
        test.arg(format!("--config=profile.dev.package.kickabout-{package}.opt-level=2"));
    }
    test.args(["every_seed", "--", "--nocapture"])
        .env("KICKABOUT_TEST_SEEDS", format!("{from}..{}", from.saturating_add(seeds)));
    shell::run(&mut test)
}
