//! `cargo xtask wasm`: rebuilds the generated files that are kept in git.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use kickabout_bundler::wasm::{self, TARGET};

use crate::shell::{self, cargo, root};
use crate::stamp;
use crate::toolchain::Toolchain;

/// One WebAssembly file.
pub struct Module {
    pub package: String,
    /// Its crate, from the top of the checkout.
    pub folder: String,
    /// Where it goes, less the ending.
    out: String,
}

/// The lab's, and one for each game.
pub fn modules() -> Result<Vec<Module>> {
    let module =
        |name: &str, folder, out| Module { package: format!("kickabout-{name}"), folder, out };
    let mut modules =
        vec![module("lab", "frontend/wasm/lab".into(), "frontend/src/generated/lab".into())];
    for game in fs::read_dir(root().join("games"))? {
        let Some(game) = Some(game?).filter(|game| game.path().is_dir()) else { continue };
        let game = game.file_name().to_string_lossy().into_owned();
        modules.push(module(
            &game,
            format!("games/{game}"),
            format!("games/{game}/page/generated/rules"),
        ));
    }
    modules.sort_by(|a, b| a.package.cmp(&b.package));
    Ok(modules)
}

pub fn generated(file: &str) -> PathBuf {
    root().join("frontend/src/generated").join(file)
}

pub fn run() -> Result<()> {
    let stamp = stamp::of_sources()?;
    let toolchain = Toolchain::find()?;
    let local_paths = local_paths(&toolchain)?;
    let target = shell::target_folder()?.join("wasm-build");
    for module in modules()? {
        compile(&module.package, &toolchain, &local_paths, &target)?;
        bind(&module, &local_paths, &target)?;
    }
    fs::write(generated(stamp::FILE), stamp + "\n")?;

    let mut types = cargo(&["test", "--workspace", "--quiet", "generated_"]);
    types.envs(toolchain.other_rustc().map(|rustc| (wasm::RUSTC_VARIABLE, rustc)));
    shell::run(types.env("KICKABOUT_TEST_REGENERATE", "1"))?;
    crate::test::install_packages()?;
    shell::run(&mut shell::npm(&["run", "--silent", "types"]))
}

fn bind(
    Module { package, out, .. }: &Module,
    local_paths: &[(PathBuf, &str)],
    target: &Path,
) -> Result<()> {
    let (folder, name) = out.rsplit_once('/').context("a module goes into a folder")?;
    let (folder, bound) = (root().join(folder), target.join("bound"));
    let compiled = target.join(TARGET).join(format!("wasm/{}.wasm", package.replace('-', "_")));
    wasm::bind(&compiled, name, &bound)?;
    let wasm = fs::read(bound.join(format!("{name}_bg.wasm")))?;
    for (path, _) in local_paths {
        let needle = format!("{}{}", path.display(), std::path::MAIN_SEPARATOR);
        let found = wasm.windows(needle.len()).any(|bytes| bytes == needle.as_bytes());
        ensure!(!found, "the WebAssembly holds the local path {needle}");
    }
    fs::create_dir_all(&folder)?;
    for file in [format!("{name}.js"), format!("{name}_bg.wasm")] {
        fs::copy(bound.join(&file), folder.join(file))?;
    }
    // Every game's has the same functions, so the page keeps one declaration of them.
    fs::copy(bound.join(format!("{name}.d.ts")), generated(&format!("{name}.d.ts")))?;
    println!("Wrote {out}; its WebAssembly is {} kB.", wasm.len() / 1000);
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

fn compile(
    package: &str,
    toolchain: &Toolchain,
    local_paths: &[(PathBuf, &str)],
    target: &Path,
) -> Result<()> {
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
    let build = [
        "rustc",
        "--crate-type=cdylib",
        "--package",
        package,
        "--profile",
        "wasm",
        "--target",
        TARGET,
    ];
    let mut cargo = toolchain.cargo(&build)?;
    cargo.arg("--target-dir").arg(target).env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    shell::run(&mut cargo)
}
