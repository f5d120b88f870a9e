//! Running other programs in the checkout.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The top of the checkout.
pub fn root() -> PathBuf {
    // Read at run time first, because a target folder can be shared or copied between checkouts.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let mut root = PathBuf::from(xtask);
    root.pop();
    root
}

pub fn command(program: impl AsRef<OsStr>, args: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(args).current_dir(root());
    // `cargo run` describes xtask in these. Build scripts that watch them would run again.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    command
}

pub fn cargo(args: &[&str]) -> Command {
    command(env::var_os("CARGO").unwrap_or("cargo".into()), args)
}

/// Runs in `frontend`.
pub fn npm(args: &[&str]) -> Command {
    let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" }, args);
    npm.current_dir(root().join("frontend"));
    npm
}

/// At the lowest priority, where the system has `nice`.
pub fn when_idle(original: Command) -> Command {
    let Some(nice) = on_path("nice") else { return original };
    let mut idle = command(nice, &["-n", "19"]);
    idle.arg(original.get_program()).args(original.get_args());
    idle.envs(original.get_envs().filter_map(|(name, value)| Some((name, value?))));
    idle
}

pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {}", describe(command)))?;
    ensure!(status.success(), "{} failed", describe(command));
    Ok(())
}

/// The standard output. Errors go to the terminal.
pub fn read(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {}", describe(command)))?;
    ensure!(output.status.success(), "{} failed", describe(command));
    Ok(String::from_utf8(output.stdout)?)
}

/// Whether the command succeeds. It prints nothing.
pub fn works(command: &mut Command) -> bool {
    command.output().is_ok_and(|output| output.status.success())
}

/// The path in a variable. An empty one counts as unset.
pub fn chosen(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from)
}

pub fn on_path(program: &str) -> Option<PathBuf> {
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    let path = env::var_os("PATH")?;
    env::split_paths(&path).map(|folder| folder.join(&file)).find(|path| path.is_file())
}

pub fn is_root() -> bool {
    cfg!(unix) && read(&mut command("id", &["-u"])).is_ok_and(|user| user.trim() == "0")
}

/// `None` if it fails, or if this is not root on a system with apt.
pub fn install_from_debian(package: &str) -> Option<()> {
    on_path("apt-get").filter(|_| is_root())?;
    let apt =
        |args: &[&str]| run(command("apt-get", args).env("DEBIAN_FRONTEND", "noninteractive"));
    // One unreachable source fails the update, though the others may have the package.
    apt(&["update", "-qq"]).ok();
    apt(&["install", "-qq", "--yes", "--no-install-recommends", package]).ok()
}

pub fn target_folder() -> Result<PathBuf> {
    let metadata = read(&mut cargo(&["metadata", "--no-deps", "--format-version=1"]))?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    Ok(metadata["target_directory"].as_str().context("cargo names no target folder")?.into())
}

/// What `KICKABOUT_BIN` names, or else a release build.
pub fn server() -> Result<PathBuf> {
    if let Some(path) = chosen("KICKABOUT_BIN") {
        return Ok(std::path::absolute(path)?);
    }
    run(&mut cargo(&["build", "--release", "--locked"]))?;
    Ok(target_folder()?.join(format!("release/kickabout{}", env::consts::EXE_SUFFIX)))
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> =
        std::iter::once(program).chain(command.get_args()).map(OsStr::to_string_lossy).collect();
    format!("`{}`", words.join(" "))
}
