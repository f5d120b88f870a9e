//! Reading back the rooms that another process left open, and setting aside those that are damaged.

use std::collections::{BTreeMap, BTreeSet};

use kickabout_core::records::StoredRoom;
use kickabout_protocol::ChatLine;

use super::history::player_text;
use super::sql::{Row, Statement, sql};
use super::{Store, random_id};
use crate::dates::now_ms;

impl Store {
    /// A page of codes, in order.
    pub async fn room_codes(&self, after: &str, limit: u32) -> sqlx::Result<Vec<String>> {
        let select = sql("SELECT code FROM rooms WHERE code > $1 ORDER BY code LIMIT $2");
        let rows = self.fetch(select.bind(after).bind(limit)).await?;
        Ok(rows.iter().filter_map(|row| row.get("code").ok()).collect())
    }

    /// By code, for a page of them. One whose state or log cannot be read has an empty state.
    pub async fn stored_rooms(
        &self,
        codes: &[String],
    ) -> sqlx::Result<BTreeMap<String, StoredRoom>> {
        let (mut rooms, mut damaged) = (BTreeMap::<String, StoredRoom>::new(), BTreeSet::new());
        if codes.is_empty() {
            return Ok(rooms);
        }
        self.for_each_row(select("code, state FROM rooms", "code", "", codes), |row| {
            rooms.entry(row.get("code")?).or_default().state = row.get("state").unwrap_or_default();
            Ok(())
        })
        .await?;
        let chat = "room, id, player_id, name, text, sent_at FROM room_chat";
        self.for_each_row(select(chat, "room", ", id", codes), |row| {
            if let Some(room) = rooms.get_mut(&row.get::<String>("room")?) {
                room.chat.extend(chat_line(&row).ok());
            }
            Ok(())
        })
        .await?;
        let logs = "room, match_id, steps, bytes FROM room_logs";
        self.for_each_row(select(logs, "room", ", match_id, position", codes), |row| {
            let code: String = row.get("room")?;
            if rooms.get_mut(&code).is_some_and(|room| add_piece(room, &row).is_err()) {
                damaged.insert(code);
            }
            Ok(())
        })
        .await?;
        let texts = "room, match_id, place, player_id, text FROM room_texts";
        self.for_each_row(select(texts, "room", ", match_id, place", codes), |row| {
            let room = rooms.get_mut(&row.get::<String>("room")?);
            if let Some(log) =
                room.and_then(|it| it.logs.get_mut(&row.get::<String>("match_id").ok()?))
            {
                log.texts.extend(player_text(&row).ok());
            }
            Ok(())
        })
        .await?;
        for (code, room) in &mut rooms {
            room.chat.shrink_to_fit();
            if damaged.contains(code) {
                room.state.clear();
            }
        }
        Ok(rooms)
    }

    /// Moves a room and its log to `damaged_rooms`, and deletes its chat. Among pods, it does so
    /// only while the room is this lease's.
    pub async fn set_room_aside(&self, code: &str, lease: Option<&str>) -> sqlx::Result<()> {
        let id = random_id();
        let own = if lease.is_some() { "AND owner = $4 FOR UPDATE" } else { "" };
        let copy = sql(format!(
            "INSERT INTO damaged_rooms SELECT $1, code, $3, state FROM rooms WHERE code = $2 {own}"
        ));
        let copy =
            lease.into_iter().fold(copy.bind(&id).bind(code).bind(now_ms()), Statement::bind);
        let logs = "INSERT INTO damaged_room_logs SELECT id, match_id, position, steps, bytes
                    FROM damaged_rooms JOIN room_logs ON room = code WHERE id = $1";
        let delete =
            "DELETE FROM rooms WHERE code = (SELECT code FROM damaged_rooms WHERE id = $1)";
        self.transact(&[copy, sql(logs).bind(&id), sql(delete).bind(&id)]).await.map(drop)
    }
}

fn chat_line(row: &Row) -> sqlx::Result<ChatLine> {
    Ok(ChatLine {
        id: row.get::<i64>("id")? as u64,
        from: row.get("player_id")?,
        name: row.get("name")?,
        text: row.get("text")?,
        at: row.get("sent_at")?,
    })
}

fn add_piece(room: &mut StoredRoom, row: &Row) -> sqlx::Result<()> {
    let log = room.logs.entry(row.get("match_id")?).or_default();
    log.bytes.extend(row.get::<Vec<u8>>("bytes")?);
    log.steps = row.get::<i64>("steps")? as u64;
    Ok(())
}

fn select(what: &str, room: &str, then_by: &str, codes: &[String]) -> Statement {
    let places: Vec<_> = (1..=codes.len()).map(|place| format!("${place}")).collect();
    let places = places.join(",");
    let select = sql(format!("SELECT {what} WHERE {room} IN ({places}) ORDER BY {room}{then_by}"));
    codes.iter().fold(select, Statement::bind)
}
