//! Builds the page with Vite and lists its files for `embed.rs`. All work is done in `OUT_DIR`,
//! so the sources may be read-only.

use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use flate2::{Compression, write::GzEncoder};

const FILES: [&str; 5] =
    ["package.json", "package-lock.json", "index.html", "vite.config.ts", "tsconfig.json"];
const FOLDERS: [&str; 2] = ["src", "public"];
const OLDEST_NODE: (u32, u32) = (20, 19);
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const INSTALL_NODE: &str =
    "Building the page needs Node.js 20.19 or newer, with npm: install it from https://nodejs.org";

fn main() {
    if let Err(error) = build() {
        for line in format!("{error:#}").lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build() -> Result<()> {
    ensure!(node_version().is_some_and(|version| version >= OLDEST_NODE), INSTALL_NODE);
    let out = PathBuf::from(env::var_os("OUT_DIR").context("OUT_DIR is not set")?);
    let page = out.join("page");
    copy_sources(&page)?;
    install_packages(&page)?;
    npm(&page, &["run", "build"])?;
    embed(&page.join("dist"), &out)
}

fn node_version() -> Option<(u32, u32)> {
    let output = Command::new("node").arg("--version").output().ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    let mut parts = text.trim_start_matches('v').split('.');
    Some((parts.next()?.parse().ok()?, parts.next()?.parse().ok()?))
}

fn copy_sources(page: &Path) -> Result<()> {
    let mut sources = FILES.map(PathBuf::from).to_vec();
    for folder in FOLDERS {
        remove_folder(&page.join(folder))?;
        sources.extend(files_under(Path::new(folder))?);
    }
    // Files are watched one by one, so that editing a test rebuilds nothing. A new source counts
    // once a known one imports it; a new public file has no importer.
    if Path::new("public").exists() {
        println!("cargo::rerun-if-changed=public");
    }
    for source in sources.iter().filter(|path| !path.to_string_lossy().contains(".test.")) {
        println!("cargo::rerun-if-changed={}", source.display());
        // Not `fs::copy`, which would carry a read-only mode along.
        let content = fs::read(source).with_context(|| format!("reading {}", source.display()))?;
        write(&page.join(source), &content)?;
    }
    Ok(())
}

fn install_packages(page: &Path) -> Result<()> {
    let lock = fs::read(page.join("package-lock.json"))?;
    let installed_lock = page.join("node_modules/.installed-lock");
    if fs::read(&installed_lock).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    npm(page, &["ci", "--omit=dev", "--prefer-offline", "--no-audit", "--no-fund"])?;
    write(&installed_lock, &lock)
}

fn npm(page: &Path, args: &[&str]) -> Result<()> {
    let output = Command::new(NPM).args(args).current_dir(page).output();
    let Ok(output) = output else { bail!(INSTALL_NODE) };
    ensure!(
        output.status.success(),
        "`npm {}` failed for the page:\n{}{}",
        args.join(" "),
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr),
    );
    Ok(())
}

fn embed(dist: &Path, out: &Path) -> Result<()> {
    remove_folder(&out.join("gzip"))?;
    let mut list = String::from("&[\n");
    for file in files_under(dist)? {
        let path = file.strip_prefix(dist)?.to_string_lossy().replace('\\', "/");
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&fs::read(&file)?)?;
        let packed = format!("gzip/{path}.gz");
        write(&out.join(&packed), &gzip.finish()?)?;
        list += &format!(
            "Asset {{ path: {path:?}, content_type: {:?}, gzip: include_bytes!({packed:?}) }},\n",
            content_type(&file),
        );
    }
    write(&out.join("assets.rs"), (list + "]\n").as_bytes())
}

fn content_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("json" | "map") => "application/json",
        Some("webmanifest") => "application/manifest+json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("ico") => "image/x-icon",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}

/// Sorted, and empty when there is no such folder.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    if folder.is_dir() {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.is_dir() {
                files.extend(files_under(&path)?);
            } else if path.is_file() {
                files.push(path);
            }
        }
    }
    files.sort();
    Ok(files)
}

fn write(path: &Path, content: &[u8]) -> Result<()> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, content));
    written.with_context(|| format!("writing {}", path.display()))
}

fn remove_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("removing {}", folder.display()))?;
    }
    Ok(())
}
