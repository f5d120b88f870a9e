//! A hash of all that the committed WebAssembly was built from.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Result;
use kickabout_bundler::wasm::TARGET;
use sha2::{Digest, Sha256};

use crate::shell::{self, cargo, root};
use crate::wasm::{Module, modules};

pub const FILE: &str = "wasm.stamp";
const SHARED: [&str; 3] = ["backend/game", "backend/netcode", "frontend/wasm/rules"];

pub fn of_sources() -> Result<String> {
    let (mut files, modules) = (Vec::new(), modules()?);
    for folder in SHARED.into_iter().chain(modules.iter().map(|module| &*module.folder)) {
        read_sources(&format!("{folder}/src"), &mut files)?;
    }
    files.sort();
    Ok(hash(&files, &dependencies(&modules)?))
}

/// Adds each file's path and text. Paths use `/` on every system.
fn read_sources(folder: &str, files: &mut Vec<(String, String)>) -> Result<()> {
    for entry in fs::read_dir(root().join(folder))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let path = format!("{folder}/{name}");
        if name == "tests" || name == "tests.rs" {
            continue;
        } else if entry.path().is_dir() {
            read_sources(&path, files)?;
        } else if name.ends_with(".rs") {
            files.push((path, fs::read_to_string(entry.path())?));
        }
    }
    Ok(())
}

/// The name and version of each crate that is linked in.
fn dependencies(modules: &[Module]) -> Result<BTreeSet<String>> {
    let mut tree = cargo(&["tree", "--quiet", "--target", TARGET]);
    tree.args(modules.iter().map(|module| format!("--package={}", module.package)));
    let tree = shell::read(tree.args(["--edges=normal,no-proc-macro", "--prefix=none"]))?;
    Ok(tree.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect())
}

fn hash(files: &[(String, String)], dependencies: &BTreeSet<String>) -> String {
    let mut hash = Sha256::new();
    for (path, text) in files {
        let text = text.replace("\r\n", "\n");
        // Clippy sees to it that nothing follows a test module.
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
        hash.update(format!("{path}\0{}\0", code.trim_end()));
    }
    for dependency in dependencies {
        hash.update(format!("{dependency}\0"));
    }
    hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_webassembly_is_built_from_these_sources() {
        let stamp = fs::read_to_string(crate::wasm::generated(FILE)).unwrap();
        assert_eq!(stamp.trim(), of_sources().unwrap(), "it is stale: run `cargo xtask wasm`");
    }

    #[test]
    fn code_and_versions_count_but_line_ends_and_tests_do_not() {
        let stamp = |code: &str, serde: &str| {
            hash(&[("lib.rs".into(), code.into())], &BTreeSet::from([serde.into()]))
        };
        let plain = stamp("fn a() {\n}\n", "serde v1.0.0");
        assert_ne!(plain, stamp("fn b() {\n}\n", "serde v1.0.0"));
        assert_ne!(plain, stamp("fn a() {\n}\n", "serde v1.0.1"));
        assert_eq!(plain, stamp("fn a() {\r\n}\r\n", "serde v1.0.0"));
        assert_eq!(plain, stamp("fn a() {\n}\n\n#[cfg(test)]\nmod tests {}\n", "serde v1.0.0"));
    }
}
