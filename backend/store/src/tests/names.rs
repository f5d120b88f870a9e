//! Finding players by what people type.

use serde_json::json;

use crate::Store;
use crate::testing::{Kind, erase, on_each_database, record, save, with_store};

async fn suggested(store: &Store, typed: &str) -> String {
    let found = json!(store.suggest_players(typed).await.unwrap());
    let ids = found.as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap());
    ids.collect::<Vec<_>>().join(" ")
}

async fn a_part_of_a_name_finds_it_in_any_spelling(kind: Kind) {
    with_store(kind, async |store| {
        let people = [
            ("p1", "Ada Lovelace"),
            ("p2", "Zoë Müller"),
            ("p3", "Nada"),
            ("p4", "ADA"),
            ("p5", "Søren O’Brien-Straße"),
            ("p6", "山田太郎"),
            ("p7", "%_"),
        ];
        let first =
            people.iter().fold(record("m1"), |all, (id, name)| all.player(id, name, 0, false));
        let first = first.bot(0, false).earlier("p8", "Łukasz", 50);
        let second = record("m2").ended_at(120_000).player("p9", "Ada", 0, false);
        save(&store, [first.build(), second.build()]).await;
        for (typed, expected) in [
            ("Ada", "p9 p4 p1 p3"),
            ("love", "p1"),
            ("zoe muller", "p2"),
            ("MÜLLER,  zoe\u{308}", "p2"),
            ("soren obrien strasse", "p5"),
            ("o'brien", "p5"),
            ("太郎", "p6"),
            ("%_", "p7"),
            ("%", ""),
            ("lukasz", "p8"),
            ("P2", "p2"),
            ("bot", ""),
            ("ada muller", ""),
        ] {
            assert_eq!(suggested(&store, typed).await, expected, "{typed}");
        }
        let exact = json!(store.suggest_players("ada").await.unwrap());
        assert_eq!([&exact[1]["exact"], &exact[2]["exact"]], [true, false]);
        for (typed, count) in [("ada", 2), ("ada lovelace", 1), ("p3", 1), ("love", 0)] {
            assert_eq!(store.players_called(typed).await.unwrap().len(), count, "{typed}");
        }

        erase(&store, "p2").await;
        assert_eq!([suggested(&store, "zoe").await, suggested(&store, "erased").await], ["", ""]);
    })
    .await;
}

async fn the_closest_ten_of_many_are_suggested(kind: Kind) {
    with_store(kind, async |store| {
        let one = |id: &str, name: &str| record(id).player(id, name, 0, false).build();
        let crowd =
            (10..40).map(|number| one(&format!("p{number}"), &format!("Anne Zoë {number}")));
        save(&store, crowd.chain([one("last", "Zoë")])).await;
        assert_eq!(suggested(&store, "zoe").await, "last p10 p11 p12 p13 p14 p15 p16 p17 p18");
    })
    .await;
}

on_each_database!(a_part_of_a_name_finds_it_in_any_spelling, the_closest_ten_of_many_are_suggested);
