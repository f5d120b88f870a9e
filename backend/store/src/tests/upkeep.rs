use std::fs;

use serde_json::{Value, json};

use super::{count, run};
use crate::sql::sql;
use crate::testing::{Kind, erase, on_each_database, record, save, with_location, with_store};
use crate::{Purpose, Store};
use kickabout_core::identity::ERASED_NAME;

fn room_state(name: &str) -> Value {
    json!({
        "host": "z",
        "members": [{"id": "z", "name": name}, {"id": "b", "name": "Bo"}],
        "running": {"players": [{"player": "z", "name": name}], "seats": [{"id": "z"}]},
    })
}

async fn erasing_takes_one_players_name_and_chat_and_nothing_else(kind: Kind) {
    with_location(kind, async |storage| {
        let store = Store::open(storage, Purpose::Serve).await.unwrap();
        save(&store, [record("m").player("z", "Zebedee", 7, true).player("b", "Bo", 3, false).build()]).await;
        let room = sql("INSERT INTO rooms (code, state) VALUES ('ACDEFH', $1)");
        store.transact(&[room.bind(room_state("Zebedee").to_string())]).await.unwrap();
        run(&store, &[
            "INSERT INTO room_chat VALUES ('ACDEFH', 1, 'z', 'Zebedee', 'my secret', 0), ('ACDEFH', 2, 'b', 'Bo', 'hello', 0)",
            "INSERT INTO bans VALUES ('z', 'Zebedee', 'spam', 0)",
        ])
        .await;

        assert_eq!(erase(&store, "nobody").await, 0);
        assert_eq!(erase(&store, "z").await, 4);
        let players = json!(store.find_match("m").await.unwrap())["players"].take();
        assert_eq!(json!([players[0]["name"], players[0]["score"], players[1]["name"]]), json!([ERASED_NAME, 7, "Bo"]));
        assert_eq!(count(&store, "match_players WHERE name_folded = 'zebedee'").await, 0);
        assert_eq!(count(&store, "bans WHERE name = 'Erased player'").await, 1);
        assert_eq!(count(&store, "room_chat").await, 1);
        assert_eq!(count(&store, "room_chat WHERE text = 'hello'").await, 1);
        let state: String = store.fetch(sql("SELECT state FROM rooms")).await.unwrap()[0].get("state").unwrap();
        assert_eq!(state.parse::<Value>().unwrap(), room_state(ERASED_NAME));

        store.compact().await.unwrap();
        // The store is still open, so its write-ahead log is among the files.
        for file in storage.data_dir.iter().flat_map(|folder| fs::read_dir(folder).unwrap()) {
            let path = file.unwrap().path();
            if path.extension().is_some_and(|kind| kind == "db" || kind == "db-wal") {
                let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).to_lowercase();
                assert!(!text.contains("zebedee") && !text.contains("my secret"), "{path:?}");
            }
        }
        store.close().await;
    })
    .await;
}

async fn pruning_takes_the_oldest_in_batches_with_all_their_rows(kind: Kind) {
    with_store(kind, async |store| {
        let ended = |time: i64| {
            record(&format!("m{time}")).ended_at(time).player("a", "Ada", 1, true).build()
        };
        save(&store, (1..=5).rev().map(ended)).await;
        assert_eq!(store.prune(4, 2).await.unwrap(), 2);
        assert_eq!(count(&store, "matches WHERE ended_at >= 3").await, 3);
        assert_eq!(store.prune(4, 2).await.unwrap(), 1);
        assert_eq!(store.prune(4, 2).await.unwrap(), 0);
        for table in ["matches", "match_players", "match_logs"] {
            assert_eq!(count(&store, table).await, 2, "{table}");
        }
    })
    .await;
}

on_each_database!(
    erasing_takes_one_players_name_and_chat_and_nothing_else,
    pruning_takes_the_oldest_in_batches_with_all_their_rows
);
