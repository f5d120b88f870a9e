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
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use clap::{Args, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::settings::StorageArgs;
use kickabout_core::identity::ERASED_NAME;
use kickabout_game::Registry;
use kickabout_store::{Purpose, Store};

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
    let (location, succeeded) = (storage.location(), |()| ExitCode::SUCCESS);
    let purpose = match &task {
        // The database that is there may not open.
        Task::Restore { file } => return backup::restore(&location, file).await.map(succeeded),
        Task::Backup { .. } => Purpose::BackUp,
        Task::Erase { .. } | Task::Rebuild => Purpose::Change,
        _ => Purpose::Inspect,
    };
    let store = Store::open(&location, purpose).await?;
    let result = match task {
        Task::List(args) => read::list(&store, args, games).await.map(succeeded),
        Task::Show { id, json } => read::show(&store, id.trim(), json).await.map(succeeded),
        Task::Export(args) => export::run(&store, args, games).await.map(succeeded),
        Task::Verify { json } => verify::run(&store, json, games).await,
        Task::Rebuild => rebuild(&store).await.map(succeeded),
        Task::Backup { file } => backup::run(&store, &location, &file).await.map(succeeded),
        Task::Restore { .. } => unreachable!("it has returned above"),
        Task::Erase { player_id } => erase(&store, player_id.trim()).await.map(succeeded),
    };
    store.close().await;
    result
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
