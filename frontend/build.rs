//! Builds the page with Vite and lists its files for `embed.rs`. All work is done in `OUT_DIR`,
//! so the sources may be read-only.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

mod node;

const FILES: [&str; 7] = [
    "package.json",
    "package-lock.json",
    "index.html",
    "vite.config.ts",
    "tsconfig.json",
    "gzip.js",
    "../games/tsconfig.json",
];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() {
    if let Err(error) = build() {
        for line in format!("{error:#}").lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build() -> Result<()> {
    let node_version = check_node()?;
    let out = PathBuf::from(env::var_os("OUT_DIR").context("OUT_DIR is not set")?);
    // The copy has the checkout's shape, with `games` beside it.
    let page = out.join("frontend");
    copy_sources(&page)?;
    install_packages(&page, &node_version)?;
    run(&page, "node", &["node_modules/vite/bin/vite.js", "build"])?;
    run(&page, "node", &["gzip.js"])?;
    list_assets(&page.join("dist"), &out)
}

/// Gives the version. Cargo runs a script that failed again, so an upgrade is all that it takes.
fn check_node() -> Result<String> {
    let advice = format!(
        "Building the page needs {}, with npm: install it from https://nodejs.org",
        node::NEEDED
    );
    let ask = ["-p", "process.version + ' ' + process.execPath"];
    let answer = run(Path::new("."), "node", &ask).context(advice.clone())?;
    let (version, program) = answer.trim().split_once(' ').context(advice.clone())?;
    ensure!(node::is_supported(version), "{advice}\nThis is {version}, at {program}");
    watch(Path::new(program));
    Ok(version.into())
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
    // once a known one imports it; a new public file has no importer.
    watch(Path::new("public"));
    for source in sources.iter().filter(|path| !path.to_string_lossy().contains(".test.")) {
        watch(source);
        // Not `fs::copy`, which would carry a read-only mode along.
        let content = fs::read(source).with_context(|| format!("reading {}", source.display()))?;
        write(&page.join(source), &content)?;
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

/// Cargo would run the script every time for a path that is missing.
fn watch(path: &Path) {
    if path.exists() {
        println!("cargo::rerun-if-changed={}", path.display());
    }
}

/// npm leaves out the native packages that do not suit its Node, so another Node installs anew.
fn install_packages(page: &Path, node_version: &str) -> Result<()> {
    let wanted = format!("{node_version}\n{}", fs::read_to_string(page.join("package-lock.json"))?);
    let stamp = page.join("node_modules/.installed-lock");
    if fs::read_to_string(&stamp).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    run(page, NPM, &["ci", "--omit=dev", "--prefer-offline", "--no-audit", "--no-fund"])?;
    write(&stamp, wanted.as_bytes())
}

/// Gives what the program printed.
fn run(folder: &Path, program: &str, args: &[&str]) -> Result<String> {
    let output = Command::new(program).args(args).current_dir(folder).output();
    let output = output.with_context(|| format!("starting `{program}`, which the page needs"))?;
    let printed = String::from_utf8_lossy(&output.stdout);
    ensure!(
        output.status.success(),
        "`{program} {}` failed for the page:\n{printed}{}",
        args.join(" "),
        String::from_utf8_lossy(&output.stderr),
    );
    Ok(printed.into())
}

fn list_assets(dist: &Path, out: &Path) -> Result<()> {
    let mut list = String::from("&[\n");
    for file in files_under(dist)? {
        let path = file.strip_prefix(dist)?.to_string_lossy().replace('\\', "/");
        list += &format!(
            "Asset {{ path: {path:?}, content_type: {:?}, gzip: include_bytes!({file:?}) }},\n",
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
