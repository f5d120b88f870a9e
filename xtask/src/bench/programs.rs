//! Builds or fetches each server and load, and knows how to call them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use serde_json::Value;

use super::cases::{Case, Subject, Work};
use super::options::Options;
use crate::conda;
use crate::shell::{self, cargo, command, root};

pub const ADMIN_TOKEN: &str = "a-token-for-the-benchmark-alone";
const NODE_MAJOR: u32 = 22;

pub struct Programs {
    server: PathBuf,
    load: PathBuf,
    floor: PathBuf,
    str0m: PathBuf,
    node: PathBuf,
    pub versions: Vec<String>,
}

impl Programs {
    pub fn prepare(options: &Options, folder: &Path) -> Result<Programs> {
        let needs = |subject| options.cases.iter().any(|case| case.subject == subject);
        let server = match &options.binary {
            Some(binary) => binary.clone(),
            None => {
                shell::run(&mut cargo(&["build", "--release", "--locked"]))?;
                shell::target_folder()?.join("release/kickabout")
            }
        };
        let mut versions = vec![version(&server)?];
        let floor = folder.join("udp_floor");
        if needs(Subject::Floor) {
            let build = ["--edition=2024", "-Copt-level=3", "xtask/examples/udp_floor.rs", "-o"];
            shell::run(command("rustc", &build).arg(&floor))?;
        }
        let str0m = shell::target_folder()?.join("release/examples/str0m_floor");
        if needs(Subject::Str0m) {
            // With the server's package, so that its libraries have the same features.
            let packages = ["-p", "kickabout", "-p", "kickabout-client"];
            let build = ["build", "--release", "--locked", "--example", "str0m_floor"];
            shell::run(cargo(&build).args(packages))?;
        }
        let mut node = PathBuf::new();
        if needs(Subject::Colyseus) || needs(Subject::Geckos) {
            node = find_node()?;
            install_peers(&node)?;
            versions.push(format!("Node {}", version(&node)?));
            let manifest: Value = fs::read_to_string(root().join("bench/package.json"))?.parse()?;
            for (name, package) in
                [("Colyseus", "@colyseus/core"), ("geckos.io", "@geckos.io/server")]
            {
                let pinned = manifest["dependencies"][package].as_str().context("no version")?;
                versions.push(format!("{name} {pinned}"));
            }
        }
        let load = options.load_binary.clone().unwrap_or(server.clone());
        Ok(Programs { server, load, floor, str0m, node, versions })
    }

    /// It prints its URL when it is ready.
    pub fn server(&self, Case { subject, work, .. }: Case, data: &Path) -> Command {
        let mut server = on_core("0");
        match subject {
            Subject::Udp | Subject::WebTransport | Subject::LoneAcks | Subject::WebSocket => server
                .arg(&self.server)
                .args(["serve", "--listen", "127.0.0.1:0", "--udp", "127.0.0.1:0"])
                .args(["--rate-limits", "off", "--admin-token", ADMIN_TOKEN, "--data-dir"])
                .arg(data),
            Subject::Colyseus => server.arg(&self.node).arg("bench/colyseus-server.js"),
            Subject::Geckos => server.arg(&self.node).arg("bench/geckos-server.js"),
            Subject::Floor => server.arg(&self.floor),
            Subject::Str0m => server.arg(&self.str0m),
        };
        if matches!(subject, Subject::WebTransport | Subject::LoneAcks) {
            server.args(["--webtransport", "on"]);
        }
        if work == Work::TwoThreads {
            server.args(["--threads", "2"]);
        }
        server
    }

    /// Every load answers as `kickabout bench --json` does.
    pub fn load(&self, case: Case, url: &str, warm_up: u32, seconds: u32) -> Command {
        let mut load = on_core("1");
        if case.work == Work::Join {
            // It shares its core with the watched match, whose gaps should be the server's alone.
            load.args(["nice", "-n", "19"]);
        }
        let bench = |transport| ["bench", "--json", "--transport", transport];
        match case.subject {
            Subject::Udp => load.arg(&self.load).args(bench("udp")),
            Subject::WebTransport => load.arg(&self.load).args(bench("webtransport")),
            Subject::LoneAcks => {
                load.arg(&self.load).args(bench("webtransport")).arg("--lone-acks")
            }
            Subject::WebSocket => load.arg(&self.load).args(bench("websocket")),
            Subject::Str0m => load.arg(&self.str0m),
            Subject::Colyseus => load.arg(&self.node).arg("bench/colyseus-load.js"),
            Subject::Geckos => load.arg(&self.node).arg("bench/geckos-load.js"),
            Subject::Floor => load.arg(&self.floor),
        };
        let game = match case.work {
            Work::Volleyball | Work::Arena | Work::TwoThreads | Work::Join => "volleyball",
            Work::Chat => "chat",
            Work::Idle => "idle",
        };
        load.args([url, "--game", game, "--players", &case.players.to_string()]);
        load.args((case.work == Work::Arena).then_some("--arena"));
        load.args(["--warm-up", &warm_up.to_string(), "--seconds", &seconds.to_string()]);
        load
    }
}

/// Runs its further arguments under the same process id, with as many files as are allowed.
fn on_core(core: &str) -> Command {
    let script = r#"ulimit -n "$(ulimit -Hn)"; exec taskset -c "$@""#;
    let mut shell = command("sh", &["-c", script, "sh", core]);
    shell.env("NODE_ENV", "production");
    // One of these could name a real database.
    for (name, _) in env::vars_os() {
        if name.to_string_lossy().starts_with("KICKABOUT_") {
            shell.env_remove(name);
        }
    }
    shell
}

fn version(program: &Path) -> Result<String> {
    Ok(shell::read(&mut command(program, &["--version"]))?.trim().into())
}

fn find_node() -> Result<PathBuf> {
    let major =
        |node: &Path| version(node).ok()?.strip_prefix('v')?.split('.').next()?.parse().ok();
    match shell::on_path("node").filter(|node| major(node) >= Some(NODE_MAJOR)) {
        Some(node) => Ok(node),
        None => Ok(conda::install("node", &[&format!("nodejs={NODE_MAJOR}")])?.join("bin/node")),
    }
}

fn install_peers(node: &Path) -> Result<()> {
    let folder = root().join("bench");
    let lock = fs::read(folder.join("package-lock.json"))?;
    let installed_lock = folder.join("node_modules/.installed-lock");
    if fs::read(&installed_lock).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let path = node.parent().map(PathBuf::from).into_iter().chain(env::split_paths(&path));
    let mut npm =
        shell::npm(&["ci", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"]);
    shell::run(npm.current_dir(folder).env("PATH", env::join_paths(path)?))?;
    Ok(fs::write(installed_lock, lock)?)
}
