use kickabout_core::identity::ERASED_NAME;
use kickabout_core::records::{EventRecord, RoomChange, Write};
use kickabout_protocol::Progress;
use serde_json::json;

use crate::Filter;
use crate::testing::{Kind, erase, on_each_database, record, with_store, write};

fn event(points: u32, changed_at: i64) -> Write {
    let standing = json!({
        "player": "ada", "name": "Ada Quill", "rank": 1, "points": points, "played": 0, "won": 0,
        "drawn": 0, "walkovers": 0, "bot": false, "status": "in",
    });
    let state = json!({
        "id": "e1", "format": "arena", "game": "cards", "state": "running",
        "standings": [standing], "tables": [], "bracket": [], "grace_seconds": 60,
    });
    let record = EventRecord {
        club: None,
        state: serde_json::from_value(state).unwrap(),
        started_at: 0,
        changed_at,
    };
    Write::Room("ACDEFH".parse().unwrap(), RoomChange::Event(Box::new(record)))
}

fn result(id: &str, ended_at: i64, event: Option<&str>) -> Write {
    let mut record = record(id).ended_at(ended_at).bot(0, false).build();
    record.event = event.map(String::from);
    Write::Result(Box::new(record))
}

async fn an_event_outlasts_its_room_with_its_own_matches_until_they_are_pruned(kind: Kind) {
    with_store(kind, async |store| {
        write(&store, None, [event(0, 1), result("m2", 20, Some("e1")), result("m0", 5, None)])
            .await;
        write(&store, None, [event(2, 20), result("m1", 10, Some("e1"))]).await;
        let found = store.find_event("e1").await.unwrap().unwrap();
        let first = &found.state.standings[0];
        assert_eq!(
            (found.state.state, &*first.name, first.points),
            (Progress::Over, "Ada Quill", 2)
        );
        assert_eq!(found.matches.iter().map(|it| &*it.id).collect::<Vec<_>>(), ["m1", "m2"]);
        assert_eq!(store.count_matches(&Filter::of_event("e1")).await.unwrap(), 2);
        assert_eq!(store.find_match("m0").await.unwrap().unwrap().event, None);

        store.prune(20, 10).await.unwrap();
        assert_eq!(store.find_event("e1").await.unwrap().unwrap().matches.len(), 1);
        store.prune(21, 10).await.unwrap();
        assert!(store.find_event("e1").await.unwrap().is_none());
    })
    .await;
}

async fn an_erased_entrant_stays_nameless(kind: Kind) {
    with_store(kind, async |store| {
        write(&store, None, [event(0, 1)]).await;
        assert_eq!(erase(&store, "ada").await, 1);
        for later in [None, Some(event(2, 2))] {
            write(&store, None, later).await;
            let found = store.find_event("e1").await.unwrap().unwrap();
            assert_eq!(found.state.standings[0].name, ERASED_NAME);
        }
    })
    .await;
}

on_each_database!(
    an_event_outlasts_its_room_with_its_own_matches_until_they_are_pruned,
    an_erased_entrant_stays_nameless
);
