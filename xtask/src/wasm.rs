//! `cargo xtask wasm`: rebuilds the generated files that are kept in git.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{self, cargo, root};
use crate::stamp;
use crate::toolchain::{TARGET, Toolchain};

pub const PACKAGE: &str = "kickabout-wasm";

pub fn generated(file: &str) -> PathBuf {
    root().join("frontend/src/generated").join(file)
}

pub fn run() -> Result<()> {
    let types = ["run", "--quiet", "--package", "kickabout-protocol", "--example", "types"];
    fs::write(generated("protocol.ts"), shell::read(&mut cargo(&types))?)?;

    let stamp = stamp::of_sources()?;
    let toolchain = Toolchain::find()?;
    let local_paths = local_paths(&toolchain)?;
    let target = shell::target_folder()?.join("wasm-build");
    compile(&toolchain, &local_paths, &target)?;

    let bound = target.join("bound");
    Bindgen::new()
        .input_path(target.join(TARGET).join("wasm/kickabout_wasm.wasm"))
        .out_name("kickabout")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&bound)?;
    let wasm = fs::read(bound.join("kickabout_bg.wasm"))?;
    for (path, _) in &local_paths {
        let needle = format!("{}{}", path.display(), std::path::MAIN_SEPARATOR);
        let found = wasm.windows(needle.len()).any(|bytes| bytes == needle.as_bytes());
        ensure!(!found, "the WebAssembly holds the local path {needle}");
    }
    for file in ["kickabout.js", "kickabout.d.ts", "kickabout_bg.wasm"] {
        fs::copy(bound.join(file), generated(file))?;
    }
    fs::write(generated(stamp::FILE), stamp + "\n")?;
    println!("Wrote frontend/src/generated; the WebAssembly is {} kB.", wasm.len() / 1000);
    Ok(())
}

/// The folders that panic messages would name, each with the name to give it instead.
fn local_paths(toolchain: &Toolchain) -> Result<[(PathBuf, &'static str); 3]> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    Ok([
        (root(), "kickabout"),
        (toolchain.sysroot.clone(), "rust"),
        (cargo_home.context("there is no home folder")?, "cargo"),
    ])
}

fn compile(toolchain: &Toolchain, local_paths: &[(PathBuf, &str)], target: &Path) -> Result<()> {
    let mut remaps = local_paths.to_vec();
    // A registry's folder is named after its host, which may be a private mirror. The last
    // matching prefix wins.
    for (folder, _) in local_paths {
        let registries = fs::read_dir(folder.join("registry/src")).into_iter().flatten().flatten();
        remaps.extend(registries.map(|registry| (registry.path(), "crates")));
    }
    let flag =
        |(from, to): &(PathBuf, &str)| format!("--remap-path-prefix={}={to}", from.display());
    let flags: Vec<String> = remaps.iter().map(flag).collect();
    let build = ["build", "--package", PACKAGE, "--profile", "wasm", "--target", TARGET];
    let mut cargo = toolchain.cargo(&build)?;
    cargo.arg("--target-dir").arg(target).env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    shell::run(&mut cargo)
}
