//! The database: SQLite or PostgreSQL, behind one set of methods.

mod bulk;
mod clubs;
mod comparison;
mod connection;
mod data_dir;
pub mod dates;
mod erasing;
mod events;
pub mod export;
pub mod figures;
mod filter;
mod history;
mod linking;
mod moderation;
mod names;
mod netcode;
mod open;
mod pods;
mod posts;
mod ratings;
mod restore;
mod retention;
mod rooms;
mod schema;
mod search;
mod sql;
mod standings;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod tokens;
mod upkeep;
mod writer;

use std::fs::File;
use std::sync::Arc;

pub use sqlx::{Error, Result};

pub use self::clubs::{ClubSummary, Membership, Sleeper};
pub use self::comparison::Side;
pub use self::data_dir::DataDir;
pub use self::erasing::Traces;
pub use self::events::StoredEvent;
pub use self::filter::{Filter, FilterParams};
pub use self::history::{ReplayRecord, StoredHolder, StoredMatch, StoredPlayer};
pub use self::moderation::{Act, Ban, LoggedAct};
pub use self::names::{NamedPlayer, Suggestion};
pub use self::netcode::NetcodeRow;
pub use self::open::{Location, Purpose};
pub use self::pods::{LeaseLine, Owner, Pod, Pods};
pub use self::posts::{ClubReceiver, Post};
pub use self::ratings::{RatedPlayer, RatingHistory, Season};
pub use self::retention::{Expiring, prune_hourly};
pub use self::search::Cursor;
pub use self::standings::{PlayerRecord, Standing};
pub use self::tokens::{NamedToken, Role};
pub use self::writer::{Lag, Writer, WriterHandle, register_metrics};

pub fn system_entropy() -> kickabout_game::Seed {
    let mut seed = kickabout_game::Seed::default();
    // Sound: on supported systems this blocks until it can succeed, and no client affects it.
    getrandom::fill(&mut seed).expect("the operating system provides randomness");
    seed
}

/// An id that cannot be guessed.
pub fn random_id() -> String {
    hex::encode(&system_entropy()[..12])
}

#[derive(Clone)]
pub struct Store {
    pool: sql::Pool,
    /// Whether each result is queued for the operator's webhook.
    pub posts_results: bool,
    /// Held while a server has an SQLite file.
    _lock: Option<Arc<File>>,
    /// Holds the upgraded copy of a file that is older and read-only.
    _copy: Option<Arc<tempfile::TempDir>>,
}
