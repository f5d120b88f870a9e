//! The `kickabout` command line, and the games that come with it.

use std::io::Write;
use std::process::ExitCode;

use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};
use kickabout_game::Registry;
use kickabout_server::history::{self, HistoryArgs};
use kickabout_server::settings::ServeArgs;
use kickabout_server::{Product, serve};
use kickabout_tools::bench::{self, BenchArgs};
use kickabout_tools::doctor::{self, DoctorArgs};
use kickabout_tools::netsim::{self, NetsimArgs};
use kickabout_tools::new_game::{self, NewGameArgs};
use kickabout_tools::spar::{self, SparArgs};
use kickabout_tools::watch::{self, WatchArgs};
use kickabout_tools::with_games;

use crate::mistakes;

const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " (", env!("BUILT_FROM"), ")");

/// A game server for friends. With no command, it serves.
#[derive(Parser)]
#[command(name = "kickabout", version = VERSION, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: ServeArgs,
}

#[derive(Subcommand)]
#[expect(clippy::large_enum_variant, reason = "there is one")]
enum Command {
    /// Serve the page, the games and the admin API
    Serve(ServeArgs),
    /// List, export, verify and back up stored matches
    History(HistoryArgs),
    /// Measure the netcode: play seeded matches over a simulated link, in virtual time
    Netsim(NetsimArgs),
    /// Load a running server with real clients, and measure what they get
    Bench(BenchArgs),
    /// Check a running server from here: the page, the WebSocket, signalling and UDP
    Doctor(DoctorArgs),
    /// Write the project of a new game, with a server of its own
    NewGame(NewGameArgs),
    /// In a game's project: serve, and build again at each change
    Watch(WatchArgs),
    /// Play a program against the bots, with no server, as fast as it answers
    Spar(SparArgs),
    /// Print the script that completes this command in a shell
    Completions { shell: clap_complete::Shell },
}

/// The games that come with Kickabout. To leave them out, start from `Registry::default()`.
pub fn games() -> Registry {
    Registry::default()
        .with(kickabout_volleyball::GAME)
        .with(kickabout_bomber::GAME)
        .with(kickabout_cards::GAME)
        .with(kickabout_football::GAME)
        .with(kickabout_futsal::GAME)
        .with(kickabout_banter::GAME)
}

/// Does what the command line asks, with these games: a whole `main`.
pub fn run(games: Registry) -> ExitCode {
    run_command(games)
}

#[tokio::main]
async fn run_command(games: Registry) -> ExitCode {
    let command = Cli::command()
        .mut_subcommand("netsim", |netsim| with_games(netsim, &games))
        .mut_subcommand("spar", |spar| with_games(spar, &games))
        .mut_subcommand("bench", |bench| bench::with_games(bench, &games));
    let cli = ignore_empty_variables(command)
        .try_get_matches()
        .and_then(|matches| Cli::from_arg_matches(&matches))
        .unwrap_or_else(|error| mistakes::exit(&error, &Cli::command()));
    let (version, commit) = (env!("CARGO_PKG_VERSION"), env!("BUILT_FROM"));
    let result = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => {
            serve::run(args, Product { games, version, commit, is_watched: watch::follow() }).await
        }
        Command::History(args) => history::run(args, &games).await,
        Command::Netsim(args) => netsim::run(&args),
        Command::Bench(args) => bench::run(&args).await,
        Command::Doctor(args) => doctor::run(args).await,
        Command::NewGame(args) => new_game::run(&args, &games),
        Command::Watch(args) => watch::run(&args),
        Command::Spar(args) => spar::run(&args),
        Command::Completions { shell } => print_completions(shell),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn print_completions(shell: clap_complete::Shell) -> anyhow::Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "kickabout", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

/// Compose files and manifests often set a variable to nothing when they mean to leave it out.
fn ignore_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty =
        |arg: &Arg| arg.get_env().and_then(std::env::var_os).is_some_and(|v| v.is_empty());
    command
        .mut_args(|arg| if is_empty(&arg) { arg.env(None) } else { arg })
        .mut_subcommands(ignore_empty_variables)
}
