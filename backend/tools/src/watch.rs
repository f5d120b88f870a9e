//! `kickabout watch`: serves a game that is being written, and builds it again at each change. The
//! old server is simply killed, since rooms and matches survive that.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant, SystemTime};
use std::{env, fs, io, thread};

use anyhow::{Context, Result};
use clap::Args;

/// Set for the server, whose pages then reload as soon as they are out of date.
const VARIABLE: &str = "KICKABOUT_WATCHED";
const LOOK_EVERY: Duration = Duration::from_millis(200);

#[derive(Args)]
pub struct WatchArgs {
    /// Flags for `serve`
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    flags: Vec<String>,
}

pub fn run(WatchArgs { flags }: &WatchArgs) -> Result<ExitCode> {
    let [cargo, project] = ["CARGO", "CARGO_MANIFEST_DIR"].map(env::var_os);
    let (cargo, project) = cargo.zip(project).context("start it as `cargo run -- watch`")?;
    let (project, binary) = (PathBuf::from(project), env::current_exe()?);
    let mut serve = Command::new(binary);
    serve.arg("serve").args(flags).env(VARIABLE, "1").stdin(Stdio::piped());
    let mut build = Command::new(cargo);
    build.current_dir(&project).args(["build", "--quiet"]);
    build.args((!cfg!(debug_assertions)).then_some("--release"));
    // `cargo run` has set these, and build scripts that watch them would all run again.
    for (name, _) in env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|it| name.to_string_lossy().starts_with(it))
        {
            build.env_remove(name);
        }
    }

    let (mut built, mut server) = (sources(&project), serve.spawn()?);
    while server.try_wait()?.is_none() {
        thread::sleep(LOOK_EVERY);
        let (now, started) = (sources(&project), Instant::now());
        if std::mem::replace(&mut built, now) == built {
            continue;
        }
        eprintln!("Building…");
        if build.status()?.success() {
            server.kill().and_then(|()| server.wait())?;
            server = serve.spawn()?;
            eprintln!("Built in {:.1} s.", started.elapsed().as_secs_f64());
        } else {
            eprintln!("The last build that worked is still being served.");
        }
    }
    Ok(if server.wait()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Whether `watch` started this process. If so it ends with `watch`, however that is ended.
pub fn follow() -> bool {
    let is_watched = env::var_os(VARIABLE).is_some();
    if is_watched {
        thread::spawn(|| {
            io::copy(&mut io::stdin(), &mut io::sink()).ok();
            std::process::exit(0)
        });
    }
    is_watched
}

/// Each file, with when it was last changed.
fn sources(project: &Path) -> Vec<(PathBuf, Option<SystemTime>)> {
    let mut left = ["Cargo.toml", "src", "page"].map(|name| project.join(name)).to_vec();
    let mut files = Vec::new();
    while let Some(path) = left.pop() {
        let found = path.symlink_metadata().ok();
        if found.as_ref().is_some_and(fs::Metadata::is_dir) {
            left.extend(fs::read_dir(&path).into_iter().flatten().flatten().map(|it| it.path()));
        } else {
            files.push((path, found.and_then(|it| it.modified().ok())));
        }
    }
    files.sort();
    files
}
