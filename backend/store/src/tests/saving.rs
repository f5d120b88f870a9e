use kickabout_game::Reason;
use kickabout_netcode::Flags;
use serde_json::json;

use super::count;
use crate::testing::{Kind, on_each_database, record, save, with_store};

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
            "id": "m", "game": "cards", "room": "K3K3K3", "event": null, "reason": "resigned",
            "started_at": "2026-12-25T11:59:00.123Z", "ended_at": "2026-12-25T12:00:00.123Z",
            "players": [
                {"id": "a", "name": name, "seat": 0, "score": 40, "won": true, "bot": false, "team": null,
                 "program": false, "left_by": null, "earlier": [], "played_pct": 100, "stand_in_pct": 0},
                {"id": "bot-1", "name": "Bot", "seat": 1, "score": 3, "won": false, "bot": true, "team": null,
                 "program": false, "left_by": null, "earlier": [], "played_pct": 100, "stand_in_pct": 0},
            ],
        });
        assert_eq!(json!(store.find_match("m").await.unwrap()), expected);
    })
    .await;
}

async fn nothing_that_a_player_sends_gets_a_result_refused(kind: Kind) {
    with_store(kind, async |store| {
        let long: String = (0..200).map(|_| crate::random_id()).collect();
        let saved = record("m").player("a", "A\0da", 7, true).player("b", &long, 0, false);
        save(&store, [saved.build()]).await;
        assert_eq!(store.find_match("m").await.unwrap().unwrap().players[0].name, "A\u{fffd}da");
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
    nothing_that_a_player_sends_gets_a_result_refused
);
