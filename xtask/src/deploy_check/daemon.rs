//! A program that runs in the background, with its output in a file.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

const PATIENCE: Duration = Duration::from_secs(60);
const LOG_LINES_SHOWN: usize = 10;

/// Killed when dropped.
pub struct Daemon {
    process: Child,
    log: PathBuf,
}

impl Daemon {
    /// It gets only the variables that `command` sets, since the developer's could redirect it.
    pub fn start(command: &Command, folder: &Path) -> Result<Daemon> {
        let program = Path::new(command.get_program());
        let log = folder.join(program.file_name().unwrap_or_default()).with_extension("log");
        let output = File::create(&log)?;
        let process = Command::new(program)
            .args(command.get_args())
            .env_clear()
            .envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))))
            .current_dir(folder)
            .stdout(output.try_clone()?)
            .stderr(output)
            .spawn()
            .with_context(|| format!("cannot run {}", program.display()))?;
        Ok(Daemon { process, log })
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap_or_default()
    }

    /// Waits for `attempt` to succeed. The error has its last failure, and the end of the log.
    pub fn until(&mut self, mut attempt: impl FnMut() -> Result<()>) -> Result<()> {
        let start = Instant::now();
        while let Err(error) = attempt() {
            if self.process.try_wait()?.is_some() || start.elapsed() > PATIENCE {
                let log = self.log();
                let skipped = log.lines().count().saturating_sub(LOG_LINES_SHOWN);
                bail!("{error:#}\n{}", log.lines().skip(skipped).collect::<Vec<_>>().join("\n"));
            }
            thread::sleep(Duration::from_millis(200));
        }
        Ok(())
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
