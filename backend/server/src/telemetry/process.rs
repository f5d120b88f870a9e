//! The process metrics that Prometheus clients usually give. Only Linux has them.

use std::fs;

use metrics::gauge;

pub fn measure() {
    gauge!("kickabout_tasks")
        .set(tokio::runtime::Handle::current().metrics().num_alive_tasks() as f64);
    if let Some(kib) = first_number("/proc/self/status", "VmRSS:") {
        gauge!("process_resident_memory_bytes").set(kib * 1024.0);
    }
    if let Some(limit) = first_number("/proc/self/limits", "Max open files") {
        gauge!("process_max_fds").set(limit);
    }
    if let Ok(files) = fs::read_dir("/proc/self/fd") {
        gauge!("process_open_fds").set(files.count() as f64);
    }
}

/// Written by hand, since the library's counters hold whole numbers only.
pub fn cpu_lines() -> Option<String> {
    let stat = fs::read_to_string("/proc/self/stat").ok()?;
    // The user and the system time, in hundredths, are fields 14 and 15. The name is field 2.
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    let seconds = times.map(|time| time.parse::<f64>().ok()).sum::<Option<f64>>()? / 100.0;
    let name = "process_cpu_seconds_total";
    Some(format!("# HELP {name} CPU time\n# TYPE {name} counter\n{name} {seconds}\n"))
}

fn first_number(file: &str, label: &str) -> Option<f64> {
    let text = fs::read_to_string(file).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}
