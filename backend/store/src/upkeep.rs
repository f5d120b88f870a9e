//! Looking after the database: erasing a player, pruning old matches, and copying it.

use std::path::Path;

use serde_json::Value;

use super::sql::{Pool, Statement, sql};
use super::{Filter, Store};
use kickabout_core::identity::ERASED_NAME;
use kickabout_core::text;

impl Store {
    /// Replaces a player's name and deletes their chat. Gives the number of rows that were theirs.
    pub async fn erase_player(&self, id: &str) -> sqlx::Result<u64> {
        let count = "SELECT (SELECT COUNT(*) FROM match_players WHERE player_id = $1)
                          + (SELECT COUNT(*) FROM bans WHERE player_id = $1)
                          + (SELECT COUNT(*) FROM room_chat WHERE player_id = $1) AS count";
        let rooms = self.erase_from_rooms(id).await?;
        let theirs = self.count(sql(count).bind(id)).await? + rooms.len() as u64;

        // Without this, SQLite leaves the old bytes in the file.
        let overwrite = self.is_sqlite().then(|| sql("PRAGMA secure_delete = ON"));
        let changes = [
            sql("UPDATE match_players SET name = $2, name_folded = $3 WHERE player_id = $1")
                .bind(id)
                .bind(ERASED_NAME)
                .bind(text::fold(ERASED_NAME)),
            sql("UPDATE bans SET name = $2 WHERE player_id = $1").bind(id).bind(ERASED_NAME),
            sql("DELETE FROM room_chat WHERE player_id = $1").bind(id),
        ];
        self.transact(&overwrite.into_iter().chain(changes).chain(rooms).collect::<Vec<_>>())
            .await?;
        self.empty_write_ahead_log().await?;
        Ok(theirs)
    }

    /// Each statement does nothing if a server has saved the room since, lest it undo that.
    async fn erase_from_rooms(&self, id: &str) -> sqlx::Result<Vec<Statement>> {
        let mut statements = Vec::new();
        for row in self.fetch(sql("SELECT code, state FROM rooms")).await? {
            let (code, before): (String, String) = (row.get("code")?, row.get("state")?);
            let Ok(mut state) = serde_json::from_str::<Value>(&before) else { continue };
            if erase_names(&mut state, id) {
                let update = sql("UPDATE rooms SET state = $1 WHERE code = $2 AND state = $3");
                statements.push(update.bind(state.to_string()).bind(code).bind(before));
            }
        }
        Ok(statements)
    }

    /// Clears the space that deleted rows took. On SQLite it rewrites the file, and writers wait.
    pub async fn compact(&self) -> sqlx::Result<()> {
        let tables = if self.is_sqlite() { "" } else { " match_players, bans, room_chat, rooms" };
        self.fetch(sql(format!("VACUUM{tables}"))).await?;
        self.empty_write_ahead_log().await
    }

    async fn empty_write_ahead_log(&self) -> sqlx::Result<()> {
        if self.is_sqlite() {
            self.fetch(sql("PRAGMA wal_checkpoint(TRUNCATE)")).await?;
        }
        Ok(())
    }

    /// Deletes the oldest matches that ended before `time`, at most `limit`, and tells how many.
    pub async fn prune(&self, time: i64, limit: u32) -> sqlx::Result<u64> {
        let delete = "DELETE FROM matches WHERE id IN
                      (SELECT id FROM matches WHERE ended_at < $1 ORDER BY ended_at LIMIT $2)";
        self.transact(&[sql(delete).bind(time).bind(limit)]).await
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
        let rows = self.fetch(query.bind(after.unwrap_or_default()).bind(limit)).await?;
        rows.iter().map(|row| row.get("id")).collect()
    }

    pub async fn has_match(&self, id: &str) -> sqlx::Result<bool> {
        Ok(!self.fetch(sql("SELECT 1 FROM matches WHERE id = $1").bind(id)).await?.is_empty())
    }

    pub fn is_sqlite(&self) -> bool {
        matches!(self.pool, Pool::Sqlite(_))
    }

    /// The query gives one row, with a column named `count`.
    pub(super) async fn count(&self, query: Statement) -> sqlx::Result<u64> {
        let rows = self.fetch(query).await?;
        Ok(rows.first().ok_or(sqlx::Error::RowNotFound)?.get::<i64>("count")? as u64)
    }
}

/// Tells whether it found the player. The JSON parser bounds the depth.
fn erase_names(value: &mut Value, id: &str) -> bool {
    let is_theirs = value.get("name").is_some() && (value["id"] == id || value["player"] == id);
    if is_theirs {
        value["name"] = ERASED_NAME.into();
    }
    let erase = |found, child: &mut Value| erase_names(child, id) | found;
    match value {
        Value::Array(items) => items.iter_mut().fold(is_theirs, erase),
        Value::Object(fields) => fields.values_mut().fold(is_theirs, erase),
        _ => false,
    }
}
