//! The SQL that queues webhooks, in the transaction of what they tell of.

use kickabout_core::records::Batch;
use kickabout_protocol::Progress;

use crate::bulk::{Stage, bulk, row};

/// An event that is over is written again if a name in it changes.
const QUEUE: &str = "INSERT INTO posts SELECT *, column5, 0 FROM {rows}
    WHERE (column2 = '' OR EXISTS (SELECT 1 FROM clubs WHERE id = column2 AND webhook_url <> ''))
      AND NOT EXISTS (SELECT 1 FROM events WHERE id = column4 AND is_over)
    ON CONFLICT DO NOTHING";

/// It must not see the batch's own events.
pub fn stage(batch: &Batch, operator_listens: bool) -> Stage {
    let results = batch.results().map(|record| {
        ("match", &record.result.id, record.club.as_ref().map(|it| &it.club), record.ended_at)
    });
    let ended = batch.events().map(|(_, it)| it).filter(|it| it.state.state == Progress::Over);
    let events =
        ended.map(|event| ("event", &event.state.id, event.club.as_ref(), event.changed_at));
    let mut posts = Vec::new();
    for (kind, id, club, at) in results.chain(events) {
        posts.extend(operator_listens.then(|| row![format!("msg_{id}"), "", kind, id, at]));
        posts.extend(club.map(|club| row![format!("club_{id}"), club, kind, id, at]));
    }
    vec![bulk(QUEUE, posts)]
}
