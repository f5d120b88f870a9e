//! Finds a Rust compiler that can build for the browser.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::conda;
use crate::shell::{self, command};

pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";

pub struct Toolchain {
    pub sysroot: PathBuf,
    is_conda: bool,
}

impl Toolchain {
    /// The usual compiler if it has the target, or else conda-forge's, kept in the user's cache.
    pub fn find() -> Result<Toolchain> {
        let sysroot = shell::read(&mut command("rustc", &["--print", "sysroot"]))?;
        let sysroot = PathBuf::from(sysroot.trim());
        if has_target(&sysroot) {
            return Ok(Toolchain { sysroot, is_conda: false });
        }
        let packages = [&*format!("rust={CONDA_RUST}"), &format!("rust-std-{TARGET}={CONDA_RUST}")];
        let sysroot = conda::install("wasm-rust", &packages).with_context(|| {
            format!("Rust's WebAssembly target is missing. Run: rustup target add {TARGET}")
        })?;
        Ok(Toolchain { sysroot, is_conda: true })
    }

    pub fn cargo(&self, args: &[&str]) -> Result<Command> {
        let mut cargo = shell::cargo(args);
        if self.is_conda {
            // Its compiler links build scripts with the C compiler that lies beside it.
            let bin = self.sysroot.join("bin");
            let path = env::var_os("PATH").unwrap_or_default();
            cargo.env("RUSTC", bin.join("rustc"));
            cargo.env("PATH", env::join_paths([bin].into_iter().chain(env::split_paths(&path)))?);
        }
        Ok(cargo)
    }
}

fn has_target(sysroot: &Path) -> bool {
    sysroot.join("lib/rustlib").join(TARGET).is_dir()
}
