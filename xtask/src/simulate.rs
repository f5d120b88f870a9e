//! `cargo xtask simulate`: the seeded simulation of the whole server, for many more seeds than CI's.

use anyhow::Result;

use crate::flags::Flags;
use crate::shell::{self, cargo};

pub fn run(args: &[&str]) -> Result<()> {
    let flags = Flags::parse(args, &["--seeds", "--from"])?;
    let seeds: u64 = flags.get("--seeds")?.unwrap_or(10_000);
    let from: u64 = flags.get("--from")?.unwrap_or(0);
    // Optimising the server alone keeps its assertions, and the tests' build of all else.
    // At level 1 it would borrow the unoptimised generics of its dependencies.
    let mut test = cargo(&["test", "--workspace", "--bin", "kickabout"]);
    test.args(["--config", "profile.dev.package.kickabout.opt-level=2"])
        .args(["simulation::every_seed", "--", "--nocapture"])
        .env("KICKABOUT_TEST_SEEDS", format!("{from}..{}", from.saturating_add(seeds)));
    shell::run(&mut test)
}
