//! Finding Node, and running it.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::files::write;
use crate::watch;

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// The `engines` of Vite and Rolldown, the strictest of the packages.
pub const NEEDED: &str = "Node.js 20.19 or a later 20, or 22.12 or newer";

/// Takes what `node --version` prints.
pub fn is_supported(version: &str) -> bool {
    let mut parts = version.trim().trim_start_matches('v').split('.').map(str::parse::<u32>);
    let (Some(Ok(major)), Some(Ok(minor))) = (parts.next(), parts.next()) else { return false };
    (major == 20 && minor >= 19) || (major, minor) >= (22, 12)
}

/// Gives the version. Cargo runs a script that failed again, so an upgrade is all that it takes.
pub(crate) fn find() -> Result<String> {
    let advice =
        format!("Building the page needs {}, with npm: install it from https://nodejs.org", NEEDED);
    let ask = ["-p", "process.version + ' ' + process.execPath"];
    let answer = run(Path::new("."), &ask).context(advice.clone())?;
    let (version, program) = answer.trim().split_once(' ').context(advice.clone())?;
    ensure!(is_supported(version), "{advice}\nThis is {version}, at {program}");
    watch(Path::new(program));
    Ok(version.into())
}

/// npm leaves out the native packages that do not suit its Node, so another Node installs anew.
pub(crate) fn install_packages(page: &Path, node_version: &str) -> Result<()> {
    let wanted = format!("{node_version}\n{}", fs::read_to_string(page.join("package-lock.json"))?);
    let stamp = page.join("node_modules/.installed-lock");
    if fs::read_to_string(&stamp).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    run_program(page, NPM, &["ci", "--omit=dev", "--prefer-offline", "--no-audit", "--no-fund"])?;
    write(&stamp, wanted.as_bytes())
}

/// Gives what it printed.
pub(crate) fn run(folder: &Path, args: &[&str]) -> Result<String> {
    run_program(folder, "node", args)
}

fn run_program(folder: &Path, program: &str, args: &[&str]) -> Result<String> {
    let output = Command::new(program).args(args).current_dir(folder).output();
    let output = output.with_context(|| format!("starting `{program}`, which the page needs"))?;
    let printed = String::from_utf8_lossy(&output.stdout);
    ensure!(
        output.status.success(),
        "`{program} {}` failed for the page:\n{printed}{}",
        args.join(" "),
        String::from_utf8_lossy(&output.stderr),
    );
    Ok(printed.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_versions_between_20_and_22_12_are_refused() {
        for version in ["v20.19.0", "v20.20.2\n", "v22.12.0", "v23.0.0", "v100.1.0"] {
            assert!(is_supported(version), "{version} is among {NEEDED}");
        }
        for version in ["v18.20.8", "v20.18.3", "v21.7.3", "v22.0.0", "v22.11.0", "v22", "", "?"] {
            assert!(!is_supported(version), "{version} is not among {NEEDED}");
        }
    }

    #[test]
    fn the_rule_is_that_of_the_packages() {
        let engines = r#""node": "^20.19.0 || >=22.12.0""#;
        assert!(include_str!("../../package.json").contains(engines));
        for package in ["vite", "rolldown"] {
            let lock = include_str!("../../package-lock.json");
            let (_, entry) = lock.split_once(&format!(r#""node_modules/{package}": "#)).unwrap();
            let asked = entry.lines().find(|line| line.contains(r#""node": "#)).unwrap();
            assert_eq!(asked.trim(), engines, "{package}");
        }
    }
}
