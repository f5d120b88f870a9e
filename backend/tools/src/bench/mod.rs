//! `kickabout bench`: a crowd of real clients on one thread. `docs/operate/bench.md` explains the figures.

mod args;
mod connection;
mod crowd;
mod join;
mod player;
mod ready;
mod realtime;
mod report;
mod tally;

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use kickabout_client::Endpoint;

use self::args::Plan;
pub use self::args::{BenchArgs, with_games};
use self::report::Report;

pub fn run(args: &BenchArgs) -> Result<ExitCode> {
    let plan = Plan::new(args)?;
    // Each player takes up to two. If the limit stays too low, joining says so.
    let _ = rlimit::increase_nofile_limit(2 * u64::from(args.players) + 256);
    // A runtime of its own, so that sockets are watched by the thread that reads them.
    let report = std::thread::scope(|scope| scope.spawn(|| measure(args, &plan)).join());
    let report = report.map_err(|_| anyhow!("the load generator failed"))??;

    let text = if args.json { serde_json::to_string(&report)? } else { report.table() };
    writeln!(std::io::stdout(), "{text}")?;
    for warning in &report.warnings {
        eprintln!("warning: {warning}");
    }
    Ok(if report.connected == args.players { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn measure(args: &BenchArgs, plan: &Plan) -> Result<Report> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let endpoint = Endpoint::new(&args.url, None)?;
    // The loop takes turns by itself, and tokio's budget would stop it after 128 reads.
    runtime.block_on(tokio::task::coop::unconstrained(crowd::run(args, plan, endpoint)))
}
