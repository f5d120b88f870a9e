//! CPU time and memory, from `/proc`.

use std::collections::HashMap;
use std::fs;

use anyhow::{Context, Result};

/// The unit of the `stat` files.
const JIFFY_US: f64 = 10_000.0;

/// A process's user and kernel time so far, in microseconds.
pub struct CpuTime {
    /// Exact, but only for threads that live.
    threads: HashMap<u32, f64>,
    /// With the threads that have ended, but rounded down by up to two jiffies.
    total: f64,
}

impl CpuTime {
    pub fn of(process: u32) -> Result<CpuTime> {
        let thread = |entry: fs::DirEntry| {
            let times = fs::read_to_string(entry.path().join("schedstat")).ok()?;
            let nanoseconds: f64 = times.split(' ').next()?.parse().ok()?;
            Some((entry.file_name().to_str()?.parse().ok()?, nanoseconds / 1000.0))
        };
        let tasks = fs::read_dir(format!("/proc/{process}/task"))?;
        let threads = tasks.flatten().filter_map(thread).collect();
        let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
        let (_, fields) = stat.rsplit_once(") ").context("cannot read the process's times")?;
        Ok(CpuTime { threads, total: jiffies_us(fields, 11) })
    }

    /// Exact, unless threads that ended in between did some of the work.
    pub fn since(&self, before: &CpuTime) -> f64 {
        let spent = |(id, time): (&u32, &f64)| time - before.threads.get(id).unwrap_or(&0.0);
        let (living, all) =
            (self.threads.iter().map(spent).sum::<f64>(), self.total - before.total);
        let one_ended = before.threads.keys().any(|id| !self.threads.contains_key(id));
        if one_ended || all > living + 2.0 * JIFFY_US { all.max(living) } else { living }
    }
}

/// How long cores 0 and 1 have been idle or waiting for the disk, together.
pub fn idle_us() -> Result<f64> {
    let stat = fs::read_to_string("/proc/stat")?;
    Ok(stat.lines().skip(1).take(2).map(|core| jiffies_us(core, 4)).sum())
}

/// The sum of the field at `first` and the next.
fn jiffies_us(fields: &str, first: usize) -> f64 {
    let pair = fields.split_whitespace().skip(first).take(2);
    JIFFY_US * pair.filter_map(|field| field.parse::<f64>().ok()).sum::<f64>()
}

/// How many the whole machine has sent.
pub fn datagrams() -> Result<f64> {
    let snmp = fs::read_to_string("/proc/net/snmp")?;
    let counts = snmp.lines().rfind(|line| line.starts_with("Udp:"));
    Ok(counts.and_then(|line| line.split(' ').nth(4)).context("no count of datagrams")?.parse()?)
}

pub fn resident_kib(process: u32) -> Result<f64> {
    Ok(field(&format!("/proc/{process}/status"), "VmRSS")?.trim_end_matches(" kB").parse()?)
}

pub fn machine() -> Result<String> {
    let model = field("/proc/cpuinfo", "model name").unwrap_or(std::env::consts::ARCH.into());
    Ok(format!("{model}, Linux {}", fs::read_to_string("/proc/sys/kernel/osrelease")?.trim()))
}

fn field(path: &str, name: &str) -> Result<String> {
    let text = fs::read_to_string(path)?;
    let value = text.lines().find_map(|line| line.strip_prefix(name)?.split_once(':'));
    Ok(value.with_context(|| format!("{path} has no {name}"))?.1.trim().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_that_ended_are_counted() {
        let time = |threads: &[(u32, f64)], total| CpuTime {
            threads: threads.iter().copied().collect(),
            total,
        };
        let before = time(&[(1, 5e3), (2, 96e3)], 100e3);
        assert_eq!(time(&[(1, 50e3), (2, 97e3), (3, 1e3)], 150e3).since(&before), 47e3);
        assert_eq!(time(&[(1, 50e3)], 160e3).since(&before), 60e3);
        // One began and ended in between.
        assert_eq!(time(&[(1, 50e3), (2, 96e3)], 300e3).since(&before), 200e3);
    }
}
