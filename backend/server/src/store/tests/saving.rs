use kickabout_games::{Game, Reason};
use kickabout_netcode::Flags;
use serde_json::json;

use super::{count, run};
use crate::store::testing::{each_database, record, save};
use crate::store::{Backlog, RoomChange, Write};

#[tokio::test]
async fn saving_twice_stores_once() {
    each_database(async |store| {
        for _ in 0..2 {
            let mut record = record("m").player("a", "Ada", 7, true).bot(3, false).build();
            record.netcode.add_rally(Flags::DEFAULT, 4);
            save(&store, [record]).await;
        }
        for (table, rows) in
            [("matches", 1), ("match_logs", 1), ("match_rallies", 1), ("match_players", 2)]
        {
            assert_eq!(count(&store, table).await, rows, "{table}");
        }
    })
    .await;
}

#[tokio::test]
async fn a_match_comes_back_as_it_was_saved() {
    each_database(async |store| {
        let name = "Zoë'); -- 語 $1";
        let saved = record("m").game(Game::Cards).room("K3K3K3").reason(Reason::Resigned);
        let saved = saved.ended_at(1_798_200_000_123).player("a", name, 40, true).bot(3, false);
        save(&store, [saved.build()]).await;
        let expected = json!({
            "id": "m", "game": "cards", "room": "K3K3K3", "reason": "resigned",
            "started_at": "2026-12-25T11:59:00.123Z", "ended_at": "2026-12-25T12:00:00.123Z",
            "players": [
                {"id": "a", "name": name, "seat": 0, "score": 40, "won": true, "bot": false},
                {"id": "bot-1", "name": "Bot", "seat": 1, "score": 3, "won": false, "bot": true},
            ],
        });
        assert_eq!(json!(store.find_match("m").await.unwrap()), expected);
    })
    .await;
}

#[tokio::test]
async fn neither_a_nul_nor_a_refused_row_holds_up_the_rest_of_a_batch() {
    each_database(async |store| {
        run(&store, &["CREATE UNIQUE INDEX refuses_the_second ON rooms (state)"]).await;
        let mut batch = Backlog::default();
        for code in ["AAAAAA", "CCCCCC"] {
            batch.add(Write::Room(code.parse().unwrap(), RoomChange::State("{}".into())));
        }
        batch.add(Write::Result(Box::new(record("m").player("a", "A\0da", 7, true).build())));
        store.write_what_fits(&batch).await.unwrap();
        assert_eq!(count(&store, "rooms").await, 1);
        assert_eq!(store.find_match("m").await.unwrap().unwrap().players[0].name, "A\u{fffd}da");
        // Any other error may pass, so the batch is kept for another try.
        run(&store, &["DROP TABLE room_logs"]).await;
        assert!(store.write_what_fits(&batch).await.is_err());
    })
    .await;
}
