//! Builds the page, in a copy under `OUT_DIR`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::files::{copy, files_under, list_assets, remove_folder, write};
use crate::{folder, node, watch};

const FILES: [&str; 8] = [
    "package.json",
    "package-lock.json",
    "index.html",
    "vite.config.ts",
    "tsconfig.json",
    "catalogues.js",
    "compress.js",
    "../games/tsconfig.json",
];

pub fn build() -> Result<()> {
    let (node_version, out) = (node::find()?, folder("OUT_DIR")?);
    // The copy has the checkout's shape, with `games` beside it.
    let page = out.join("frontend");
    copy_sources(&page)?;
    node::install_packages(&page, &node_version)?;
    node::run(&page, &["node_modules/vite/bin/vite.js", "build"])?;
    node::run(&page, &["compress.js", "dist"])?;
    write(&out.join("assets.rs"), list_assets(&page.join("dist"), "")?.as_bytes())
}

fn copy_sources(page: &Path) -> Result<()> {
    for folder in ["src", "public", "../games"] {
        remove_folder(&page.join(folder))?;
    }
    let mut sources = FILES.map(PathBuf::from).to_vec();
    for folder in [PathBuf::from("src"), PathBuf::from("public")].into_iter().chain(game_pages()?) {
        sources.extend(files_under(&folder)?);
    }
    // Files are watched one by one, so that editing a test rebuilds nothing. A new source counts
    // once a known one imports it; a new public file or catalogue has no importer.
    ["public", "src/words"].map(Path::new).into_iter().for_each(watch);
    for source in sources.iter().filter(|path| !path.to_string_lossy().contains(".test.")) {
        watch(source);
        copy(source, &page.join(source))?;
    }
    Ok(())
}

/// Nothing imports a new game's page, so this watches for one: its crate comes into the lock file,
/// and its page into its folder.
fn game_pages() -> Result<Vec<PathBuf>> {
    watch(Path::new("../Cargo.lock"));
    let mut pages = Vec::new();
    for entry in fs::read_dir("../games").context("reading ../games")? {
        let game = entry?.path();
        if game.join("page/index.ts").exists() {
            pages.push(game.join("page"));
        } else if game.is_dir() {
            watch(&game);
        }
    }
    Ok(pages)
}
