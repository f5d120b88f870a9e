//! Programs from conda-forge, kept in the user's cache so that they outlive `cargo clean`.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::shell::{self, command};

/// The prefix that holds `packages`, such as `traefik=3.7.1`. They are fetched if need be.
pub fn install(name: &str, packages: &[&str]) -> Result<PathBuf> {
    let prefix = cache_folder()?.join("kickabout").join(name);
    // Written last, so that an install that was cut short is done again.
    let (receipt, wanted) = (prefix.join(".installed"), packages.join(" "));
    if !std::fs::read_to_string(&receipt).is_ok_and(|installed| installed == wanted) {
        ensure!(shell::on_path("micromamba").is_some(), "install micromamba, to fetch {wanted}");
        let create = ["create", "--yes", "--quiet", "--override-channels", "-c", "conda-forge"];
        shell::run(command("micromamba", &create).arg("--prefix").arg(&prefix).args(packages))?;
        std::fs::write(receipt, wanted)?;
    }
    Ok(prefix)
}

fn cache_folder() -> Result<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    chosen.or_else(|| Some(env::home_dir()?.join(".cache"))).context("there is no home folder")
}
