//! Finds or fetches a Chromium for the browser tests.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::shell::{self, command, npm};

const SHELL: &str = "chromium-headless-shell";
pub const VARIABLE: &str = "KICKABOUT_CHROMIUM";
/// The first has no window of its own to draw, which saves work for each player.
const NAMES: [&str; 6] =
    [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/// The browser's path, or `None` for Playwright's own download, which Playwright finds by itself.
pub fn get() -> Result<Option<PathBuf>> {
    if let Some(browser) = shell::chosen(VARIABLE).or_else(installed).or_else(from_debian) {
        return Ok(Some(browser));
    }
    shell::run(&mut npm(&["exec", "--no", "--", "playwright", "install", "chromium"]))
        .with_context(|| {
            format!("install Chromium or Chrome, and put it on PATH or in {VARIABLE}")
        })?;
    Ok(None)
}

fn installed() -> Option<PathBuf> {
    // Ubuntu has a `chromium-browser` that only tells you to install a snap.
    let starts = |path: &PathBuf| cfg!(windows) || shell::works(&mut command(path, &["--version"]));
    NAMES.into_iter().filter_map(shell::on_path).find(starts)
}

fn from_debian() -> Option<PathBuf> {
    shell::install_from_debian(SHELL)?;
    installed()
}
