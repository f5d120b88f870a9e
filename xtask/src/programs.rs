//! The packages of the example programs, and of the clients and checkers that tests use.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::shell::{self, command, npm, root};

/// Names the folder with Python's.
pub const VARIABLE: &str = "KICKABOUT_TEST_PYTHONPATH";

pub fn install() -> Result<PathBuf> {
    let (folder, python) =
        (root().join("examples/programs"), shell::target_folder()?.join("python"));
    let [examples, tests] =
        [&folder, &root().join("frontend/e2e/support")].map(|it| it.join("requirements.txt"));
    let lists = [&examples, &tests, &folder.join("package-lock.json")].map(fs::read_to_string);
    let (wanted, receipt) =
        (lists.into_iter().collect::<Result<String, _>>()?, python.join(".installed"));
    if folder.join("node_modules").exists()
        && fs::read_to_string(&receipt).is_ok_and(|it| it == wanted)
    {
        return Ok(python);
    }
    shell::run(npm(&["ci", "--prefer-offline", "--no-audit", "--no-fund"]).current_dir(&folder))?;
    let mut pip = command("python3", &["-m", "pip", "install", "--quiet", "--upgrade", "--target"]);
    shell::run(pip.arg(&python).arg("-r").arg(examples).arg("-r").arg(tests))
        .context("install Python 3.11 or newer, with pip")?;
    fs::write(receipt, wanted)?;
    Ok(python)
}
