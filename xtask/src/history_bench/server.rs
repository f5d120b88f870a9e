//! Requests to the real server's API.

use std::io::{self, BufReader};
use std::net::TcpStream;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::server::{ADMIN_TOKEN, Process};
use crate::shell::{self, command};

const MEMBER_TOKEN: &str = "0000000000000000000000000000000000000000000000000000000000000000";

pub struct Server(Process);

impl Server {
    pub fn start(binary: &Path, database_url: &str) -> Result<Server> {
        let flags = ["serve", "--udp", "off", "--limit", "replays-per-minute=off"];
        let mut serve = command(binary, &flags);
        Process::start(serve.env_remove("KICKABOUT_RETENTION_DAYS"), database_url).map(Server)
    }

    pub fn get(&self, path: &str) -> Result<BufReader<TcpStream>> {
        let token = if path.starts_with("admin/") { ADMIN_TOKEN } else { MEMBER_TOKEN };
        self.0.get(&format!("/api/{path}"), token)
    }

    pub fn text(&self, path: &str) -> Result<String> {
        Ok(io::read_to_string(self.get(path)?)?)
    }

    /// How many matches or players it lists.
    pub fn page_length(&self, path: &str) -> Result<usize> {
        let page: Value = self.text(path)?.parse()?;
        page["matches"].as_array().or(page["players"].as_array()).map(Vec::len).context("no list")
    }

    pub fn resident_mb(&self) -> Result<f64> {
        let id = self.0.child.id().to_string();
        let kib = match self.0.memory_kib("VmRSS:") {
            Some(kib) => kib,
            None => shell::read(&mut command("ps", &["-o", "rss=", "-p", &id]))?.trim().parse()?,
        };
        Ok(kib / 1024.0)
    }
}
