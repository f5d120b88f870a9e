//! What it takes to compile a game for the browser.

use std::env;
use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

pub const TARGET: &str = "wasm32-unknown-unknown";
/// Names a compiler to use for it, in place of the usual one.
pub const RUSTC_VARIABLE: &str = "KICKABOUT_WASM_RUSTC";

pub fn has_target(rustc: &OsStr) -> bool {
    let output =
        Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    output.is_ok_and(|it| Path::new(String::from_utf8_lossy(&it.stdout).trim()).is_dir())
}

/// conda-forge's compiler links build scripts with the C compiler that lies beside it.
pub fn use_compiler(cargo: &mut Command, rustc: &Path) -> Result<()> {
    let (beside, path) = (rustc.parent().map(Path::to_path_buf), env::var_os("PATH"));
    let path = beside.into_iter().chain(path.iter().flat_map(env::split_paths));
    cargo.env("RUSTC", rustc).env("PATH", env::join_paths(path)?);
    Ok(())
}

/// Writes `NAME.js`, `NAME.d.ts` and `NAME_bg.wasm` into `out`.
pub fn bind(compiled: &Path, name: &str, out: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(compiled)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out)
}
