//! Development tasks: `cargo xtask help` lists them.

#[cfg(test)]
mod api;
mod bench;
mod browser;
mod cable;
mod conda;
mod deploy_check;
mod dist;
mod flags;
mod fuzz;
mod history_bench;
mod netsim;
mod outside;
mod postgres;
mod programs;
mod promtool;
mod report;
mod scratch;
mod server;
mod shell;
mod simulate;
mod soak;
mod stamp;
mod store_bench;
mod test;
mod toolchain;
mod traefik;
mod wasm;

use std::process::ExitCode;

const USAGE: &str = "Usage: cargo xtask TASK

  test   Run every check and test, and fetch what they need
  wasm   Rebuild the WebAssembly and the TypeScript types, in the `generated` folders
  dist   Make the release archive and its checksum, in target/dist
  dist-check
         Play a match from the archive, and one from `cargo install`
  outside
         Write both kinds of new game outside the checkout, from a git URL, and play them
  deploy-check
         Try deploy/ and k8s/ on real Compose, Kubernetes and Traefik (Linux)
  bench [--help]
         Measure CPU and memory beside Colyseus, geckos.io and plain UDP (Linux)
  simulate [--seeds 10000] [--from 0]
         Run the whole server through seeded faults, in virtual time
  fuzz [TARGET] [--minutes 10]
         Fuzz the decoders: messages, snapshots, inputs, replays, dates, webtransport
  soak [--minutes 20] [--binary PATH]
         Have 200 players come and go, restart PostgreSQL, and look for leaks (Linux)
  store-bench [--binary PATH]
         Time the writer over a slow link, and weigh a start with 10,000 rooms (Linux)
  netsim [PART]
         Measure the netcode for the manual's tables, and check its goals
  history-bench [sqlite|postgres]
         Time searches, standings and exports of up to 1,000,000 matches, and idle clubs";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let result = match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["test"] => test::run(),
        ["wasm"] => wasm::run(),
        ["dist"] => dist::run(),
        ["dist-check"] => dist::check::run(),
        ["outside"] => outside::run(),
        ["deploy-check"] => deploy_check::run(),
        ["bench", ref flags @ ..] => bench::run(flags),
        ["simulate", ref flags @ ..] => simulate::run(flags),
        ["fuzz", ref args @ ..] => fuzz::run(args),
        ["soak", ref flags @ ..] => soak::run(flags),
        ["store-bench", ref flags @ ..] => store_bench::run(flags),
        ["netsim"] => netsim::run(None),
        ["netsim", part] => netsim::run(Some(part)),
        ["history-bench"] => history_bench::run(None),
        ["history-bench", database] => history_bench::run(Some(database)),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
