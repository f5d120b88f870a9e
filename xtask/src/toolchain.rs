//! Finds a Rust compiler that can build for the browser.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use kickabout_bundler::wasm::{self, TARGET};

use crate::conda;
use crate::shell::{self, command};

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
        if wasm::has_target("rustc".as_ref()) {
            return Ok(Toolchain { sysroot, is_conda: false });
        }
        let packages = [&*format!("rust={CONDA_RUST}"), &format!("rust-std-{TARGET}={CONDA_RUST}")];
        let sysroot = conda::install("wasm-rust", &packages).with_context(|| {
            format!("Rust's WebAssembly target is missing. Run: rustup target add {TARGET}")
        })?;
        Ok(Toolchain { sysroot, is_conda: true })
    }

    /// `None` if the usual one will do.
    pub fn other_rustc(&self) -> Option<PathBuf> {
        self.is_conda.then(|| self.sysroot.join("bin/rustc"))
    }

    pub fn cargo(&self, args: &[&str]) -> Result<Command> {
        let mut cargo = shell::cargo(args);
        self.other_rustc().map(|rustc| wasm::use_compiler(&mut cargo, &rustc)).transpose()?;
        Ok(cargo)
    }
}
