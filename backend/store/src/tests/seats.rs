//! What became of each seat, and how long a match was played.

use kickabout_game::LeftBy;
use serde_json::{Value, json};

use crate::testing::{Kind, game_ids, on_each_database, record, save, with_store};
use crate::{Filter, FilterParams};

fn filter(params: Value) -> Filter {
    Filter::new(&serde_json::from_value::<FilterParams>(params).unwrap(), game_ids()).unwrap()
}

async fn a_seat_that_changed_hands_is_in_the_record_of_each_holder(kind: Kind) {
    with_store(kind, async |store| {
        let saved = record("m").player("a", "Ada", 0, false).player("c", "Cyd", 1, true);
        let mut saved = saved.earlier("b", "Bea", 60).earlier("d", "Di", 5).build();
        let [ada, cyd] = &mut saved.result.players[..] else { panic!() };
        (ada.left_by, cyd.played_pct, cyd.stand_in_pct) = (Some(LeftBy::Removed), 25, 10);
        saved.has_bots = true;
        save(&store, [saved]).await;

        let stored = json!(store.find_match("m").await.unwrap());
        let seat = |seat: usize| {
            let fields = ["left_by", "earlier", "played_pct", "stand_in_pct"];
            json!(fields.map(|field| &stored["players"][seat][field]))
        };
        let holder = |id, name, pct| json!({"id": id, "name": name, "played_pct": pct});
        assert_eq!(seat(0), json!(["removed", [], 100, 0]));
        assert_eq!(seat(1), json!([null, [holder("b", "Bea", 60), holder("d", "Di", 5)], 25, 10]));

        assert_eq!(json!(store.matches_of("b", 9).await.unwrap()), json!([stored]));
        for params in [
            json!({"player": "b"}),
            json!({"player": "BEA", "bots": "true"}),
            json!({"player": "bea", "room": "ACDEFH"}),
        ] {
            let (found, _) = store.matches(&filter(params.clone()), None, 9).await.unwrap();
            assert_eq!(json!(found), json!([stored]), "{params}");
            assert_eq!(store.count_matches(&filter(params)).await.unwrap(), 1);
        }
        let games = json!(store.player_record("b").await.unwrap())["games"].take();
        assert_eq!(games, json!([{"game": "volleyball", "played": 1, "won": 0}]));
    })
    .await;
}

async fn minutes_count_play_and_not_a_step_of_the_clock(kind: Kind) {
    with_store(kind, async |store| {
        let mut stepped = record("m").ended_at(90_000_000).player("a", "Ada", 0, false).build();
        (stepped.started_at, stepped.played_ms) = (0, 120_000);
        save(&store, [stepped]).await;
        let days = store.activity(&Filter::default(), 90_000_000).await.unwrap();
        assert_eq!(json!(days)["days"][0]["minutes"], 2.0);
    })
    .await;
}

on_each_database!(
    a_seat_that_changed_hands_is_in_the_record_of_each_holder,
    minutes_count_play_and_not_a_step_of_the_clock
);
