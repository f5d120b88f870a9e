//! The SQL that writes rooms. It is safe to repeat, since a write that seemed to fail may have gone
//! through.

use std::collections::BTreeSet;

use kickabout_core::RoomCode;
use kickabout_core::records::{Batch, RECENT_CHAT_LINES};

use crate::bulk::{Stage, bulk, row};

/// A room's old chat is deleted once in this many lines.
const TRIM_CHAT_EVERY: u64 = 25;

const CLOSE: &str = "DELETE FROM rooms WHERE code IN (SELECT column1 FROM {rows})";
const CLOSE_OWN: &str = "DELETE FROM rooms WHERE (code, owner) IN (SELECT * FROM {rows})";
const SAVE: &str = "INSERT INTO rooms (code, state) SELECT * FROM {rows} WHERE TRUE
    ON CONFLICT (code) DO UPDATE SET state = excluded.state";
const SAVE_OWN: &str = "INSERT INTO rooms (code, state, owner, epoch) SELECT *, 1 FROM {rows}
    ON CONFLICT (code) DO UPDATE SET state = excluded.state WHERE rooms.owner = excluded.owner";
const SET_NEEDS: &str = "INSERT INTO room_needs SELECT * FROM {rows}
    ON CONFLICT (room) DO UPDATE SET needs = excluded.needs WHERE room_needs.needs <> excluded.needs";
const ERASE_CHAT: &str = "DELETE FROM room_chat WHERE (room, player_id) IN (SELECT * FROM {rows})";
const ERASE_TEXTS: &str =
    "DELETE FROM room_texts WHERE (room, player_id) IN (SELECT * FROM {rows})";
// Chat and logs go in only if their room is there, since someone may have deleted it by hand.
const ADD_CHAT: &str = "INSERT INTO room_chat SELECT * FROM {rows}
    WHERE EXISTS (SELECT 1 FROM rooms WHERE code = fresh.column1) ON CONFLICT DO NOTHING";
const ADD_TEXTS: &str = "INSERT INTO room_texts SELECT * FROM {rows}
    WHERE EXISTS (SELECT 1 FROM rooms WHERE code = fresh.column1) ON CONFLICT DO NOTHING";
/// A piece with no bytes only moves `steps` on, and the next piece takes its place.
const ADD_LOGS: &str = "INSERT INTO room_logs SELECT * FROM {rows}
    WHERE EXISTS (SELECT 1 FROM rooms WHERE code = fresh.column1)
    ON CONFLICT (room, match_id, position) DO UPDATE SET steps = excluded.steps, bytes = excluded.bytes";

/// The rooms' own rows. Under a lease, they change none that is another pod's.
pub fn states(batch: &Batch) -> [Stage; 2] {
    let rooms = || batch.rooms.iter().map(|(code, writes)| (code.to_string(), writes));
    let closed = rooms().filter(|(_, writes)| writes.closed).map(|(code, _)| code);
    let states = rooms().filter_map(|(code, writes)| Some((code, &writes.state.as_ref()?.json)));
    match &batch.lease {
        Some(lease) => [
            vec![bulk(CLOSE_OWN, closed.map(|code| row![code, lease]))],
            vec![bulk(SAVE_OWN, states.map(|(code, json)| row![code, json, lease]))],
        ],
        None => [
            vec![bulk(CLOSE, closed.map(|code| row![code]))],
            vec![bulk(SAVE, states.map(|(code, json)| row![code, json]))],
        ],
    }
}

/// The rows that belong to rooms.
pub fn contents(batch: &Batch, left_out: &BTreeSet<RoomCode>) -> [Stage; 3] {
    let (mut erased, mut needs, mut chat, mut logs, mut texts, mut trims) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (code, writes) in batch.rooms.iter().filter(|(code, _)| !left_out.contains(code)) {
        let code = &code.to_string();
        erased.extend(writes.erased.iter().map(|player| row![code, player]));
        let state = writes.state.as_ref().filter(|_| batch.lease.is_some());
        needs.extend(state.map(|state| row![code, state.needs.to_string()]));
        for line in &writes.chat {
            chat.push(row![code, line.id as i64, &line.from, &line.name, &line.text, line.at]);
        }
        for (id, log) in &writes.logs {
            logs.push(row![code, id, log.position as i64, log.steps as i64, &log.bytes[..]]);
            texts.extend(log.texts.iter().map(|it| row![code, id, it.index, &it.player, &it.text]));
        }
        let is_due = writes.chat.iter().any(|line| line.id % TRIM_CHAT_EVERY == 0);
        trims.extend(is_due.then(|| row![code]));
    }
    let trim = format!(
        "DELETE FROM room_chat WHERE (room, id) IN (
           SELECT line.room, line.id FROM {{rows}} CROSS JOIN room_chat line
           WHERE line.room = fresh.column1 AND line.id < (
             SELECT id FROM room_chat WHERE room = fresh.column1 ORDER BY id DESC LIMIT 1 OFFSET {}))",
        RECENT_CHAT_LINES - 1
    );
    [
        vec![bulk(ERASE_CHAT, erased.clone()), bulk(ERASE_TEXTS, erased)],
        vec![
            bulk(SET_NEEDS, needs),
            bulk(ADD_CHAT, chat),
            bulk(ADD_LOGS, logs),
            bulk(ADD_TEXTS, texts),
        ],
        vec![bulk(trim, trims)],
    ]
}
