//! `kickabout history`: reading, checking and looking after stored matches.

mod backup;
pub(crate) mod daily;
mod export;
mod filters;
mod read;
mod table;
mod verify;

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{ExitCode, Termination};

use anyhow::{Result, anyhow, ensure};
use clap::{Args, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::settings::StorageArgs;
use kickabout_core::identity::ERASED_NAME;
use kickabout_game::Registry;
use kickabout_store::{Location, Purpose, Store};

#[derive(Args)]
#[command(mut_args(|arg| arg.global(true)))]
pub struct HistoryArgs {
    #[command(flatten)]
    storage: StorageArgs,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// List matches, newest first
    List(read::ListArgs),
    /// Show one match
    Show {
        /// The match's id
        id: String,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Write matches as CSV or JSON Lines
    Export(export::ExportArgs),
    /// Replay every match, and exit 1 if a result differs from the stored one
    Verify {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Make the leaderboard's sums and the clubs' ratings anew from the matches
    Rebuild,
    /// Copy the database to a new file; safe while serving
    Backup {
        /// It must not exist yet
        file: PathBuf,
    },
    /// Put a backup in the database's place; stop the server first
    Restore {
        /// As `history backup` wrote it
        file: PathBuf,
    },
    /// Erase one player's name and chat; with a server running, use its admin console
    Erase {
        /// As `history show` prints it
        player_id: String,
    },
}

pub async fn run(HistoryArgs { storage, task }: HistoryArgs, games: &Registry) -> Result<ExitCode> {
    use Purpose::{BackUp, Change, Inspect};
    let at = &storage.location();
    match task {
        Task::List(args) => {
            with_store(at, Inspect, async |it| read::list(it, args, games).await).await
        }
        Task::Show { id, json } => {
            with_store(at, Inspect, async |it| read::show(it, id.trim(), json).await).await
        }
        Task::Export(args) => {
            with_store(at, Inspect, async |it| export::run(it, args, games).await).await
        }
        Task::Verify { json } => {
            with_store(at, Inspect, async |it| verify::run(it, json, games).await).await
        }
        Task::Rebuild => with_store(at, Change, rebuild).await,
        Task::Backup { file } => {
            with_store(at, BackUp, async |it| backup::run(it, at, &file).await).await
        }
        // The database that is there may not open.
        Task::Restore { file } => backup::restore(at, &file).await.map(Termination::report),
        Task::Erase { player_id } => {
            with_store(at, Change, async |it| erase(it, player_id.trim()).await).await
        }
    }
}

async fn with_store<Outcome: Termination>(
    location: &Location,
    purpose: Purpose,
    task: impl AsyncFnOnce(&Store) -> Result<Outcome>,
) -> Result<ExitCode> {
    let store = Store::open(location, purpose).await?;
    let outcome = task(&store).await;
    store.close().await;
    outcome.map(Termination::report)
}

async fn rebuild(store: &Store) -> Result<()> {
    let (rated, kept) = store.rebuild().await?;
    print(&format!(
        "The sums are rebuilt. Seasons rated anew: {rated}. Left as they were, since retention has deleted some of their matches: {kept}."
    ))
}

async fn erase(store: &Store, id: &str) -> Result<()> {
    let mut traces = Vec::new();
    for id in store.ids_of(&id.to_ascii_lowercase()).await? {
        traces.push(store.traces_of(&id).await?);
    }
    ensure!(
        traces.iter().any(|traces| traces.rows > 0),
        "no player has the id {id:?}; `kickabout history show MATCH` prints ids"
    );
    for traces in &traces {
        store.erase(traces).await?;
    }
    store.compact().await.map_err(|error| {
        anyhow!("the player is erased, but the freed space is not cleared: {error}; run this again")
    })?;
    print(&format!(
        "The player is now \"{ERASED_NAME}\", and their chat and text in matches are deleted.\n\
         A running server still has both in its open rooms, and would save them again.\n\
         If one is running, also erase the player in its admin console, or with\n\
         POST /api/admin/players/{id}/erase. Earlier backups and exports are not changed."
    ))
}

/// Unlike `println!`, this does not panic when the reader has gone, as `head` does.
fn print(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Drawn only if standard error is a terminal.
fn progress_bar(matches: u64) -> Result<ProgressBar> {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} matches, {eta} left")?;
    Ok(ProgressBar::new(matches).with_style(style).with_finish(ProgressFinish::AndClear))
}

/// Creates a file that only its owner can read, and removes it again unless `fill` succeeds.
async fn write_new_file<T>(path: &Path, fill: impl AsyncFnOnce(&File) -> Result<T>) -> Result<T> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file =
        options.write(true).create_new(true).open(path).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => {
                anyhow!("{} already exists; choose another name", path.display())
            }
            _ => anyhow!("cannot create {}: {error}", path.display()),
        })?;
    let result = fill(&file).await.and_then(|value| Ok(file.sync_all().map(|()| value)?));
    drop(file);
    if result.is_err() {
        let _ = std::fs::remove_file(path);
    }
    result
}
