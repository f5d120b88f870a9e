//! Starts and stops the binary.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};

use kickabout_client::Client;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncRead, BufReader};
use tokio::process::{Child, Command};
use tokio::sync::watch;
use tokio::time::timeout;

use super::PATIENCE;

pub const ADMIN_TOKEN: &str = "a-token-for-the-tests-alone";

/// Killed when dropped.
pub struct Server {
    pub url: String,
    process: Child,
    output: watch::Receiver<String>,
    data: TempDir,
}

/// Set only to make the recordings of `release_1`.
pub fn release_1_binary() -> Option<PathBuf> {
    std::env::var_os("KICKABOUT_TEST_RELEASE_1").filter(|path| !path.is_empty()).map(PathBuf::from)
}

pub fn binary() -> PathBuf {
    release_1_binary().unwrap_or_else(|| env!("CARGO_BIN_EXE_kickabout").into())
}

/// Among the flags, `KICKABOUT_NAME=value` or `SSL_NAME=value` sets a variable.
fn variable(flag: &str) -> Option<(&str, &str)> {
    flag.split_once('=').filter(|_| flag.starts_with("KICKABOUT_") || flag.starts_with("SSL_"))
}

/// The defaults go in variables, so that a test's flags win over them.
fn command(program: &Path, data: &Path, flags: &[&str]) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("KICKABOUT_")) {
        command.env_remove(name);
    }
    command
        .env_remove("RUST_LOG")
        .env("KICKABOUT_LISTEN", "127.0.0.1:0")
        .env("KICKABOUT_UDP", "127.0.0.1:0")
        .env("KICKABOUT_DATA_DIR", data)
        .env("KICKABOUT_ADMIN_TOKEN", ADMIN_TOKEN)
        .envs(flags.iter().filter_map(|flag| variable(flag)))
        .arg("serve")
        .args(flags.iter().filter(|flag| variable(flag).is_none()))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .kill_on_drop(true);
    command
}

/// What a server that must refuse to start wrote to stderr.
pub async fn failed_start(flags: &[&str]) -> String {
    let data = TempDir::new().unwrap();
    let output = timeout(PATIENCE, command(&binary(), data.path(), flags).output()).await;
    let output = output.expect("the server started").unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

async fn collect(pipe: impl AsyncRead + Unpin, output: watch::Sender<String>) {
    let mut lines = BufReader::new(pipe).lines();
    while let Ok(Some(line)) = lines.next_line().await {
        println!("server: {line}");
        output.send_modify(|output| *output += &format!("{line}\n"));
    }
}

impl Server {
    pub async fn start(flags: &[&str]) -> Server {
        Server::start_in(TempDir::new().unwrap(), flags).await
    }

    async fn start_in(data: TempDir, flags: &[&str]) -> Server {
        Server::start_program(&binary(), data, flags).await
    }

    pub async fn start_program(program: &Path, data: TempDir, flags: &[&str]) -> Server {
        let mut process = command(program, data.path(), flags).spawn().unwrap();
        let (writer, output) = watch::channel(String::new());
        tokio::spawn(collect(process.stdout.take().unwrap(), writer.clone()));
        tokio::spawn(collect(process.stderr.take().unwrap(), writer));
        let mut server = Server { url: String::new(), process, output, data };
        server.url = format!("http://127.0.0.1:{}", first_port(&server.line_with("Local:").await));
        server
    }

    /// Kills the server with SIGKILL, if it still runs, and starts another on the same data.
    pub async fn crash(mut self, flags: &[&str]) -> Server {
        if self.process.try_wait().unwrap().is_none() {
            self.process.kill().await.unwrap();
        }
        Server::start_in(self.data, flags).await
    }

    /// Stops the server, and starts another on the same data.
    #[cfg(unix)]
    pub async fn restart(mut self) -> Server {
        assert!(self.terminate().await.success());
        Server::start_in(self.data, &[]).await
    }

    #[cfg(unix)]
    pub async fn terminate(&mut self) -> ExitStatus {
        self.stop_with("TERM").await
    }

    #[cfg(unix)]
    pub async fn stop_with(&mut self, signal: &str) -> ExitStatus {
        self.signal(signal).await;
        timeout(PATIENCE, self.process.wait()).await.expect("the server did not exit").unwrap()
    }

    #[cfg(unix)]
    pub async fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
    }

    /// An allocation that takes it this far beyond what it has now fails, and aborts it.
    #[cfg(target_os = "linux")]
    pub fn cap_memory(&self, more_bytes: u64) {
        let id = self.process.id().unwrap();
        let status = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap();
        let data = status.lines().find_map(|line| line.strip_prefix("VmData:")).unwrap();
        let cap = data.trim_end_matches("kB").trim().parse::<u64>().unwrap() * 1024 + more_bytes;
        rlimit::prlimit(id as i32, rlimit::Resource::DATA, Some((cap, cap)), None).unwrap();
    }

    pub async fn udp_address(&self) -> SocketAddr {
        ([127, 0, 0, 1], first_port(&self.line_with("UDP:").await)).into()
    }

    /// Waits for the first line of output that contains `text`.
    pub async fn line_with(&self, text: &str) -> String {
        let mut output = self.output.clone();
        let found = timeout(PATIENCE, output.wait_for(|output| output.contains(text))).await;
        let Ok(Ok(output)) = found else { panic!("the server never printed {text:?}") };
        output.lines().find(|line| line.contains(text)).unwrap().into()
    }

    pub fn data_folder(&self) -> &Path {
        self.data.path()
    }

    pub fn output(&self) -> String {
        self.output.borrow().clone()
    }

    pub async fn metrics(&self) -> String {
        let request = super::http().get(format!("{}/metrics", self.url)).bearer_auth(ADMIN_TOKEN);
        request.send().await.unwrap().error_for_status().unwrap().text().await.unwrap()
    }

    /// Waits until a series, named with its labels, has a value that passes the test.
    pub async fn until_metric(&self, series: &str, test: impl Fn(f64) -> bool) {
        let value = |line: &str| line.strip_prefix(series)?.strip_prefix(' ')?.parse().ok();
        let passes = async {
            while !self.metrics().await.lines().find_map(value).is_some_and(&test) {
                tokio::time::sleep(std::time::Duration::from_millis(50)).await;
            }
        };
        if timeout(PATIENCE, passes).await.is_err() {
            panic!("{series} is wrong in:\n{}", self.metrics().await);
        }
    }

    pub async fn until_written(&self) {
        self.until_metric(r#"kickabout_queue_depth{queue="store"}"#, |waiting| waiting == 0.0)
            .await;
    }

    pub fn count_in_output(&self, text: &str) -> usize {
        self.output.borrow().matches(text).count()
    }

    pub async fn client(&self, name: &str) -> Client {
        let mut client = Client::connect(&self.url, name).await.unwrap();
        client.timeout = PATIENCE;
        client
    }

    /// The host of a new volleyball room, and its code.
    pub async fn host(&self) -> (Client, String) {
        let mut client = self.client("Ada").await;
        let room = client.create_room("volleyball").await.unwrap();
        (client, room.room)
    }

    pub fn websocket_url(&self) -> String {
        format!("{}/ws", self.url.replacen("http", "ws", 1))
    }
}

fn first_port(line: &str) -> u16 {
    let port = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    // A JSON line begins with a time.
    let line = line.split_once("\"message\"").map_or(line, |(_, message)| message);
    line.split(':').skip(1).find_map(port).unwrap_or_else(|| panic!("no port in {line:?}"))
}
