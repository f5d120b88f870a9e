//! The SQL that writes clubs. It is safe to repeat.

use kickabout_core::RoomCode;
use kickabout_core::records::{ClubChange, ClubRecord};

use crate::bulk::{Stage, bulk, row};

const DELETE: &str = "DELETE FROM clubs WHERE id IN (SELECT column1 FROM {rows})";
/// A new room may have drawn the code of a sleeping club, which it must not replace.
const SAVE: &str = "INSERT INTO clubs SELECT * FROM {rows} WHERE TRUE ON CONFLICT (code) DO UPDATE
    SET title = excluded.title, season = excluded.season, used_at = excluded.used_at,
        webhook_url = excluded.webhook_url, webhook_format = excluded.webhook_format,
        state = excluded.state
    WHERE clubs.id = excluded.id";
const FORGET_MEMBERS: &str = "DELETE FROM club_members WHERE club IN (SELECT column1 FROM {rows})";
const ADD_MEMBERS: &str = "INSERT INTO club_members SELECT * FROM {rows}
    WHERE EXISTS (SELECT 1 FROM clubs WHERE id = fresh.column1) ON CONFLICT DO NOTHING";

pub fn stages<'a>(changes: impl Iterator<Item = (RoomCode, &'a ClubChange)>) -> [Stage; 2] {
    let (mut deleted, mut clubs, mut ids, mut members) = (vec![], vec![], vec![], vec![]);
    for (code, change) in changes {
        let ClubRecord { club, barred, state, used_at } = match change {
            ClubChange::Saved(record) => &**record,
            ClubChange::Deleted(id) => {
                deleted.push(row![id]);
                continue;
            }
        };
        let (url, format) =
            club.webhook.as_ref().map_or(("", ""), |it| (&it.url, it.format.as_str()));
        let (id, code) = (&club.id, code.to_string());
        clubs.push(row![
            id,
            code,
            &club.title,
            club.season,
            club.made_at,
            *used_at,
            url,
            format,
            state
        ]);
        ids.push(row![id]);
        for person in &club.members {
            let role = if club.is_owner(&person.id) { "owner" } else { "member" };
            members.push(row![id, &person.id, &person.name, role]);
        }
        members.extend(barred.iter().map(|person| row![id, &person.id, &person.name, "barred"]));
    }
    [
        vec![bulk(DELETE, deleted), bulk(SAVE, clubs), bulk(FORGET_MEMBERS, ids)],
        vec![bulk(ADD_MEMBERS, members)],
    ]
}
