//! Names the commit that is being built, for `--version` and the metrics.

use std::path::Path;
use std::process::Command;

fn git(args: &[&str]) -> Option<String> {
    let output = Command::new("git").args(args).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}

fn checked_out_commit() -> Option<String> {
    // Sources that were unpacked inside some other repository must not take its commit.
    git(&["ls-files", "--error-unmatch", "build.rs"])?;
    let moves = git(&["rev-parse", "--git-path", "logs/HEAD"]);
    if let Some(moves) = moves.filter(|path| Path::new(path).exists()) {
        println!("cargo::rerun-if-changed={moves}");
    }
    git(&["rev-parse", "HEAD"])
}

fn main() {
    println!("cargo::rerun-if-env-changed=KICKABOUT_COMMIT");
    let given = std::env::var("KICKABOUT_COMMIT").ok().filter(|commit| !commit.trim().is_empty());
    let commit = given.or_else(checked_out_commit).unwrap_or_else(|| "unknown".into());
    println!("cargo::rustc-env=BUILT_FROM={:.12}", commit.trim());
}
