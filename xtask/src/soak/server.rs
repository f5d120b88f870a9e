//! The real server, and what its metrics say of it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, ChildStdout, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::shell::{self, command};

/// Resident memory without the program's file, whose pages the system drops as it likes. That could
/// hide a leak.
pub const OWN_MEMORY_KIB: &str = "own_memory_kib";
/// The most that has been resident.
pub const PEAK_MEMORY_KIB: &str = "peak_memory_kib";
const TOKEN: &str = "a-token-for-the-soak-test-alone";

/// Killed when dropped.
pub struct Server {
    process: Child,
    /// Kept open, since the server still writes to it.
    output: BufReader<ChildStdout>,
    pub address: String,
}

/// Prometheus text.
pub struct Metrics(String);

impl Server {
    pub fn start(binary: &Path, database_url: &str, idle_minutes: u32) -> Result<Server> {
        let mut process = command(binary, &["--listen", "127.0.0.1:0", "--udp", "127.0.0.1:0"])
            .args(["--room-idle-minutes", &idle_minutes.to_string(), "--rate-limits", "off"])
            .args(["--admin-token", TOKEN, "--database-url", database_url])
            .env("KICKABOUT_LOG", "error,kickabout=warn,sctp_proto=off")
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {}", binary.display()))?;
        let output = BufReader::new(process.stdout.take().context("no output")?);
        let mut server = Server { process, output, address: String::new() };
        let address = |line: String| Some(line.split_once("http://")?.1.trim().to_owned());
        let found = (&mut server.output).lines().map_while(Result::ok).find_map(address);
        server.address = found.context("the server did not start")?;
        Ok(server)
    }

    pub fn terminate(&mut self) -> Result<ExitStatus> {
        shell::read(&mut command("sh", &["-c", &format!("kill -TERM {}", self.process.id())]))?;
        Ok(self.process.wait()?)
    }

    pub fn metrics(&self) -> Result<Metrics> {
        let (mut stream, mut text) = (TcpStream::connect(&self.address)?, String::new());
        stream.set_read_timeout(Some(Duration::from_secs(60)))?;
        let request = format!("GET /metrics HTTP/1.0\r\nAuthorization: Bearer {TOKEN}\r\n\r\n");
        stream.write_all(request.as_bytes())?;
        stream.read_to_string(&mut text)?;
        ensure!(text.split(' ').nth(1) == Some("200"), "/metrics gave {text}");
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        for (name, field) in [(OWN_MEMORY_KIB, "RssAnon:"), (PEAK_MEMORY_KIB, "VmHWM:")] {
            let kib = status.lines().find_map(|line| line.strip_prefix(field)?.strip_suffix("kB"));
            text += &format!("\n{name} {}\n", kib.context("its memory is not shown")?.trim());
        }
        Ok(Metrics(text))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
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
