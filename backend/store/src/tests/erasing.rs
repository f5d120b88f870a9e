//! That erasing reaches every copy, and stays done.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{count, run};
use crate::testing::{Kind, erase, on_each_database, record, save, with_store};
use crate::{Filter, FilterParams};

async fn erasing_reaches_reasons_the_log_holders_and_damaged_rooms(kind: Kind) {
    with_store(kind, async |store| {
        save(&store, [record("m").player("b", "Bo", 0, false).earlier("z", "Zed", 50).build()])
            .await;
        for (player, name, reason) in [("z", "", "calls himself Z-man"), ("b", "Bo", "rude to ZED")]
        {
            store.ban(player, name, reason).await.unwrap();
            store
                .log_act("Mo", crate::Act { kind: "ban", target: player, name, detail: reason })
                .await
                .unwrap();
        }
        store
            .log_act(
                "Mo",
                crate::Act { kind: "announce", detail: "Well played, Zed!", ..Default::default() },
            )
            .await
            .unwrap();
        run(
            &store,
            &[r#"INSERT INTO rooms (code, state) VALUES
            ('AAAAAA', '{"id":"z","name":"Zed"}'), ('CCCCCC', '{"id":"z","name":"Ze')"#],
        )
        .await;
        for code in ["AAAAAA", "CCCCCC"] {
            store.set_room_aside(code, None).await.unwrap();
        }

        erase(&store, "z").await;
        let (bans, acts) = (store.bans().await.unwrap(), store.logged_acts().await.unwrap());
        let all = json!([bans, acts, store.find_match("m").await.unwrap()]).to_string();
        assert!(!all.to_lowercase().contains("zed") && !all.contains("Z-man"), "{all}");
        assert!(all.contains("rude to Erased player") && all.contains("Well played"), "{all}");
        assert_eq!(count(&store, "match_holders WHERE name_folded = 'zed'").await, 0);
        assert_eq!(count(&store, "damaged_rooms WHERE state NOT LIKE '%Ze%'").await, 2);
    })
    .await;
}

async fn erased_matches_stay_nameless_though_they_are_stored_late_or_the_player_returns(
    kind: Kind,
) {
    with_store(kind, async |store| {
        let duel = |id, end| {
            record(id).ended_at(end).player("z", "Zed", 1, true).player("b", "Bo", 0, false).build()
        };
        let now = Timestamp::now().as_millisecond();
        save(&store, [duel("stored", now - 900_000)]).await;
        erase(&store, "z").await;
        let later = [("waiting", -1000), ("running", 30_000), ("new", 900_000)];
        save(&store, later.map(|(id, after)| duel(id, now + after))).await;

        let totals = |rows: &Value| -> Value {
            rows.as_array().unwrap().iter().map(|row| json!([row["name"], row["played"]])).collect()
        };
        let board = json!(store.leaderboard(&Filter::default(), 9).await.unwrap());
        assert_eq!(totals(&board), json!([["Erased player", 3], ["Zed", 1], ["Bo", 4]]));
        let bo = json!(store.player_record("b").await.unwrap());
        assert_eq!(totals(&bo["opponents"]), json!([["Erased player", 3], ["Zed", 1]]));
        let zed = json!(store.player_record("z").await.unwrap());
        assert_eq!(json!([zed["name"], zed["games"][0]["played"]]), json!(["Zed", 1]));
        assert_eq!(totals(&zed["opponents"]), json!([["Bo", 1]]));
        let by_name = FilterParams { player: Some("zed".into()), ..FilterParams::default() };
        let by_name = Filter::new(&by_name, Vec::new()).unwrap();
        assert_eq!(store.count_matches(&by_name).await.unwrap(), 1);
    })
    .await;
}

on_each_database!(
    erasing_reaches_reasons_the_log_holders_and_damaged_rooms,
    erased_matches_stay_nameless_though_they_are_stored_late_or_the_player_returns
);
