//! `cargo xtask test`: every check and test. A failure does not stop the steps after it.

use std::fmt::Write as _;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::postgres::{self, Postgres};
use crate::shell::{self, cargo, npm, root};
use crate::{browser, traefik};

/// What a step needs: `Err` says what to install.
type Need = Result<(), String>;

pub fn run() -> Result<()> {
    let mut report = Report::default();
    let node = tool(&mut npm(&["--version"]), "install Node.js 20.19 or newer, with npm");
    let rustfmt = tool(&mut cargo(&["fmt", "--version"]), "run `rustup component add rustfmt`");
    let clippy = tool(&mut cargo(&["clippy", "--version"]), "run `rustup component add clippy`");

    report.step("rustfmt", &rustfmt, &mut cargo(&["fmt", "--all", "--check"]));
    let packages = node.clone().and_then(|()| report.fetch("npm packages", install_packages));
    report.step("Biome", &packages, &mut npm(&["run", "--silent", "lint"]));
    report.step("Biome, bench", &packages, &mut npm(&["run", "--silent", "lint:bench"]));
    report.step("tsc", &packages, &mut npm(&["run", "--silent", "typecheck"]));
    // The server embeds the page, so building it takes Node too.
    let lint = ["clippy", "--workspace", "--all-targets", "--locked", "--", "-D", "warnings"];
    report.step("clippy", &clippy.and(node.clone()), &mut cargo(&lint));

    let test = ["test", "--workspace", "--locked"];
    // This builds the server's binary too, for its integration tests and for the browser's.
    let built = report.step("Rust build", &node, cargo(&test).arg("--no-run"));
    let built = node.and(if built { Ok(()) } else { Err("mend the Rust build".into()) });
    let mut tests = cargo(&test);
    tests.args(["--no-fail-fast", "--quiet"]).env_remove(postgres::VARIABLE);
    let database = report.fetch("PostgreSQL", Postgres::start);
    let mut e2e = npm(&["run", "--silent", "e2e"]);
    e2e.env_remove(postgres::VARIABLE);
    match &database {
        Ok(database) => {
            // Tests need `pg_dump` and `psql`, which may be off PATH.
            let path = env::var_os("PATH").unwrap_or_default();
            let path =
                env::join_paths(env::split_paths(&path).chain([database.programs().into()]))?;
            for suite in [&mut tests, &mut e2e] {
                suite.env(postgres::VARIABLE, database.url("postgres")).env("PATH", &path);
            }
        }
        Err(advice) => {
            let what = "the store, history and recovery tests ran on SQLite alone, and none with many pods";
            report.0.push(("PostgreSQL", Outcome::LeftOut(format!("{what}; {advice}"))));
        }
    }
    let proxy = report.fetch("Traefik", traefik::get);
    if let Err(advice) = &proxy {
        report.0.push(("Traefik", Outcome::LeftOut(format!("no test ran behind it; {advice}"))));
    }
    let proxy = proxy.ok().map(|path| (traefik::VARIABLE, path));
    tests.env_remove(traefik::VARIABLE).envs(proxy.clone());
    report.step("Rust tests", &built, &mut tests);
    report.step("Vitest", &packages, &mut npm(&["test", "--silent"]));

    let server = format!("debug/kickabout{}", env::consts::EXE_SUFFIX);
    e2e.env("KICKABOUT_BIN", shell::target_folder()?.join(server)).env_remove(browser::VARIABLE);
    e2e.env_remove(traefik::VARIABLE).envs(proxy);
    let ready = packages.and(built).and_then(|()| {
        e2e.envs(report.fetch("browser", browser::get)?.map(|path| (browser::VARIABLE, path)));
        Ok(())
    });
    report.step("Playwright", &ready, &mut e2e);

    print!("\n{}", report.summary());
    report.verdict(env::var("CI").is_ok_and(|value| value == "true" || value == "1"))
}

fn tool(probe: &mut Command, advice: &str) -> Need {
    if shell::works(probe) { Ok(()) } else { Err(advice.into()) }
}

pub fn install_packages() -> Result<()> {
    let lock = fs::read(root().join("frontend/package-lock.json"))?;
    let installed_lock = root().join("frontend/node_modules/.installed-lock");
    if fs::read(&installed_lock).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    shell::run(&mut npm(&["ci", "--include=dev", "--prefer-offline", "--no-audit", "--no-fund"]))
        .context("install the packages with `npm ci` in frontend")?;
    Ok(fs::write(installed_lock, lock)?)
}

enum Outcome {
    Passed(Duration),
    Failed(Duration),
    LeftOut(String),
}

#[derive(Default)]
struct Report(Vec<(&'static str, Outcome)>);

impl Report {
    /// Runs the command if it has what it needs, and tells whether it passed.
    fn step(&mut self, name: &'static str, need: &Need, command: &mut Command) -> bool {
        let outcome = match need {
            Err(advice) => Outcome::LeftOut(advice.clone()),
            Ok(()) => match timed(name, || shell::run(command)) {
                (Ok(()), time) => Outcome::Passed(time),
                (Err(_), time) => Outcome::Failed(time),
            },
        };
        let passed = matches!(outcome, Outcome::Passed(_));
        self.0.push((name, outcome));
        passed
    }

    /// Gets a part. If that fails, the steps that need it are reported as left out.
    fn fetch<T>(&mut self, name: &'static str, get: fn() -> Result<T>) -> Result<T, String> {
        let (part, time) = timed(name, get);
        let part = part.map_err(|error| error.to_string())?;
        self.0.push((name, Outcome::Passed(time)));
        Ok(part)
    }

    fn summary(&self) -> String {
        let mut text = String::new();
        for (name, outcome) in &self.0 {
            let outcome = match outcome {
                Outcome::Passed(time) => format!("ok     {:6.1} s", time.as_secs_f64()),
                Outcome::Failed(time) => format!("FAILED {:6.1} s", time.as_secs_f64()),
                Outcome::LeftOut(advice) => format!("LEFT OUT: {advice}"),
            };
            let _ = writeln!(text, "{name:<13} {outcome}");
        }
        text
    }

    fn verdict(&self, in_ci: bool) -> Result<()> {
        let names = |wanted: fn(&Outcome) -> bool| {
            let steps = self.0.iter().filter(|(_, outcome)| wanted(outcome));
            steps.map(|&(name, _)| name).collect::<Vec<_>>().join(", ")
        };
        let failed = names(|outcome| matches!(outcome, Outcome::Failed(_)));
        ensure!(failed.is_empty(), "these steps failed: {failed}");
        let left_out = names(|outcome| matches!(outcome, Outcome::LeftOut(_)));
        ensure!(!in_ci || left_out.is_empty(), "CI may leave nothing out, but did: {left_out}");
        Ok(())
    }
}

fn timed<T>(name: &str, work: impl FnOnce() -> Result<T>) -> (Result<T>, Duration) {
    println!("\n== {name}");
    let start = Instant::now();
    let result = work();
    let time = start.elapsed();
    if let Err(error) = &result {
        println!("{error:#}");
    }
    println!("== {name} took {:.1} s", time.as_secs_f64());
    (result, time)
}

#[cfg(test)]
mod tests {
    use std::process::Stdio;

    use super::*;

    fn version() -> Command {
        let mut version = cargo(&["--version"]);
        version.stdout(Stdio::null());
        version
    }

    #[test]
    fn a_step_left_out_is_named_and_fails_only_in_ci() {
        let mut report = Report::default();
        assert!(report.step("version", &Ok(()), &mut version()));
        assert!(report.verdict(true).is_ok());
        report.step("Playwright", &Err("install Chromium".into()), &mut version());
        assert!(report.summary().contains("Playwright    LEFT OUT: install Chromium"));
        assert!(report.verdict(false).is_ok());
        assert!(report.verdict(true).unwrap_err().to_string().ends_with("Playwright"));
    }

    #[test]
    fn a_failed_step_fails_the_run() {
        let mut report = Report::default();
        let mut failing = cargo(&["--no-such-flag"]);
        report.step("broken", &Ok(()), failing.stderr(Stdio::null()));
        report.step("version", &Ok(()), &mut version());
        assert_eq!(report.verdict(false).unwrap_err().to_string(), "these steps failed: broken");
    }
}
