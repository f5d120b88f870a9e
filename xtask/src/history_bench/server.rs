//! The real server, and requests to its API.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::shell::command;

const TOKEN: &str = "a-token-for-the-benchmark-alone";

/// Killed when dropped.
pub struct Server {
    process: Child,
    /// Kept open, since the server still writes to it.
    output: BufReader<ChildStdout>,
    address: String,
}

impl Server {
    pub fn start(binary: &Path, database_url: &str) -> Result<Server> {
        let mut process = command(binary, &["serve", "--listen", "127.0.0.1:0", "--udp", "off"])
            .args(["--limit", "replays-per-minute=off"])
            .args(["--admin-token", TOKEN, "--database-url", database_url])
            .env_remove("KICKABOUT_RETENTION_DAYS")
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

    /// The body. With HTTP/1.0 it comes unframed, and ends when the connection does.
    pub fn get(&self, path: &str) -> Result<BufReader<TcpStream>> {
        let mut stream = TcpStream::connect(&self.address)?;
        stream.set_read_timeout(Some(Duration::from_secs(60)))?;
        let token = if path.starts_with("admin/") { TOKEN } else { super::fill::MEMBER_TOKEN };
        let request = format!("GET /api/{path} HTTP/1.0\r\nAuthorization: Bearer {token}\r\n\r\n");
        stream.write_all(request.as_bytes())?;
        let (mut reader, mut head) = (BufReader::new(stream), String::new());
        while reader.read_line(&mut head)? > 2 {}
        ensure!(head.split(' ').nth(1) == Some("200"), "{path} gave {head}");
        Ok(reader)
    }

    pub fn text(&self, path: &str) -> Result<String> {
        let mut body = String::new();
        self.get(path)?.read_to_string(&mut body)?;
        Ok(body)
    }

    /// How many matches or players it lists.
    pub fn page_length(&self, path: &str) -> Result<usize> {
        let page: Value = self.text(path)?.parse()?;
        page["matches"].as_array().or(page["players"].as_array()).map(Vec::len).context("no list")
    }

    pub fn resident_mb(&self) -> Result<f64> {
        let id = self.process.id().to_string();
        let kilobytes = match fs::read_to_string(format!("/proc/{id}/status")) {
            Ok(status) => status
                .lines()
                .find_map(|line| line.strip_prefix("VmRSS:"))
                .unwrap_or_default()
                .replace("kB", ""),
            Err(_) => crate::shell::read(&mut command("ps", &["-o", "rss=", "-p", &id]))?,
        };
        Ok(kilobytes.trim().parse::<f64>()? / 1024.0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
