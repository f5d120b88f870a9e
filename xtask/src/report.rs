//! The steps of a run, and how each went.

use std::fmt::Write as _;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::shell;

/// What a step needs: `Err` says what to install.
pub type Need = Result<(), String>;

enum Outcome {
    Passed(Duration),
    Failed(Duration),
    LeftOut(String),
}

#[derive(Default)]
pub struct Report(Mutex<Vec<(&'static str, Outcome)>>);

impl Report {
    fn steps(&self) -> MutexGuard<'_, Vec<(&'static str, Outcome)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs the command if it has what it needs, and tells whether it passed.
    pub fn step(&self, name: &'static str, need: &Need, command: &mut Command) -> bool {
        let outcome = match need {
            Err(advice) => Outcome::LeftOut(advice.clone()),
            Ok(()) => match timed(name, || shell::run(command)) {
                (Ok(()), time) => Outcome::Passed(time),
                (Err(_), time) => Outcome::Failed(time),
            },
        };
        let passed = matches!(outcome, Outcome::Passed(_));
        self.steps().push((name, outcome));
        passed
    }

    /// Gets a part. If that fails, the steps that need it are reported as left out.
    pub fn fetch<T>(&self, name: &'static str, get: fn() -> Result<T>) -> Result<T, String> {
        let (part, time) = timed(name, get);
        let part = part.map_err(|error| error.to_string())?;
        self.steps().push((name, Outcome::Passed(time)));
        Ok(part)
    }

    pub fn leave_out(&self, name: &'static str, why: String) {
        self.steps().push((name, Outcome::LeftOut(why)));
    }

    pub fn summary(&self) -> String {
        let mut text = String::new();
        for (name, outcome) in self.steps().iter() {
            let outcome = match outcome {
                Outcome::Passed(time) => format!("ok     {:6.1} s", time.as_secs_f64()),
                Outcome::Failed(time) => format!("FAILED {:6.1} s", time.as_secs_f64()),
                Outcome::LeftOut(advice) => format!("LEFT OUT: {advice}"),
            };
            let _ = writeln!(text, "{name:<13} {outcome}");
        }
        text
    }

    pub fn verdict(&self, in_ci: bool) -> Result<()> {
        let names = |wanted: fn(&Outcome) -> bool| {
            let steps = self.steps();
            let steps = steps.iter().filter(|(_, outcome)| wanted(outcome));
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
    use crate::shell::cargo;

    fn version() -> Command {
        let mut version = cargo(&["--version"]);
        version.stdout(Stdio::null());
        version
    }

    #[test]
    fn a_step_left_out_is_named_and_fails_only_in_ci() {
        let report = Report::default();
        assert!(report.step("version", &Ok(()), &mut version()));
        assert!(report.verdict(true).is_ok());
        report.step("Playwright", &Err("install Chromium".into()), &mut version());
        assert!(report.summary().contains("Playwright    LEFT OUT: install Chromium"));
        assert!(report.verdict(false).is_ok());
        assert!(report.verdict(true).unwrap_err().to_string().ends_with("Playwright"));
    }

    #[test]
    fn a_failed_step_fails_the_run() {
        let report = Report::default();
        let mut failing = cargo(&["--no-such-flag"]);
        report.step("broken", &Ok(()), failing.stderr(Stdio::null()));
        report.step("version", &Ok(()), &mut version());
        assert_eq!(report.verdict(false).unwrap_err().to_string(), "these steps failed: broken");
    }
}
