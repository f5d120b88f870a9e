//! Finds or fetches Prometheus's checker, for the tests of the metrics and the alerts.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::scratch::Scratch;
use crate::shell::{self, command};

pub const VARIABLE: &str = "KICKABOUT_PROMTOOL";
/// Debian 12 has it only in the second. conda-forge has it in neither.
const PACKAGES: [&str; 2] = ["promtool", "prometheus"];

pub fn get() -> Result<PathBuf> {
    if let Some(installed) = shell::chosen(VARIABLE).or_else(|| shell::on_path("promtool")) {
        return Ok(path::absolute(installed)?);
    }
    let kept = shell::target_folder()?.join("promtool");
    if !shell::works(&mut command(&kept, &["--version"])) {
        unpack_from_debian(&kept).context("put Prometheus's promtool on PATH")?;
    }
    Ok(kept)
}

/// Installing the package would also start a Prometheus.
fn unpack_from_debian(to: &Path) -> Result<()> {
    let folder = Scratch::new("promtool")?;
    let apt = |args: &[&str]| shell::works(command("apt-get", args).current_dir(folder.path()));
    let download = || PACKAGES.iter().any(|package| apt(&["download", package]));
    if !download() {
        apt(&["update"]);
        ensure!(download(), "apt has no package of it");
    }
    let package = fs::read_dir(folder.path())?.next().context("apt wrote no file")??.path();
    shell::run(command("dpkg-deb", &["--extract"]).arg(package).arg(folder.path()))?;
    fs::copy(folder.path().join("usr/bin/promtool"), to)?;
    Ok(())
}
