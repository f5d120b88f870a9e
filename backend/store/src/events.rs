//! Reading a stored event.

use std::collections::BTreeMap;

use kickabout_protocol::{EventState, Progress};
use serde_json::{Value, json};

use super::sql::sql;
use super::{Filter, Store, StoredMatch, dates};

/// A round robin of 128 has 8,128.
const MAX_MATCHES: u32 = 10_000;

pub struct StoredEvent {
    pub state: EventState,
    pub started_at: i64,
    /// Oldest first.
    pub matches: Vec<StoredMatch>,
}

impl StoredEvent {
    pub fn to_json(&self) -> Value {
        let EventState { id, format, game, state, standings, bracket, .. } = &self.state;
        json!({
            "id": id,
            "format": format,
            "game": game,
            "state": state,
            "started_at": dates::rfc_3339(self.started_at),
            "standings": standings,
            "bracket": bracket,
            "matches": self.matches.iter().map(StoredMatch::without_room).collect::<Vec<_>>(),
        })
    }
}

impl Store {
    pub async fn find_event(&self, id: &str) -> sqlx::Result<Option<StoredEvent>> {
        let select = "SELECT state, started_at, (SELECT code FROM rooms WHERE code = room) AS room
                      FROM events WHERE id = $1";
        let rows = self.fetch(sql(select).bind(id)).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        let mut state: EventState = serde_json::from_str(&row.get::<String>("state")?)
            .map_err(|error| sqlx::Error::Decode(error.into()))?;
        // A room that was damaged, or ended by a fault, could not say so.
        if row.get::<Option<String>>("room")?.is_none() {
            state.state = Progress::Over;
        }
        let select = sql("SELECT player_id, name FROM event_entrants WHERE event_id = $1");
        let mut names = BTreeMap::<String, String>::new();
        for row in self.fetch(select.bind(id)).await? {
            names.insert(row.get("player_id")?, row.get("name")?);
        }
        for standing in &mut state.standings {
            standing.name = names.remove(&standing.player).unwrap_or_default();
        }
        let (mut matches, _) = self.matches(&Filter::of_event(id), None, MAX_MATCHES).await?;
        matches.reverse();
        Ok(Some(StoredEvent { state, started_at: row.get("started_at")?, matches }))
    }
}
