//! Reading back the rooms that were open when the server last ran.

use std::collections::BTreeMap;

use kickabout_protocol::ChatLine;

use super::Store;
use super::sql::sql;

#[derive(Clone, Default)]
pub struct StoredRoom {
    /// A `SavedRoom`, as JSON.
    pub state: String,
    pub chat: Vec<ChatLine>,
    /// By match: the log so far, and the steps that it covers.
    pub logs: BTreeMap<String, (Vec<u8>, u64)>,
}

impl Store {
    /// By code.
    pub async fn open_rooms(&self) -> sqlx::Result<BTreeMap<String, StoredRoom>> {
        let mut rooms = BTreeMap::<String, StoredRoom>::new();
        for row in self.fetch(sql("SELECT code, state FROM rooms")).await? {
            rooms.entry(row.get("code")?).or_default().state = row.get("state")?;
        }
        for row in self.fetch(sql("SELECT * FROM room_chat ORDER BY room, id")).await? {
            rooms.entry(row.get("room")?).or_default().chat.push(ChatLine {
                id: row.get::<i64>("id")? as u64,
                from: row.get("player_id")?,
                name: row.get("name")?,
                text: row.get("text")?,
                at: row.get("sent_at")?,
            });
        }
        for row in
            self.fetch(sql("SELECT * FROM room_logs ORDER BY room, match_id, position")).await?
        {
            let room = rooms.entry(row.get("room")?).or_default();
            let (log, steps) = room.logs.entry(row.get("match_id")?).or_default();
            log.extend(row.get::<Vec<u8>>("bytes")?);
            *steps = row.get::<i64>("steps")? as u64;
        }
        Ok(rooms)
    }
}
