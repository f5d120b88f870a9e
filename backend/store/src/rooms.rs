//! Reading back the rooms that another process left open.

use std::collections::BTreeMap;

use kickabout_core::records::StoredRoom;
use kickabout_protocol::ChatLine;

use super::Store;
use super::sql::{Statement, sql};

impl Store {
    /// By code: all of them, or `only` these few.
    pub async fn stored_rooms(
        &self,
        only: Option<&[String]>,
    ) -> sqlx::Result<BTreeMap<String, StoredRoom>> {
        let mut rooms = BTreeMap::<String, StoredRoom>::new();
        if only.is_some_and(<[_]>::is_empty) {
            return Ok(rooms);
        }
        for row in self.fetch(select("code, state FROM rooms", "code", "", only)).await? {
            rooms.entry(row.get("code")?).or_default().state = row.get("state")?;
        }
        for row in self
            .fetch(select(
                "room, id, player_id, name, text, sent_at FROM room_chat",
                "room",
                ", id",
                only,
            ))
            .await?
        {
            rooms.entry(row.get("room")?).or_default().chat.push(ChatLine {
                id: row.get::<i64>("id")? as u64,
                from: row.get("player_id")?,
                name: row.get("name")?,
                text: row.get("text")?,
                at: row.get("sent_at")?,
            });
        }
        for row in self
            .fetch(select(
                "room, match_id, steps, bytes FROM room_logs",
                "room",
                ", match_id, position",
                only,
            ))
            .await?
        {
            let room = rooms.entry(row.get("room")?).or_default();
            let (log, steps) = room.logs.entry(row.get("match_id")?).or_default();
            log.extend(row.get::<Vec<u8>>("bytes")?);
            *steps = row.get::<i64>("steps")? as u64;
        }
        Ok(rooms)
    }
}

fn select(what: &str, room: &str, then_by: &str, only: Option<&[String]>) -> Statement {
    let filter = only.map_or(String::new(), |codes| {
        let places: Vec<_> = (1..=codes.len()).map(|place| format!("${place}")).collect();
        format!("WHERE {room} IN ({})", places.join(","))
    });
    let select = sql(format!("SELECT {what} {filter} ORDER BY {room}{then_by}"));
    only.unwrap_or_default().iter().fold(select, Statement::bind)
}
