//! The same checks on SQLite and on PostgreSQL.

#[path = "../../../../xtask/src/cable.rs"]
mod cable;
mod clubs;
mod erasing;
mod events;
mod figures;
mod names;
mod opening;
mod outside_games;
mod plans;
mod pods;
mod queries;
mod saving;
mod seats;
mod upkeep;
mod writing;

use super::Store;
use super::sql::sql;

/// `rows` is a table, with a WHERE clause or without.
async fn count(store: &Store, rows: &str) -> u64 {
    store.count(sql(format!("SELECT COUNT(*) AS count FROM {rows}"))).await.unwrap()
}

async fn run(store: &Store, statements: &[&str]) {
    store.transact(&statements.iter().copied().map(sql).collect::<Vec<_>>()).await.unwrap();
}
