//! The `kickabout` binary. `docs/architecture.md` is the map.

mod bench;
mod cli;
mod cluster;
mod data_dir;
mod dates;
mod doctor;
mod effect;
mod export;
#[cfg(test)]
#[path = "../../../fuzz/src/targets/mod.rs"]
mod fuzz_targets;
mod history;
mod http;
mod identity;
mod limits;
mod netsim;
mod room;
mod runner;
mod searches;
mod serve;
mod shard;
#[cfg(test)]
mod simulation;
mod store;
mod telemetry;
mod text;
mod udp;
mod websocket;

use std::process::ExitCode;

use cli::Command;

#[tokio::main]
async fn main() -> ExitCode {
    let result = match cli::parse() {
        Command::Serve(args) => serve::run(args).await,
        Command::History(args) => history::run(args).await,
        Command::Netsim(args) => netsim::run(&args),
        Command::Bench(args) => bench::run(&args),
        Command::Doctor(args) => doctor::run(args).await,
        Command::Completions { shell } => cli::print_completions(shell),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}
