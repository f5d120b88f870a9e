//! The SQL that writes events. It is safe to repeat.

use kickabout_core::records::{Batch, EventRecord};
use kickabout_protocol::Progress;

use super::record::Erasures;
use crate::bulk::{Stage, bulk, row};

const SAVE: &str = "INSERT INTO events SELECT * FROM {rows} WHERE TRUE
    ON CONFLICT (id) DO UPDATE SET changed_at = excluded.changed_at, state = excluded.state,
        club = excluded.club, is_over = excluded.is_over";
const NAME: &str = "INSERT INTO event_entrants SELECT * FROM {rows} WHERE TRUE
    ON CONFLICT (event_id, player_id) DO UPDATE SET name = excluded.name
    WHERE event_entrants.name <> excluded.name";

pub fn stage(batch: &Batch, erasures: &Erasures) -> Stage {
    let (mut events, mut entrants) = (Vec::new(), Vec::new());
    for (room, EventRecord { club, state, started_at, changed_at }) in batch.events() {
        let mut state = state.clone();
        // Names are kept apart, where erasing finds them.
        for standing in &mut state.standings {
            let name = std::mem::take(&mut standing.name);
            let name = erasures.name_of(&standing.player, &name, *started_at);
            entrants.push(row![&state.id, &standing.player, name]);
        }
        let (club, is_over) = (club.as_deref().unwrap_or(""), state.state == Progress::Over);
        let json = serde_json::json!(state).to_string();
        events.push(row![
            &state.id,
            room.to_string(),
            *started_at,
            *changed_at,
            json,
            club,
            is_over
        ]);
    }
    vec![bulk(SAVE, events), bulk(NAME, entrants)]
}
