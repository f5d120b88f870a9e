//! The real server, for the tasks that measure it.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

pub const ADMIN_TOKEN: &str = "a-token-for-the-measurements-alone";

/// Killed when dropped.
pub struct Process {
    pub child: Child,
    /// Kept open, since the server still writes to it.
    output: BufReader<ChildStdout>,
    pub address: String,
}

impl Process {
    /// `serve` is the binary with the task's own flags. Returns once it listens.
    pub fn start(serve: &mut Command, database_url: &str) -> Result<Process> {
        serve.args(["--listen", "127.0.0.1:0", "--admin-token", ADMIN_TOKEN]);
        let child = serve.args(["--database-url", database_url]).stdout(Stdio::piped()).spawn();
        let mut child =
            child.with_context(|| format!("cannot run {}", serve.get_program().display()))?;
        let output = BufReader::new(child.stdout.take().context("no output")?);
        let mut process = Process { child, output, address: String::new() };
        let address = |line: String| Some(line.split_once("http://")?.1.trim().to_owned());
        let found = (&mut process.output).lines().map_while(Result::ok).find_map(address);
        process.address = found.context("the server did not start")?;
        Ok(process)
    }

    /// The body. With HTTP/1.0 it comes unframed, and ends when the connection does.
    pub fn get(&self, path: &str, token: &str) -> Result<BufReader<TcpStream>> {
        let mut stream = TcpStream::connect(&self.address)?;
        stream.set_read_timeout(Some(Duration::from_secs(60)))?;
        let request = format!("GET {path} HTTP/1.0\r\nAuthorization: Bearer {token}\r\n\r\n");
        stream.write_all(request.as_bytes())?;
        let (mut reader, mut head) = (BufReader::new(stream), String::new());
        while reader.read_line(&mut head)? > 2 {}
        ensure!(head.split(' ').nth(1) == Some("200"), "{path} gave {head}");
        Ok(reader)
    }

    /// A figure of its memory, such as `VmRSS:`. Only Linux has them.
    pub fn memory_kib(&self, field: &str) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kib = status.lines().find_map(|line| line.strip_prefix(field)?.strip_suffix("kB"));
        kib?.trim().parse().ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
