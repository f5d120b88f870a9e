//! Looking after the database: clearing unused space, pruning old matches, and copying it.

use std::path::Path;
use std::time::Duration;

use sqlx::{Connection, Executor, SqliteConnection, SqlitePool};

use super::sql::{Pool, sql};
use super::{Filter, Store};

/// Those that may have held a player's name.
const PERSONAL_TABLES: &str = "match_players, match_holders, event_entrants, clubs, club_members, ratings, link_codes, bans, admin_log, admin_log_names, room_chat, room_texts, match_texts, rooms, damaged_rooms";
const CHECKPOINT_TRIES: u32 = 100;
const CHECKPOINT_REST: Duration = Duration::from_millis(100);

impl Store {
    /// Clears the space that deleted rows took. On SQLite it rewrites the file, and writers wait:
    /// `secure_delete` misses the copies that rows leave as they move between pages.
    pub async fn compact(&self) -> sqlx::Result<()> {
        match &self.pool {
            Pool::Sqlite(pool) => {
                self.fetch(sql("VACUUM")).await?;
                empty_write_ahead_log(pool).await
            }
            Pool::Postgres(_) => {
                self.fetch(sql(format!("VACUUM {PERSONAL_TABLES}"))).await.map(drop)
            }
        }
    }

    /// Deletes the oldest matches that ended before `time`, at most `limit`, and tells how many.
    /// It spares those of a club's current season. An event goes with the last of its matches.
    pub(crate) async fn prune(&self, time: i64, limit: u32) -> sqlx::Result<u64> {
        let delete = "DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE ended_at < $1
            AND NOT EXISTS (SELECT 1 FROM club_matches JOIN clubs ON clubs.id = club
                            WHERE match_id = matches.id AND club_matches.season = clubs.season)
            ORDER BY ended_at LIMIT $2)";
        let deleted = self.transact(&[sql(delete).bind(time).bind(limit)]).await?;
        let delete = "DELETE FROM events WHERE changed_at < $1
            AND NOT EXISTS (SELECT 1 FROM match_events WHERE event_id = events.id)";
        self.transact(&[sql(delete).bind(time)]).await.map(|_| deleted)
    }

    /// Writes one moment of an SQLite database to `file`, which must be empty or missing.
    pub async fn copy_sqlite_to(&self, file: &Path) -> sqlx::Result<()> {
        // An absolute path cannot be mistaken for a `file:` URI.
        let file = std::path::absolute(file)?;
        let file = file.to_str().ok_or(std::io::Error::other("the path is not UTF-8"))?;
        self.fetch(sql("VACUUM INTO $1").bind(file)).await.map(drop)
    }

    pub async fn count_matches(&self, filter: &Filter) -> sqlx::Result<u64> {
        let query = format!("SELECT COUNT(*) AS count FROM matches WHERE {}", filter.condition());
        self.count(filter.statement(query)).await
    }

    /// Unlike a search, this finds a match even if its players are missing.
    pub async fn match_ids(&self, after: Option<&str>, limit: u32) -> sqlx::Result<Vec<String>> {
        let query = sql("SELECT id FROM matches WHERE id > $1 ORDER BY id LIMIT $2");
        self.fetch_as(query.bind(after.unwrap_or_default()).bind(limit), |row| row.get("id")).await
    }

    pub async fn has_match(&self, id: &str) -> sqlx::Result<bool> {
        Ok(!self.fetch(sql("SELECT 1 FROM matches WHERE id = $1").bind(id)).await?.is_empty())
    }
}

/// A checkpoint that waited for a reader would keep the writer out meanwhile, so this tries anew.
async fn empty_write_ahead_log(pool: &SqlitePool) -> sqlx::Result<()> {
    let options = (*pool.connect_options()).clone().busy_timeout(Duration::ZERO);
    let mut connection = SqliteConnection::connect_with(&options).await?;
    for _ in 0..CHECKPOINT_TRIES {
        let row = connection.fetch_one("PRAGMA wal_checkpoint(TRUNCATE)").await?;
        if !sqlx::Row::try_get::<bool, _>(&row, "busy")? {
            return connection.close().await;
        }
        tokio::time::sleep(CHECKPOINT_REST).await;
    }
    Err(std::io::Error::other("a long read keeps the write-ahead log in use").into())
}
