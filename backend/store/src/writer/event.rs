//! The SQL that writes events. It is safe to repeat.

use kickabout_core::records::{Batch, EventRecord};

use super::bulk::{Stage, bulk, row};
use super::record::Erasures;

const SAVE: &str = "INSERT INTO events SELECT * FROM {rows} WHERE TRUE
    ON CONFLICT (id) DO UPDATE SET changed_at = excluded.changed_at, state = excluded.state";
const NAME: &str = "INSERT INTO event_entrants SELECT * FROM {rows} WHERE TRUE
    ON CONFLICT (event_id, player_id) DO UPDATE SET name = excluded.name
    WHERE event_entrants.name <> excluded.name";

pub fn stage(batch: &Batch, erasures: &Erasures) -> Stage {
    let (mut events, mut entrants) = (Vec::new(), Vec::new());
    for (room, EventRecord { state, started_at, changed_at }) in batch.events() {
        let mut state = state.clone();
        // Names are kept apart, where erasing finds them.
        for standing in &mut state.standings {
            let name = std::mem::take(&mut standing.name);
            let name = erasures.name_of(&standing.player, &name, *started_at);
            entrants.push(row![&state.id, &standing.player, name]);
        }
        let json = serde_json::json!(state).to_string();
        events.push(row![&state.id, room.to_string(), *started_at, *changed_at, json]);
    }
    vec![bulk(SAVE, events), bulk(NAME, entrants)]
}
