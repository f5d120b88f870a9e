//! The database: SQLite or PostgreSQL, behind one set of methods.

mod backlog;
mod comparison;
mod filter;
mod history;
mod moderation;
mod netcode;
mod open;
mod pods;
mod record;
mod rooms;
mod search;
mod sql;
mod standings;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod upkeep;
mod writer;

use std::fs::File;
use std::sync::Arc;

#[cfg(test)]
pub use self::backlog::Backlog;
pub use self::backlog::{LogPiece, RoomChange, Write};
pub use self::comparison::Side;
pub use self::filter::{Filter, FilterParams};
pub use self::history::{ReplayRecord, StoredMatch};
pub use self::moderation::{Ban, LoggedAct};
pub use self::netcode::{NetcodeFigures, NetcodeRow};
pub use self::open::Purpose;
pub use self::pods::{LeaseLine, Owner, Pod, Pods};
pub use self::record::MatchRecord;
pub use self::rooms::StoredRoom;
pub use self::search::Cursor;
pub use self::standings::{Day, PlayerRecord, Standing};
pub use self::upkeep::ERASED_NAME;
pub use self::writer::{Fence, Writer};

#[derive(Clone)]
pub struct Store {
    pool: sql::Pool,
    /// Held while a server has an SQLite file.
    _lock: Option<Arc<File>>,
}
