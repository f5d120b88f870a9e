use kickabout_game::Reason;
use kickabout_netcode::Flags;
use serde_json::json;

use super::{count, run};
use crate::testing::{Kind, on_each_database, record, room_state, save, with_store};
use kickabout_core::records::{Backlog, Write};

async fn saving_twice_stores_once(kind: Kind) {
    with_store(kind, async |store| {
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

async fn a_match_comes_back_as_it_was_saved(kind: Kind) {
    with_store(kind, async |store| {
        let name = "Zoë'); -- 語 $1";
        let saved = record("m").game(kickabout_cards::GAME).room("K3K3K3").reason(Reason::Resigned);
        let saved = saved.ended_at(1_798_200_000_123).player("a", name, 40, true).bot(3, false);
        save(&store, [saved.build()]).await;
        let expected = json!({
            "id": "m", "game": "cards", "room": "K3K3K3", "reason": "resigned",
            "started_at": "2026-12-25T11:59:00.123Z", "ended_at": "2026-12-25T12:00:00.123Z",
            "players": [
                {"id": "a", "name": name, "seat": 0, "score": 40, "won": true, "bot": false, "team": null},
                {"id": "bot-1", "name": "Bot", "seat": 1, "score": 3, "won": false, "bot": true, "team": null},
            ],
        });
        assert_eq!(json!(store.find_match("m").await.unwrap()), expected);
    })
    .await;
}

async fn neither_a_nul_nor_a_refused_row_holds_up_the_rest_of_a_batch(kind: Kind) {
    with_store(kind, async |store| {
        run(&store, &["CREATE UNIQUE INDEX refuses_the_second ON rooms (state)"]).await;
        let mut batch = Backlog::default();
        for code in ["AAAAAA", "CCCCCC"] {
            batch.add(room_state(code, "{}", ""));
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

async fn teams_come_back_with_the_match_and_with_its_setup(kind: Kind) {
    with_store(kind, async |store| {
        let mut saved = record("m").player("a", "Ada", 1, true).bot(0, false).build();
        saved.setup.teams = vec![1, 0];
        save(&store, [saved]).await;
        assert_eq!(store.replay_record("m").await.unwrap().unwrap().setup.teams, [1, 0]);
        assert_eq!(store.matches_of("a", 1).await.unwrap()[0].players[0].team, Some(1));
    })
    .await;
}

on_each_database!(
    teams_come_back_with_the_match_and_with_its_setup,
    saving_twice_stores_once,
    a_match_comes_back_as_it_was_saved,
    neither_a_nul_nor_a_refused_row_holds_up_the_rest_of_a_batch
);
