//! `cargo xtask dist-check`: plays a match from the archive and from `cargo install`, both outside
//! the checkout.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{binary_name, build, checksums};
use crate::scratch::Scratch;
use crate::shell::{self, cargo, command, npm, root};
use crate::{browser, test};

/// Of `frontend/e2e/match.spec.ts`. Playwright fails if no test has this in its title.
const MATCH_TEST: &str = "play over UDP to a result";

pub fn run() -> Result<()> {
    test::install_packages()?;
    let browser = browser::get()?;
    let outside = Scratch::new("dist-check")?;
    let play = |binary: PathBuf| {
        shell::run(command(&binary, &["--version"]).current_dir(outside.path()))?;
        let mut e2e = npm(&["run", "--silent", "e2e", "--", "match.spec", "--grep", MATCH_TEST]);
        e2e.envs(browser.as_ref().map(|path| (browser::VARIABLE, path)));
        shell::run(e2e.env("KICKABOUT_BIN", binary))
    };
    unpack(outside.path()).and_then(play).context("from the archive")?;
    install(outside.path()).and_then(play).context("from `cargo install`")?;
    println!("A match was played from the archive, and one from `cargo install`.");
    Ok(())
}

fn unpack(outside: &Path) -> Result<PathBuf> {
    let archive = build()?;
    checksums::verify(archive.path.parent().context("the archive is in no folder")?)?;
    shell::run(command("tar", &["-xf"]).arg(&archive.path).current_dir(outside))?;
    let folder = outside.join(archive.folder);
    checksums::verify(&folder)?;
    Ok(folder.join(binary_name()))
}

/// Installs the last commit, so a file that the build needs and git lacks is noticed.
fn install(outside: &Path) -> Result<PathBuf> {
    let url = format!("file://{}", root().display());
    let mut install = cargo(&["install", "--locked", "--git", &url, "kickabout"]);
    // The dependencies were just built there, for the archive.
    install.arg("--target-dir").arg(shell::target_folder()?);
    shell::run(install.arg("--root").arg(outside).current_dir(outside))?;
    Ok(outside.join("bin").join(binary_name()))
}
