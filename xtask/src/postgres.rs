//! A PostgreSQL server of our own, in a temporary folder and on a free loopback port.

use std::fs::{self, File};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, bail, ensure};

use crate::scratch::Scratch;
use crate::shell::{self, command};

pub const VARIABLE: &str = "KICKABOUT_TEST_POSTGRES";
const PATIENCE: Duration = Duration::from_secs(60);

/// Stopped, and its folder removed, when dropped.
pub struct Postgres {
    process: Child,
    port: u16,
    tools: Tools,
}

struct Tools {
    programs: PathBuf,
    folder: Scratch,
    /// A user and a group, since PostgreSQL refuses to run as root.
    #[cfg_attr(not(unix), allow(dead_code))]
    account: Option<(u32, u32)>,
}

impl Tools {
    fn command(&self, program: &str, args: &[&str]) -> Command {
        let mut command = command(self.programs.join(program), args);
        // The developer's own settings are for another server.
        for (name, _) in env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("PG"))
        {
            command.env_remove(name);
        }
        command.current_dir(self.folder.path()).env("LC_ALL", "C");
        #[cfg(unix)]
        if let Some((user, group)) = self.account {
            use std::os::unix::process::CommandExt;
            command.uid(user).gid(group);
        }
        command
    }

    fn log(&self) -> PathBuf {
        self.folder.path().join("log")
    }

    fn spawn_server(&self, port: u16) -> Result<Child> {
        Ok(self
            .command("postgres", &["-D", "data", "-h", "127.0.0.1", "-p", &port.to_string()])
            .args(["--unix_socket_directories=", "--fsync=off", "--max_connections=300"])
            .stderr(File::create(self.log())?)
            .spawn()?)
    }
}

impl Postgres {
    pub fn start() -> Result<Postgres> {
        let programs = installed()
            .or_else(|| shell::install_from_debian("postgresql").and_then(|()| installed()))
            .context("install PostgreSQL, and put its `initdb` or `pg_config` on PATH")?;
        let folder = Scratch::new("postgres")?;
        let account = shell::is_root().then(unprivileged_account).transpose()?;
        #[cfg(unix)]
        if let Some((user, group)) = account {
            std::os::unix::fs::chown(folder.path(), Some(user), Some(group))?;
        }
        let tools = Tools { programs, folder, account };
        let mut create = tools.command("initdb", &["-D", "data", "-U", "postgres", "-A", "trust"]);
        shell::read(create.args(["--encoding=UTF8", "--locale=C", "--no-sync"]))?;

        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();
        let mut server = Postgres { process: tools.spawn_server(port)?, port, tools };
        server.wait_until_ready()?;
        Ok(server)
    }

    /// Stops it without warning its clients, and starts it on the same port and data.
    pub fn restart_after(&mut self, outage: Duration) -> Result<()> {
        self.stop();
        thread::sleep(outage);
        self.process = self.tools.spawn_server(self.port)?;
        self.wait_until_ready()
    }

    fn wait_until_ready(&mut self) -> Result<()> {
        let start = Instant::now();
        while !shell::works(&mut self.client("pg_isready")) {
            if self.process.try_wait()?.is_some() {
                bail!("PostgreSQL did not start: {}", fs::read_to_string(self.tools.log())?.trim());
            }
            ensure!(start.elapsed() < PATIENCE, "PostgreSQL started, but does not answer");
            thread::sleep(Duration::from_millis(50));
        }
        Ok(())
    }

    fn stop(&mut self) {
        // This signals the process whose id is in our folder, which then ends its own children.
        let stop = ["stop", "-D", "data", "--mode=immediate", "--no-wait"];
        if !shell::works(&mut self.tools.command("pg_ctl", &stop)) {
            let _ = self.process.kill();
        }
        let _ = self.process.wait();
    }

    pub fn url(&self, database: &str) -> String {
        format!("postgres://postgres@127.0.0.1:{}/{database}", self.port)
    }

    /// The folder of `pg_dump` and the rest.
    pub fn programs(&self) -> &Path {
        &self.tools.programs
    }

    /// One of PostgreSQL's client programs, aimed at this server.
    pub fn client(&self, program: &str) -> Command {
        let port = self.port.to_string();
        self.tools.command(program, &["-h", "127.0.0.1", "-p", &port, "-U", "postgres"])
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The folder of the server's programs. Debian keeps them off PATH.
fn installed() -> Option<PathBuf> {
    let on_path =
        shell::on_path("initdb").and_then(|path| Some(path.canonicalize().ok()?.parent()?.into()));
    let configured = shell::read(&mut command("pg_config", &["--bindir"])).ok();
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let newest_first = {
        let mut folders: Vec<_> = versions.map(|version| version.path().join("bin")).collect();
        folders.sort();
        folders.into_iter().rev()
    };
    let has_server =
        |folder: &PathBuf| folder.join(format!("postgres{}", env::consts::EXE_SUFFIX)).is_file();
    on_path
        .into_iter()
        .chain(configured.map(|folder| folder.trim().into()))
        .chain(newest_first)
        .find(has_server)
}

fn unprivileged_account() -> Result<(u32, u32)> {
    let id = |kind, user| {
        let output = command("id", &[kind, user]).output().ok()?;
        String::from_utf8(output.stdout).ok()?.trim().parse().ok()
    };
    let account =
        ["postgres", "nobody"].into_iter().find_map(|user| id("-u", user).zip(id("-g", user)));
    account.context("add a user named postgres, since PostgreSQL does not run as root")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_answers_and_leaves_nothing_behind() {
        if env::var_os(VARIABLE).is_none() {
            return eprintln!("left out, since {VARIABLE} is not set");
        }
        let server = Postgres::start().unwrap();
        let answer = shell::read(server.client("psql").args(["-XAtc", "SELECT 6 * 7"])).unwrap();
        assert_eq!(answer.trim(), "42");
        let (folder, port) = (server.tools.folder.path().to_owned(), server.port);
        drop(server);
        assert!(!folder.exists());
        assert!(std::net::TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_err());
    }
}
