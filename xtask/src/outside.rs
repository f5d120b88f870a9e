//! `cargo xtask outside`: what a newcomer does, from nothing, against a git URL of the last commit.
//! CI builds the same games inside the workspace, which saves it a second build of every library.

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use kickabout_bundler::wasm::RUSTC_VARIABLE;

use crate::scratch::Scratch;
use crate::shell::{self, cargo, command, npm, root};
use crate::toolchain::Toolchain;
use crate::{browser, test};

/// Names the folder with the two games' binaries.
pub const VARIABLE: &str = "KICKABOUT_TEST_NEW_GAMES";

pub fn run() -> Result<()> {
    let (scratch, rustc) = (Scratch::new("outside")?, Toolchain::find()?.other_rustc());
    let (library, target) = (scratch.path().join("kickabout.git"), scratch.path().join("target"));
    shell::run(command("git", &["clone", "--quiet", "--bare"]).arg(root()).arg(&library))?;
    let (server, url) = (shell::server()?, format!("file://{}", library.display()));
    for kind in ["turns", "realtime"] {
        let (project, started) = (scratch.path().join(format!("demo-{kind}")), Instant::now());
        shell::run(
            command(&server, &["new-game", "--kind", kind, "--kickabout", &url]).arg(&project),
        )?;
        let mut tests = cargo(&["test", "--quiet"]);
        tests.envs(rustc.iter().map(|rustc| (RUSTC_VARIABLE, rustc)));
        shell::run(tests.current_dir(&project).env("CARGO_TARGET_DIR", &target))?;
        println!("It was built and tested in {} s.", started.elapsed().as_secs());
    }
    play(&server, &target.join("debug"))
}

fn play(server: &Path, games: &Path) -> Result<()> {
    test::install_packages()?;
    let mut e2e = npm(&["run", "--silent", "e2e", "--", "new-game.spec"]);
    e2e.envs(browser::get()?.map(|path| (browser::VARIABLE, path)));
    shell::run(e2e.env("KICKABOUT_BIN", server).env(VARIABLE, games))
}
