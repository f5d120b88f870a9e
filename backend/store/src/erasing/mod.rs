//! Erasing a player from every table, and from results that have yet to be stored.

mod names;

use std::collections::BTreeSet;

use kickabout_core::identity::ERASED_NAME;
use kickabout_core::text;
use serde_json::Value;

use self::names::{redact, rename};
use crate::Store;
use crate::dates::now_ms;
use crate::sql::{Statement, sql};

const PAGE: u32 = 500;
/// The tables that have `player_id` and `name`.
const NAMING: [&str; 8] = [
    "match_players",
    "match_holders",
    "event_entrants",
    "club_members",
    "ratings",
    "link_codes",
    "bans",
    "room_chat",
];
/// The tables that have a room's `state`, each with its key.
const STATES: [(&str, &str); 3] = [("rooms", "code"), ("clubs", "id"), ("damaged_rooms", "id")];

/// What the database has of one player.
pub struct Traces {
    player: String,
    names: BTreeSet<String>,
    /// How many rows are theirs.
    pub rows: u64,
}

impl Store {
    /// Call before live rooms forget the name, since it may be in no other place.
    pub async fn traces_of(&self, player: &str) -> sqlx::Result<Traces> {
        let mut traces = Traces { player: player.into(), names: BTreeSet::new(), rows: 0 };
        for table in NAMING {
            let select = format!(
                "SELECT name, COUNT(*) AS count FROM {table} WHERE player_id = $1 GROUP BY name"
            );
            for row in self.fetch(sql(select).bind(player)).await? {
                traces.names.insert(row.get("name")?);
                traces.rows += row.get::<i64>("count")? as u64;
            }
        }
        for place in STATES {
            for (_, state) in self.states_with(place, player).await? {
                let found = match serde_json::from_str(&state) {
                    Ok(mut state) => rename(&mut state, player, &mut traces.names),
                    Err(_) => true,
                };
                traces.rows += u64::from(found);
            }
        }
        traces.names.retain(|name| !name.is_empty() && name != ERASED_NAME);
        Ok(traces)
    }

    /// Replaces the player's name, and deletes their chat, their text in matches and the reasons for
    /// their bans. The old bytes may stay in unused space until `compact`.
    pub async fn erase(&self, Traces { player, names, .. }: &Traces) -> sqlx::Result<()> {
        // It waits for results in flight, which the statements below then find. Later ones find it.
        let lock = (!self.is_sqlite()).then(|| sql("LOCK TABLE erasures IN EXCLUSIVE MODE"));
        let note = "INSERT INTO erasures VALUES ($1, $2)
                    ON CONFLICT (player_id) DO UPDATE SET erased_at = excluded.erased_at";
        let note = sql(note).bind(player).bind(now_ms());
        self.transact(&lock.into_iter().chain([note]).collect::<Vec<_>>()).await?;

        // First, since a second try after a failure would no longer know the names.
        self.redact_all(("bans", "player_id", "reason"), "TRUE", names).await?;
        let free_text = "act IN ('ban', 'announce')";
        self.redact_all(("admin_log", "id", "detail"), free_text, names).await?;
        for place in STATES {
            self.erase_from_states(place, player).await?;
        }
        let theirs = |text: &str| sql(text).bind(player);
        let in_matches = |table| {
            theirs(&format!("UPDATE {table} SET name = $2, name_folded = $3 WHERE player_id = $1"))
                .bind(ERASED_NAME)
                .bind(text::fold(ERASED_NAME))
        };
        let renamed = |table| {
            theirs(&format!("UPDATE {table} SET name = $2 WHERE player_id = $1")).bind(ERASED_NAME)
        };
        let changes = [
            in_matches("match_players"),
            in_matches("match_holders"),
            renamed("event_entrants"),
            renamed("club_members"),
            renamed("ratings"),
            theirs("DELETE FROM link_codes WHERE player_id = $1"),
            theirs("UPDATE bans SET name = $2, reason = '' WHERE player_id = $1").bind(ERASED_NAME),
            theirs("UPDATE admin_log SET detail = '' WHERE target = $1 AND act = 'ban'"),
            theirs(
                "UPDATE admin_log_names SET name = $2
                 WHERE id IN (SELECT id FROM admin_log WHERE target = $1)",
            )
            .bind(ERASED_NAME),
            theirs("DELETE FROM room_chat WHERE player_id = $1"),
            theirs("DELETE FROM room_texts WHERE player_id = $1"),
            theirs("DELETE FROM match_texts WHERE player_id = $1"),
        ];
        let mut connection = self.connect().await?;
        connection.begin().await?;
        for change in changes {
            connection.fetch(change).await?;
        }
        connection.recount_sums(Some(player)).await?;
        connection.say("COMMIT").await?;
        connection.close().await;
        Ok(())
    }

    /// Keys and states. A state that is not even text comes as an empty one.
    async fn states_with(
        &self,
        (table, key): (&str, &str),
        player: &str,
    ) -> sqlx::Result<Vec<(String, String)>> {
        let find = if self.is_sqlite() { "instr" } else { "strpos" };
        let select = format!("SELECT {key}, state FROM {table} WHERE {find}(state, $1) > 0");
        let rows = self.fetch(sql(select).bind(format!("\"{player}\""))).await?;
        rows.iter().map(|row| Ok((row.get(key)?, row.get("state").unwrap_or_default()))).collect()
    }

    async fn erase_from_states(&self, place: (&str, &str), player: &str) -> sqlx::Result<()> {
        let update = format!("UPDATE {} SET state = $2 WHERE {} = $1", place.0, place.1);
        for (key, before) in self.states_with(place, player).await? {
            let statement = match serde_json::from_str::<Value>(&before) {
                Ok(mut state) => {
                    if !rename(&mut state, player, &mut BTreeSet::new()) {
                        continue;
                    }
                    // It does nothing if a server has saved the room since, lest it undo that.
                    let update = sql(format!("{update} AND state = $3"));
                    update.bind(key).bind(state.to_string()).bind(before)
                }
                // There is no telling where the name is in a damaged state.
                Err(_) => sql(&update).bind(key).bind(""),
            };
            self.transact(&[statement]).await?;
        }
        Ok(())
    }

    /// Takes the names out of what admins have typed.
    async fn redact_all(
        &self,
        (table, key, column): (&str, &str, &str),
        condition: &str,
        names: &BTreeSet<String>,
    ) -> sqlx::Result<()> {
        let select = format!(
            "SELECT {key}, {column} FROM {table} WHERE {key} > $1 AND {condition}
             ORDER BY {key} LIMIT {PAGE}"
        );
        let update = format!("UPDATE {table} SET {column} = $2 WHERE {key} = $1");
        let mut last = String::new();
        loop {
            let rows = self.fetch(sql(&select).bind(&last)).await?;
            let mut changes = Vec::<Statement>::new();
            for row in &rows {
                last = row.get(key)?;
                let redacted = redact(&row.get::<String>(column)?, names);
                changes.extend(redacted.map(|text| sql(&update).bind(&last).bind(text)));
            }
            if !changes.is_empty() {
                self.transact(&changes).await?;
            }
            if rows.len() < PAGE as usize {
                return Ok(());
            }
        }
    }
}
