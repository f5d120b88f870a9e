//! The real server, and what its metrics say of it.

use std::io;
use std::path::Path;
use std::process::ExitStatus;

use anyhow::{Context, Result};

use crate::server::{ADMIN_TOKEN, Process};
use crate::shell::{self, command};

/// Resident memory without the program's file, whose pages the system drops as it likes. That could
/// hide a leak.
pub const OWN_MEMORY_KIB: &str = "own_memory_kib";
/// The most that has been resident.
pub const PEAK_MEMORY_KIB: &str = "peak_memory_kib";

pub struct Server(Process);

/// Prometheus text.
pub struct Metrics(String);

impl Server {
    pub fn start(binary: &Path, database_url: &str, idle_minutes: u32) -> Result<Server> {
        let mut serve = command(binary, &["--udp", "127.0.0.1:0", "--rate-limits", "off"]);
        serve.args(["--room-idle-minutes", &idle_minutes.to_string()]);
        serve.env("KICKABOUT_LOG", "error,kickabout=warn,sctp_proto=off");
        Process::start(&mut serve, database_url).map(Server)
    }

    pub fn address(&self) -> &str {
        &self.0.address
    }

    pub fn terminate(&mut self) -> Result<ExitStatus> {
        shell::read(&mut command("sh", &["-c", &format!("kill -TERM {}", self.0.child.id())]))?;
        Ok(self.0.child.wait()?)
    }

    pub fn metrics(&self) -> Result<Metrics> {
        let mut text = io::read_to_string(self.0.get("/metrics", ADMIN_TOKEN)?)?;
        for (name, field) in [(OWN_MEMORY_KIB, "RssAnon:"), (PEAK_MEMORY_KIB, "VmHWM:")] {
            let kib = self.0.memory_kib(field).context("its memory is not shown")?;
            text += &format!("\n{name} {kib}\n");
        }
        Ok(Metrics(text))
    }
}

impl Metrics {
    /// Over all labels that `name` does not give.
    pub fn sum(&self, name: &str) -> Result<f64> {
        let series = self.0.lines().filter_map(|line| line.strip_prefix(name));
        let values = series.filter(|rest| rest.starts_with([' ', '{']));
        let values = values.filter_map(|rest| rest.rsplit_once(' ')?.1.parse::<f64>().ok());
        values
            .reduce(|sum, value| sum + value)
            .with_context(|| format!("there is no metric {name}"))
    }
}
