//! The log, on standard error.

use std::io::IsTerminal;

use anyhow::{Result, anyhow};
use tracing::{Level, Metadata};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

const DEFAULT_FILTER: &str = "error,kickabout=info,sctp_proto=off";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

pub fn start_log(format: LogFormat) -> Result<()> {
    let chosen = std::env::var("KICKABOUT_LOG").ok().filter(|filter| !filter.trim().is_empty());
    let filter =
        EnvFilter::try_new(chosen.as_deref().unwrap_or(DEFAULT_FILTER)).map_err(|error| {
            anyhow!(
                "KICKABOUT_LOG cannot be read ({error}); give a filter such as {DEFAULT_FILTER}"
            )
        })?;
    let lines = fmt::layer().with_writer(std::io::stderr);
    let lines = match format {
        LogFormat::Text => lines.with_ansi(std::io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(filter).with(filter_fn(holds_no_secret)).with(lines).init();
    Ok(())
}

/// At `trace`, libraries print whole frames, tokens and all. sqlx warns of a misspelt part of the
/// database's URL by quoting it, and that may be the password.
fn holds_no_secret(event: &Metadata) -> bool {
    *event.level() != Level::TRACE && !event.target().starts_with("sqlx_postgres::options")
}
