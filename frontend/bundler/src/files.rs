//! Copying sources, and listing what was built.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// A Rust expression: a slice with an `Asset` for each file, whose path starts with `prefix`.
pub fn list_assets(dist: &Path, prefix: &str) -> Result<String> {
    let mut list = String::from("&[\n");
    for file in files_under(dist)?.into_iter().filter(|it| it.extension() != Some("br".as_ref())) {
        let path =
            prefix.to_owned() + &file.strip_prefix(dist)?.to_string_lossy().replace('\\', "/");
        list += &format!(
            "Asset {{ path: {path:?}, content_type: {:?}, gzip: include_bytes!({file:?}), brotli: include_bytes!({:?}) }},\n",
            content_type(&file),
            file.with_added_extension("br"),
        );
    }
    Ok(list + "]\n")
}

/// Not `fs::copy`, which would carry a read-only mode along.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    write(to, &fs::read(from).with_context(|| format!("reading {}", from.display()))?)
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
        Some("jpg" | "jpeg") => "image/jpeg",
        Some("webp") => "image/webp",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}

/// Sorted, and empty when there is no such folder.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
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

pub fn write(path: &Path, content: &[u8]) -> Result<()> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, content));
    written.with_context(|| format!("writing {}", path.display()))
}

pub fn remove_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("removing {}", folder.display()))?;
    }
    Ok(())
}
