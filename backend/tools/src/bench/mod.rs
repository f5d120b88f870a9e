//! `kickabout bench`: a crowd of real clients. `docs/operate/bench.md` explains the figures.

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
use std::sync::atomic::AtomicUsize;

use anyhow::{Result, anyhow, bail};
use kickabout_client::Endpoint;
use tokio::task::coop::unconstrained;

use self::args::Plan;
pub use self::args::{BenchArgs, with_games};
use self::crowd::Share;
use self::report::Report;
use self::tally::Measured;

pub async fn run(args: &BenchArgs) -> Result<ExitCode> {
    let plan = Plan::new(args)?;
    // Each player takes up to two. If the limit stays too low, joining says so.
    let _ = rlimit::increase_nofile_limit(2 * u64::from(args.players) + 256);
    let measured = measure(args, &plan, &Endpoint::find(&args.url, None).await?)?;
    if measured.players.is_empty() {
        bail!("nobody could join: {}", measured.shut_out.unwrap_or_default());
    }
    let report = Report::new(args, measured);

    let text = if args.json { serde_json::to_string(&report)? } else { report.table() };
    writeln!(std::io::stdout(), "{text}")?;
    for warning in &report.warnings {
        eprintln!("warning: {warning}");
    }
    Ok(if report.connected == args.players { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn measure(args: &BenchArgs, plan: &Plan, endpoint: &Endpoint) -> Result<Measured> {
    let rooms = args.players.div_ceil(plan.room_size);
    let threads = args.threads.min(rooms);
    let players_before =
        |thread: u32| (rooms * thread / threads * plan.room_size).min(args.players);
    let gathering = AtomicUsize::new(threads as usize);
    let run = |thread| -> Result<Measured> {
        let players = players_before(thread + 1) - players_before(thread);
        let share = Share { players, is_first: thread == 0, gathering: &gathering };
        // A runtime of its own, so that sockets are watched by the thread that reads them.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        // The loop takes turns by itself, and tokio's budget would stop it after 128 reads.
        Ok(runtime.block_on(unconstrained(crowd::run(args, plan, endpoint.clone(), share))))
    };
    std::thread::scope(|scope| {
        let running: Vec<_> = (0..threads).map(|thread| scope.spawn(move || run(thread))).collect();
        running.into_iter().try_fold(Measured::default(), |sum, thread| {
            Ok(sum.join(thread.join().map_err(|_| anyhow!("the load generator failed"))??))
        })
    })
}
