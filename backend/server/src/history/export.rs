//! `history export`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use futures_util::TryStreamExt;
use indicatif::ProgressBar;

use super::filters::FilterArgs;
use super::{print, progress_bar, write_new_file};
use kickabout_game::Registry;
use kickabout_store::Store;
use kickabout_store::export::{self, Chunks};

#[derive(Args)]
pub struct ExportArgs {
    #[command(flatten)]
    filters: FilterArgs,
    /// [default: jsonl for a FILE that ends in .jsonl, and otherwise csv]
    #[arg(long)]
    format: Option<Format>,
    /// The same as --format jsonl
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// What a row of CSV is for; players suits a spreadsheet, and has times in --tz
    #[arg(long, default_value = "matches")]
    rows: Rows,
    /// A new file to write [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Csv,
    Jsonl,
}

#[derive(Clone, Copy, ValueEnum)]
enum Rows {
    Matches,
    Players,
}

pub async fn run(store: &Store, args: ExportArgs, games: &Registry) -> Result<()> {
    let filter = args.filters.parse(store, games).await?;
    // Rows on the same screen would break the bar up.
    let watched =
        io::stderr().is_terminal() && (args.output.is_some() || !io::stdout().is_terminal());
    let bar = if watched {
        progress_bar(store.count_matches(&filter).await?)?
    } else {
        ProgressBar::hidden()
    };
    let extension = args.output.as_ref().and_then(|path| path.extension());
    let wants_lines = args.json || extension.is_some_and(|kind| kind.eq_ignore_ascii_case("jsonl"));
    let format = args.format.unwrap_or(if wants_lines { Format::Jsonl } else { Format::Csv });
    let chunks = match (format, args.rows) {
        (Format::Csv, Rows::Matches) => export::csv(store.clone(), filter, games).await?,
        (Format::Csv, Rows::Players) => export::players_csv(store.clone(), filter),
        (Format::Jsonl, Rows::Matches) => export::jsonl(store.clone(), filter),
        (Format::Jsonl, Rows::Players) => {
            bail!("--rows players is only for CSV; JSON Lines has a line for each match")
        }
    };
    let Some(path) = args.output else { return copy(chunks, io::stdout(), bar).await.map(drop) };
    let count = write_new_file(&path, async |file| copy(chunks, file, bar).await).await?;
    print(&format!("Matches written to {}: {count}", path.display()))
}

/// Gives the number of matches. It stops quietly if the reader goes.
async fn copy(mut chunks: Chunks, mut output: impl Write, bar: ProgressBar) -> Result<u64> {
    while let Some(chunk) = chunks.try_next().await? {
        match output.write_all(&chunk.bytes).and_then(|()| output.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written?,
        }
        bar.inc(chunk.matches as u64);
    }
    Ok(bar.position())
}
