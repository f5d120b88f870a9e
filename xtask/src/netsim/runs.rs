//! Runs `kickabout netsim` on five seeds, and keeps what it printed.

use std::collections::HashMap;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value;

const SEEDS: [u32; 5] = [1, 2, 3, 4, 5];

pub struct Runs {
    binary: PathBuf,
    done: HashMap<String, Vec<Value>>,
}

impl Runs {
    pub fn new(binary: PathBuf) -> Runs {
        Runs { binary, done: HashMap::new() }
    }

    pub fn mean(&mut self, flags: &str, figure: &str) -> Result<f64> {
        Ok(self.values(flags, figure)?.iter().sum::<f64>() / SEEDS.len() as f64)
    }

    pub fn worst(&mut self, flags: &str, figure: &str) -> Result<f64> {
        Ok(self.values(flags, figure)?.into_iter().fold(f64::MIN, f64::max))
    }

    fn values(&mut self, flags: &str, figure: &str) -> Result<Vec<f64>> {
        if !self.done.contains_key(flags) {
            let this = &*self;
            let results = std::thread::scope(|scope| {
                let threads = SEEDS.map(|seed| scope.spawn(move || this.run(flags, seed)));
                threads.map(|thread| thread.join().map_err(|_| anyhow!("a run panicked"))?)
            });
            self.done.insert(flags.into(), results.into_iter().collect::<Result<_>>()?);
        }
        let value =
            |run: &Value| run[figure].as_f64().with_context(|| format!("{flags} gave no {figure}"));
        self.done[flags].iter().map(value).collect()
    }

    pub fn run(&self, flags: &str, seed: u32) -> Result<Value> {
        let mut command = Command::new(&self.binary);
        command
            .args(["netsim", "--json", "--seed", &seed.to_string()])
            .args(flags.split_whitespace());
        let output = command.output()?;
        ensure!(output.status.success(), "{flags}: {}", String::from_utf8_lossy(&output.stderr));
        Ok(serde_json::from_slice(&output.stdout)?)
    }
}
