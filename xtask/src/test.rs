//! `cargo xtask test`: every check and test. A failure does not stop the steps after it.

use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use kickabout_bundler::{node, wasm};

use crate::postgres::{self, Postgres};
use crate::report::{Need, Report};
use crate::shell::{self, cargo, npm, root};
use crate::toolchain::Toolchain;
use crate::{browser, outside, programs, promtool, traefik};

/// Clippy fills the time that the tests spend waiting, but would keep them from starting if it took
/// Cargo's lock first.
const HEAD_START: Duration = Duration::from_secs(3);

pub fn run() -> Result<()> {
    let in_ci = env::var("CI").is_ok_and(|value| value == "true" || value == "1");
    let report = Report::default();
    // The examples are built as outside games are, WebAssembly and all.
    let toolchain = report.fetch("WebAssembly target", Toolchain::find);
    let wasm_rustc = toolchain.as_ref().ok().and_then(Toolchain::other_rustc);
    let cargo = |args: &[&str]| {
        let mut cargo = cargo(args);
        cargo.envs(wasm_rustc.iter().map(|rustc| (wasm::RUSTC_VARIABLE, rustc)));
        // CI builds once, so what would speed up a second build is wasted.
        cargo.envs(in_ci.then_some(("CARGO_INCREMENTAL", "0")));
        cargo
    };
    let node = node_version().map(drop).map_err(|error| error.to_string());
    let rustfmt = tool(&mut cargo(&["fmt", "--version"]), "run `rustup component add rustfmt`");
    let clippy = tool(&mut cargo(&["clippy", "--version"]), "run `rustup component add clippy`");
    let test = ["test", "--workspace", "--locked"];

    // The server embeds the page, so building it takes Node too.
    // The spare job is for when one example's build script waits for the other's.
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let jobs = format!("--jobs={}", cores + 1);
    let build = || report.step("Rust build", &node, cargo(&test).args(["--no-run", &jobs]));
    let check_the_page = || {
        report.step("rustfmt", &rustfmt, &mut cargo(&["fmt", "--all", "--check"]));
        let packages = node.clone().and_then(|()| report.fetch("npm packages", install_packages));
        let checks = [
            ("Biome", "lint"),
            ("Biome, bench", "lint:bench"),
            ("tsc", "typecheck"),
            ("Vitest", "test"),
        ];
        for (name, script) in checks {
            report.step(name, &packages, &mut npm(&["run", "--silent", script]));
        }
        let browser = packages.and_then(|()| report.fetch("browser", browser::get));
        let programs = report.fetch("programs' packages", programs::install);
        (browser, programs, report.fetch("promtool", promtool::get))
    };
    let (built, (browser, programs, promtool)) = side_by_side(build, check_the_page);
    let built = node.clone().and(if built { Ok(()) } else { Err("mend the Rust build".into()) });

    let (mut tests, mut e2e) = (cargo(&test), npm(&["run", "--silent", "e2e"]));
    // Most tests of the binary wait for its ticks, so more can run than there are cores.
    let threads = 2 * cores;
    tests.args(["--no-fail-fast", "--quiet", "--", &format!("--test-threads={threads}")]);
    for suite in [&mut tests, &mut e2e] {
        suite.env_remove(postgres::VARIABLE).env_remove(traefik::VARIABLE);
    }
    let database = report.fetch("PostgreSQL", Postgres::start);
    match &database {
        Ok(database) => {
            // Tests need `pg_dump` and `psql`, which may be off PATH.
            let path = env::var_os("PATH").unwrap_or_default();
            let path =
                env::join_paths(env::split_paths(&path).chain([database.programs().into()]))?;
            for suite in [&mut tests, &mut e2e] {
                suite.env(postgres::VARIABLE, database.url("postgres")).env("PATH", &path);
            }
            tests.args(["--include-ignored", "--skip=by_hand_"]);
        }
        Err(advice) => report.leave_out("PostgreSQL", format!("its tests were skipped; {advice}")),
    }
    for (name, variable, path) in [
        ("Traefik", traefik::VARIABLE, report.fetch("Traefik", traefik::get)),
        ("Programs", programs::VARIABLE, programs),
        ("promtool", promtool::VARIABLE, promtool),
    ] {
        match path {
            Ok(path) => _ = e2e.env(variable, path),
            Err(advice) => report.leave_out(name, format!("some tests were skipped; {advice}")),
        }
    }
    match &toolchain {
        Ok(_) => _ = e2e.env(outside::VARIABLE, shell::target_folder()?.join("debug")),
        Err(advice) => report.leave_out("New games", format!("they were not played; {advice}")),
    }

    let server = format!("debug/kickabout{}", env::consts::EXE_SUFFIX);
    e2e.env("KICKABOUT_BIN", shell::target_folder()?.join(server)).env_remove(browser::VARIABLE);
    let ready = built
        .clone()
        .and(browser)
        .map(|path| _ = e2e.envs(path.map(|path| (browser::VARIABLE, path))));
    let lint =
        ["clippy", "--quiet", "--workspace", "--all-targets", "--locked", "--", "-D", "warnings"];
    side_by_side(
        || {
            report.step("Rust tests", &built, &mut tests);
            report.step("Playwright", &ready, &mut e2e)
        },
        || {
            thread::sleep(HEAD_START);
            report.step("clippy", &clippy.and(node), &mut shell::when_idle(cargo(&lint)))
        },
    );

    print!("\n{}", report.summary());
    report.verdict(in_ci)
}

fn side_by_side<A, B: Send>(one: impl FnOnce() -> A, other: impl FnOnce() -> B + Send) -> (A, B) {
    thread::scope(|scope| {
        let other = scope.spawn(other);
        (one(), other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

fn node_version() -> Result<String> {
    let version = shell::read(&mut shell::command("node", &["--version"])).unwrap_or_default();
    ensure!(node::is_supported(&version), "install {}, with npm", node::NEEDED);
    Ok(version)
}

fn tool(probe: &mut Command, advice: &str) -> Need {
    if shell::works(probe) { Ok(()) } else { Err(advice.into()) }
}

pub fn install_packages() -> Result<()> {
    // Another version of Node gets other optional packages.
    let lock = node_version()? + &fs::read_to_string(root().join("frontend/package-lock.json"))?;
    let installed_lock = root().join("frontend/node_modules/.installed-lock");
    if fs::read_to_string(&installed_lock).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    shell::run(&mut npm(&["ci", "--include=dev", "--prefer-offline", "--no-audit", "--no-fund"]))
        .context("install the packages with `npm ci` in frontend")?;
    Ok(fs::write(installed_lock, lock)?)
}
