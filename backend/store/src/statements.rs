//! The SQL that writes a backlog.

use std::collections::BTreeSet;

use kickabout_core::RoomCode;
use kickabout_core::records::{Backlog, RECENT_CHAT_LINES, RoomWrites};
use kickabout_protocol::ChatLine;

use crate::record;
use crate::sql::{Statement, many_rows, sql};

/// A room's old chat is deleted once in this many lines.
const TRIM_CHAT_EVERY: u64 = 25;

// Chat and logs go in only if their room is there: one row that someone deleted by hand must not
// make every later transaction fail.
const ADD_CHAT: &str = "INSERT INTO room_chat SELECT * FROM (VALUES {rows}) AS fresh
    WHERE EXISTS (SELECT 1 FROM rooms WHERE code = fresh.column1) ON CONFLICT DO NOTHING";
/// A piece with no bytes only moves `steps` on, and the next piece takes its place.
const ADD_LOGS: &str = "INSERT INTO room_logs SELECT * FROM (VALUES {rows}) AS fresh
    WHERE EXISTS (SELECT 1 FROM rooms WHERE code = fresh.column1)
    ON CONFLICT (room, match_id, position) DO UPDATE SET steps = excluded.steps, bytes = excluded.bytes";

/// For one transaction, so that a result and its room's state are never stored apart. They are safe
/// to repeat.
pub fn of_backlog(backlog: &Backlog, left_out: &BTreeSet<RoomCode>) -> Vec<Statement> {
    let (mut statements, mut trims) = (Vec::new(), Vec::new());
    let (mut chat, mut logs) = (Vec::new(), Vec::new());
    for (code, writes) in backlog.rooms.iter().filter(|(code, _)| !left_out.contains(code)) {
        let code = &code.to_string();
        add_statements(writes, code, &mut statements);
        chat.extend(writes.chat.iter().map(|ChatLine { id, from, name, text, at }| {
            [code.into(), (*id as i64).into(), from.into(), name.into(), text.into(), (*at).into()]
        }));
        trims.extend(trim_chat(writes, code));
        logs.extend(writes.log.iter().map(|log| {
            let (position, steps) = (log.position as i64, log.steps as i64);
            [
                code.into(),
                (&log.match_id).into(),
                position.into(),
                steps.into(),
                log.bytes[..].into(),
            ]
        }));
    }
    statements.extend(many_rows(ADD_CHAT, chat));
    statements.extend(trims);
    statements.extend(many_rows(ADD_LOGS, logs));
    for record in &backlog.results {
        statements.extend(record::statements(record));
        let pieces = sql("DELETE FROM room_logs WHERE room = $1 AND match_id = $2");
        statements.push(pieces.bind(record.room.to_string()).bind(&record.result.id));
    }
    statements
}

fn add_statements(writes: &RoomWrites, code: &str, out: &mut Vec<Statement>) {
    let about_room = |text| sql(text).bind(code);
    out.extend(writes.closed.then(|| about_room("DELETE FROM rooms WHERE code = $1")));
    out.extend(writes.state.iter().map(|state| {
            about_room("INSERT INTO rooms (code, state) VALUES ($1, $2) ON CONFLICT (code) DO UPDATE SET state = excluded.state").bind(&state.json)
        }));
    out.extend(writes.erased.iter().map(|player| {
        about_room("DELETE FROM room_chat WHERE room = $1 AND player_id = $2").bind(player)
    }));
}

fn trim_chat(writes: &RoomWrites, code: &str) -> Option<Statement> {
    writes.chat.iter().any(|line| line.id % TRIM_CHAT_EVERY == 0).then(|| {
        // SQLite would plan the statement again each time for a bound OFFSET.
        sql(format!(
            "DELETE FROM room_chat WHERE room = $1 AND id < (
                     SELECT id FROM room_chat WHERE room = $1 ORDER BY id DESC LIMIT 1 OFFSET {})",
            RECENT_CHAT_LINES - 1
        ))
        .bind(code)
    })
}
