//! For build scripts: has Vite build the page, or an outside game's part of it, and lists the files
//! as Rust. The sources may be read-only.

mod files;
#[cfg(feature = "wasm")]
mod game;
pub mod node;
mod page;
#[cfg(feature = "wasm")]
pub mod wasm;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub fn page() {
    report(page::build());
}

#[cfg(feature = "wasm")]
pub fn game() {
    report(game::build());
}

fn report(result: Result<()>) {
    if let Err(error) = result {
        format!("{error:#}").lines().for_each(|line| println!("cargo::error={line}"));
    }
}

/// One that Cargo gives a build script.
fn folder(variable: &str) -> Result<PathBuf> {
    std::env::var_os(variable).map(PathBuf::from).with_context(|| format!("{variable} is not set"))
}

/// Cargo would run the script every time for a path that is missing.
fn watch(path: &Path) {
    if path.exists() {
        println!("cargo::rerun-if-changed={}", path.display());
    }
}
