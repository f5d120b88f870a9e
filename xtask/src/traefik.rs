//! Finds or fetches Traefik, for the tests that put it in front of the server.

use std::env;
use std::path::{self, PathBuf};

use anyhow::{Context, Result};

use crate::{conda, shell};

pub const VARIABLE: &str = "KICKABOUT_TRAEFIK";
const PACKAGE: &str = "traefik=3.7.1";

pub fn get() -> Result<PathBuf> {
    let chosen = env::var_os(VARIABLE).filter(|path| !path.is_empty()).map(PathBuf::from);
    if let Some(installed) = chosen.or_else(|| shell::on_path("traefik")) {
        return Ok(path::absolute(installed)?);
    }
    let prefix = conda::install("traefik", &[PACKAGE])
        .context("put Traefik 3 on PATH, or install micromamba, which fetches it")?;
    Ok(prefix.join("bin/traefik"))
}
