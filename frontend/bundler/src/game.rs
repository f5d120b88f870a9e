//! Builds an outside game's WebAssembly and its `page` folder, and writes `page.rs` for `game!`.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::files::{copy, files_under, list_assets, remove_folder, write};
use crate::wasm::{self, RUSTC_VARIABLE, TARGET};
use crate::{folder, node, watch};

/// The library's own.
const FRONTEND: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const TOOLS: [&str; 5] =
    ["package.json", "package-lock.json", "bundle-game.js", "catalogues.js", "compress.js"];

pub fn build() -> Result<()> {
    let (project, out) = (folder("CARGO_MANIFEST_DIR")?, folder("OUT_DIR")?);
    watch(&project.join("build.rs"));
    if env::var("TARGET")? == TARGET {
        return write(&out.join("page.rs"), br#"Page { entry: "", assets: &[], lack: None }"#);
    }
    let index = ["page/index.ts", "page/index.tsx"].map(|name| project.join(name));
    let index =
        index.iter().find(|it| it.exists()).context("a game needs a page/index.ts or .tsx")?;
    ["Cargo.toml", "Cargo.lock", "src", "page"]
        .into_iter()
        .for_each(|path| watch(&project.join(path)));

    // `target/kickabout`, which every game and every profile shares. Two may be building at once.
    let shared =
        out.ancestors().nth(4).context("OUT_DIR is in no target folder")?.join("kickabout");
    fs::create_dir_all(&shared)?;
    let lock = File::create(shared.join("lock"))?;
    lock.lock()?;
    install_tools(&shared)?;
    let lack = compile(&project, &shared, &out)?;
    lack.iter().for_each(|why| println!("cargo::warning={why}"));

    let rules = if lack.is_none() { r#"import("./rules/rules.js")"# } else { "undefined" };
    let entry = format!(
        r#"export const page = () => import({index:?});
           export const rules = () => {rules};
           export const words = import.meta.glob("/page/words/*.ftl", {{ query: "?raw" }});"#
    );
    write(&out.join("entry.js"), entry.as_bytes())?;
    let dist = out.join("dist");
    let [project, out_text, dist_text] = [&project, &out, &dist].map(|path| path.to_string_lossy());
    let entry = node::run(&shared, &["bundle-game.js", &project, &out_text])?;
    node::run(&shared, &["compress.js", &dist_text])?;

    let prefix = format!("assets/{}/", env::var("CARGO_PKG_NAME")?);
    let entry = prefix.clone() + entry.lines().last().unwrap_or_default();
    let assets = list_assets(&dist, &prefix)?;
    let page = format!("Page {{ entry: {entry:?}, lack: {lack:?}, assets: {assets} }}");
    write(&out.join("page.rs"), page.as_bytes())
}

/// Vite, and for the author's editor the kit's sources.
fn install_tools(shared: &Path) -> Result<()> {
    let frontend = Path::new(FRONTEND);
    for source in
        TOOLS.map(|name| frontend.join(name)).into_iter().chain(files_under(&frontend.join("src"))?)
    {
        copy(&source, &shared.join(source.strip_prefix(frontend)?))?;
    }
    TOOLS.iter().for_each(|name| watch(&frontend.join(name)));
    node::install_packages(shared, &node::find()?)
}

/// Gives why there is no WebAssembly, if there is none. The build goes on without, since a turn game
/// can still be played, and since a mistake in the rules is best told by the compiler itself.
fn compile(project: &Path, shared: &Path, out: &Path) -> Result<Option<String>> {
    println!("cargo::rerun-if-env-changed={RUSTC_VARIABLE}");
    let (bound, errors) = (out.join("rules"), out.join("rules/errors.txt"));
    remove_folder(&bound)?;
    let chosen = env::var_os(RUSTC_VARIABLE).filter(|it| !it.is_empty()).map(PathBuf::from);
    let rustc = chosen.clone().map_or_else(|| folder("RUSTC"), Ok)?;
    if !wasm::has_target(rustc.as_os_str()) {
        // rustup lists what it has installed there.
        rustc.parent().into_iter().for_each(|bin| watch(&bin.join("../lib/rustlib/components")));
        return Ok(Some(format!(
            "Rust's WebAssembly target is missing, so browsers can play no realtime match of this \
             game, and show no replay. Run: rustup target add {TARGET} (or set {RUSTC_VARIABLE} to \
             a rustc that has it)"
        )));
    }
    let is_release = env::var("PROFILE")? == "release";
    let profile = if is_release { "browser" } else { "browser-dev" };
    let mut cargo = Command::new(folder("CARGO")?);
    cargo.current_dir(project).args(["rustc", "--quiet", "--lib", "--crate-type=cdylib"]);
    cargo.args(["--target", TARGET, "--profile", profile, "--target-dir"]).arg(shared.join("wasm"));
    let speed = if is_release { "lto=true" } else { "incremental=true" };
    for setting in
        ["inherits='release'", "opt-level='s'", "panic='abort'", "strip='debuginfo'", speed]
    {
        cargo.arg(format!("--config=profile.{profile}.{setting}"));
    }
    // These are for the build that is running, which may be clippy's.
    cargo.env_remove("CARGO_ENCODED_RUSTFLAGS").env_remove("RUSTC_WORKSPACE_WRAPPER");
    chosen.map(|rustc| wasm::use_compiler(&mut cargo, &rustc)).transpose()?;
    let output = cargo.output().context("starting Cargo")?;
    if !output.status.success() {
        write(&errors, &output.stderr)?;
        return Ok(Some(format!(
            "The rules do not compile for the browser: see {}",
            errors.display()
        )));
    }
    let name = env::var("CARGO_PKG_NAME")?.replace('-', "_");
    let compiled = shared.join(format!("wasm/{TARGET}/{profile}/{name}.wasm"));
    // The rules may use other crates by their paths, Kickabout among them.
    let sources = fs::read_to_string(compiled.with_extension("d"))?.replace("\\ ", "\0");
    let sources = sources.split_whitespace().map(|it| PathBuf::from(it.replace('\0', " ")));
    sources
        .filter(|it| it.extension() == Some("rs".as_ref()) && !it.starts_with(shared))
        .for_each(|it| watch(&it));
    wasm::bind(&compiled, "rules", &bound)?;
    Ok(None)
}
