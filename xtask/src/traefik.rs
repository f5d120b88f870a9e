//! Finds or fetches Traefik, for the tests that put it in front of the server.

use std::path::{self, PathBuf};

use anyhow::{Context, Result};

use crate::{conda, shell};

pub const VARIABLE: &str = "KICKABOUT_TRAEFIK";
const PACKAGE: &str = "traefik=3.7.1";

pub fn get() -> Result<PathBuf> {
    if let Some(installed) = shell::chosen(VARIABLE).or_else(|| shell::on_path("traefik")) {
        return Ok(path::absolute(installed)?);
    }
    let prefix = conda::install("traefik", &[PACKAGE])
        .context("put Traefik 3 on PATH, or install micromamba, which fetches it")?;
    Ok(prefix.join("bin/traefik"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn compose_follows_the_patches_of_the_version_that_is_tested() {
        let compose = include_str!("../../deploy/compose.yaml");
        let shipped = compose.lines().find_map(|line| line.trim().strip_prefix("image: traefik:v"));
        let tested = PACKAGE.trim_start_matches("traefik=").rsplit_once('.');
        assert_eq!(shipped, tested.map(|(minor, _patch)| minor));
    }
}
