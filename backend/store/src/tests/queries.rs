//! Searches, exports and figures, on each database.

use futures_util::TryStreamExt;
use jiff::Timestamp;
use kickabout_game::Reason;
use kickabout_netcode::{Flags, PlayReport};
use kickabout_protocol::{LinkReport, TransportKind};
use serde_json::{Value, json};

use crate::export;
use crate::testing::{Kind, game_ids, games, on_each_database, record, save, with_store};
use crate::{Filter, Store};
use kickabout_core::records::MatchRecord;

pub fn filter(params: Value) -> Filter {
    Filter::new(&serde_json::from_value(params).unwrap(), game_ids()).unwrap()
}

pub fn at(time: &str) -> i64 {
    time.parse::<Timestamp>().unwrap().as_millisecond()
}

async fn ids(store: &Store, params: Value, limit: u32) -> Vec<String> {
    let (filter, mut cursor, mut ids) = (filter(params), None, Vec::new());
    loop {
        let (matches, next) = store.matches(&filter, cursor, limit).await.unwrap();
        assert!(next.is_none() || matches.len() == limit as usize);
        ids.extend(matches.into_iter().map(|stored| stored.id));
        let Some(next) = next else { return ids };
        cursor = Some(next.to_string().parse().unwrap());
    }
}

/// m2 is a draw, and has two people of one name.
fn evening() -> [MatchRecord; 5] {
    let ended = |id, time| record(id).ended_at(at(time));
    [
        ended("m1", "2026-12-24T22:59:59.999Z")
            .player("a", "Ada", 7, true)
            .player("b", "Straße", 3, false),
        ended("m2", "2026-12-24T23:00:00Z")
            .game(kickabout_bomber::GAME)
            .player("a", "Zoë", 1, false)
            .player("c", "ZOË", 1, false),
        ended("m3", "2026-12-25T22:59:59.999Z")
            .room("KKKKKK")
            .reason(Reason::Forfeit)
            .player("a", "Ada", 0, false)
            .player("b", "100%_'", 2, true),
        ended("m4", "2026-12-25T23:00:00Z").player("a", "Ada L", 7, true).bot(0, false),
        ended("m5", "2026-12-25T23:00:00Z").player("b", "Bo", 7, true).player("c", "a", 5, false),
    ]
    .map(|builder| builder.build())
}

async fn each_filter_finds_its_matches_once_in_pages_of_any_size(kind: Kind) {
    with_store(kind, async |store| {
        save(&store, evening()).await;
        for (params, expected) in [
            (json!({"game": "", "player": " ", "from": ""}), "m5 m4 m3 m2 m1"),
            (json!({"game": "Bomber"}), "m2"),
            (json!({"game": "cards"}), ""),
            (json!({"reason": "forfeit"}), "m3"),
            (json!({"bots": "true"}), "m4"),
            (json!({"bots": "false", "game": "volleyball", "reason": "finished"}), "m5 m1"),
            (json!({"room": " kkkkkk "}), "m3"),
            (json!({"room": "ACDEFH", "player": "b", "bots": "false"}), "m5 m1"),
            (json!({"player": "a"}), "m5 m4 m3 m2 m1"),
            (json!({"player": "STRASSE"}), "m1"),
            (json!({"player": "zoe\u{308}"}), "m2"),
            (json!({"player": "100%_'"}), "m3"),
            (json!({"player": "%"}), ""),
            (json!({"player": "ada", "reason": "finished"}), "m1"),
            (json!({"from": "25 Dec 2026", "to": "2026-12-25", "tz": "Europe/Oslo"}), "m3 m2"),
            (json!({"from": "2026-12-25", "player": "b"}), "m5 m3"),
            (json!({"to": "2026-12-24T23:00:00Z"}), "m2 m1"),
            (json!({"from": "2026-12-24 22:59", "to": "2026-12-24 22:59"}), "m1"),
        ] {
            for limit in [1, 2, 50] {
                assert_eq!(
                    ids(&store, params.clone(), limit).await.join(" "),
                    expected,
                    "{params}"
                );
            }
        }
        let own = store.matches_of("a", 3).await.unwrap();
        assert_eq!(own.iter().map(|stored| &stored.id).collect::<Vec<_>>(), ["m4", "m3", "m2"]);
    })
    .await;
}

async fn a_long_history_is_searched_and_exported_whole(kind: Kind) {
    with_store(kind, async |store| {
        let id = |number: i64| format!("m{number:04}");
        let records = (0..720).map(|number| {
            let game =
                if number % 2 == 0 { kickabout_cards::GAME } else { kickabout_football::GAME };
            let name = if number % 3 == 0 { "Twin" } else { "Other" };
            let ended = record(&id(number)).game(game).ended_at(number / 7);
            ended.player("a", name, 1, true).player("b", name, 0, false).build()
        });
        save(&store, records).await;
        let every = |step| (0..720).step_by(step).map(id).collect::<Vec<_>>().into_iter().rev();
        let found = ids(&store, json!({"player": "twin", "game": "cards"}), 9).await;
        assert_eq!(found, every(6).collect::<Vec<_>>());

        let lines = download(export::jsonl(store.clone(), Filter::default())).await;
        let id = |line| serde_json::from_str::<Value>(line).unwrap()["id"].clone();
        assert_eq!(lines.lines().map(id).collect::<Vec<_>>(), every(1).collect::<Vec<_>>());
        let table =
            download(export::csv(store.clone(), Filter::default(), &games()).await.unwrap()).await;
        assert_eq!((table.lines().count(), table.matches('\u{feff}').count()), (721, 1));
        let table = download(export::players_csv(store.clone(), Filter::default())).await;
        assert_eq!((table.lines().count(), table.matches('\u{feff}').count()), (1441, 1));
    })
    .await;
}

pub async fn download(chunks: export::Chunks) -> String {
    let bytes = chunks.map_ok(|chunk| chunk.bytes.to_vec()).try_concat().await.unwrap();
    String::from_utf8(bytes).unwrap()
}

async fn names_stay_text_in_a_spreadsheet(kind: Kind) {
    with_store(kind, async |store| {
        let empty =
            download(export::csv(store.clone(), Filter::default(), &games()).await.unwrap()).await;
        assert!(empty.starts_with("\u{feff}id,game,") && empty.lines().count() == 1);
        let names = ["=1+1", "+1", "-1", "@A1", "\tx", "Zoë, \"語\""];
        let full = names.iter().fold(record("m1"), |all, name| all.player("a", name, 0, false));
        save(&store, [full.build(), record("m0").player("a", "\rx", 0, false).build()]).await;
        let table =
            download(export::csv(store.clone(), Filter::default(), &games()).await.unwrap()).await;
        let rows: Vec<std::collections::HashMap<String, String>> =
            csv::Reader::from_reader(table.as_bytes()).deserialize().map(Result::unwrap).collect();
        let cells: Vec<_> = (0..6).map(|seat| &rows[0][&format!("seat{seat}_name")]).collect();
        assert_eq!(cells, ["'=1+1", "'+1", "'-1", "'@A1", "'\tx", "Zoë, \"語\""]);
        assert_eq!([&rows[1]["seat0_name"], &rows[1]["seat1_name"]], ["'\rx", ""]);
    })
    .await;
}

async fn a_player_has_a_row_with_local_times_and_their_connection(kind: Kind) {
    with_store(kind, async |store| {
        let rows = async |params| download(export::players_csv(store.clone(), filter(params))).await;
        let header = "\u{feff}match,game,date,started_at,ended_at,tz,minutes,room,event,reason,options,\
            seat,team,player,name,bot,program,score,won,left_by,played_pct,earlier,\
            rtt_ms,jitter_ms,loss_pct,udp_pct,fps\r\n";
        assert_eq!(rows(json!({})).await, header);

        let mut late = (record("m1").ended_at(at("2026-12-21T05:00:30Z")).teams(&[1, 0]))
            .player("a", "=Zoë, \"語\"", 7, true)
            .report(Flags::DEFAULT, 30.0, 20.0, 0.0)
            .report(Flags::BASELINE, 10.0, 60.0, 2.0)
            .bot(3, false)
            .earlier("c", "@Cy", 40)
            .build();
        late.event = Some("e1".into());
        late.setup.options = serde_json::from_value(json!({"arena": "big", "points": 7})).unwrap();
        save(&store, [late]).await;
        let day = json!({"from": "20 December 2026", "to": "2026-12-20", "tz": "america/los_angeles"});
        let shared = "m1,volleyball,2026-12-20,2026-12-20 20:59:30,2026-12-20 21:00:30,\
            America/Los_Angeles,1.00,ACDEFH,e1,finished,arena=big points=7";
        let expected = format!(
            "{header}{shared},0,1,a,\"'=Zoë, \"\"語\"\"\",false,false,7,true,,100,,30.0,1.0,0.5,100.0,0.0\r\n\
             {shared},1,0,bot-1,Bot,true,false,3,false,,100,'@Cy,,,,,\r\n"
        );
        assert_eq!(rows(day).await, expected);
    })
    .await;
}

async fn a_draw_is_played_but_neither_won_nor_lost(kind: Kind) {
    with_store(kind, async |store| {
        save(&store, evening()).await;
        let expected = json!({
            "id": "a",
            "name": "Ada L",
            "games": [
                {"game": "bomber", "played": 1, "won": 0},
                {"game": "volleyball", "played": 3, "won": 2},
            ],
            "opponents": [
                {"id": "b", "name": "Bo", "played": 2, "won": 1, "lost": 1},
                {"id": "c", "name": "a", "played": 1, "won": 0, "lost": 0},
            ],
        });
        assert_eq!(json!(store.player_record("a").await.unwrap()), expected);
        assert!(store.player_record("nobody").await.unwrap().is_none());

        let board =
            async |params, limit| json!(store.leaderboard(&filter(params), limit).await.unwrap());
        let line =
            |id, name, played, won| json!({"id": id, "name": name, "played": played, "won": won});
        let (bo, cy) = (line("b", "Bo", 3, 2), line("c", "a", 1, 0));
        let people = board(json!({"game": "volleyball", "bots": "false"}), 2).await;
        assert_eq!(people, json!([bo, line("a", "Ada L", 2, 1)]));
        let all = board(json!({"game": "volleyball"}), 9).await;
        assert_eq!(all, json!([line("a", "Ada L", 3, 2), bo, cy]));
    })
    .await;
}

async fn activity_is_by_the_zones_days_and_the_last_30_by_default(kind: Kind) {
    with_store(kind, async |store| {
        save(&store, evening()).await;
        let days = async |params, now| json!(store.activity(&filter(params), at(now)).await.unwrap())["days"].take();
        let day = |date, game, matches: u8| json!({"date": date, "game": game, "matches": matches, "minutes": f64::from(matches)});
        let last = day("2026-12-26", "volleyball", 2);
        let all = json!([
            day("2026-12-24", "volleyball", 1),
            day("2026-12-25", "bomber", 1),
            day("2026-12-25", "volleyball", 1),
            last,
        ]);
        assert_eq!(days(json!({"tz": "Europe/Oslo"}), "2026-12-27T00:00:00Z").await, all);
        assert_eq!(days(json!({"tz": "Europe/Oslo"}), "2027-01-24T12:00:00Z").await, json!([last]));
        let past = days(json!({"player": "bo", "to": "2026-12-25"}), "2030-01-01T00:00:00Z").await;
        assert_eq!(past, json!([day("2026-12-25", "volleyball", 1)]));
    })
    .await;
}

async fn a_comparison_weighs_reports_by_time_and_needs_three_matches_for_a_margin(kind: Kind) {
    let measured = |id, room, rtt_ms: f64| {
        let mut record =
            record(id).room(room).player("a", "Ada", 1, true).player("b", "Bo", 0, false).build();
        for (seat, seconds, rtt_ms) in [(0, 30.0, rtt_ms - 1.0), (1, 10.0, rtt_ms + 3.0)] {
            let link =
                LinkReport { transport: TransportKind::Udp, rtt_ms, jitter_ms: 0.0, loss_pct: 0.0 };
            let play = PlayReport { seconds, ..PlayReport::default() };
            record.netcode.add(seat, Flags::DEFAULT, &link, &play);
        }
        record.netcode.add_rally(Flags::DEFAULT, 2);
        record.netcode.add_rally(Flags::DEFAULT, 3);
        record
    };
    with_store(kind, async |store| {
        let records = [("m1", "AAAAAA", 10.0), ("m2", "AAAAAA", 20.0), ("m3", "KKKKKK", 30.0)];
        save(&store, records.map(|(id, room, rtt_ms)| measured(id, room, rtt_ms))).await;
        let side =
            async |params, flags| json!(store.netcode_side(&filter(params), flags).await.unwrap());

        let room = side(json!({"room": "aaaaaa"}), None).await;
        assert_eq!(json!([room["matches"], room["players"], room["seconds"]]), json!([2, 2, 80.0]));
        assert_eq!(room["figures"]["rtt_ms"], json!({"mean": 15.0, "margin": null, "samples": 2}));

        let figures = &side(json!({}), Some(Flags::DEFAULT)).await["figures"];
        let margin = figures["rtt_ms"]["margin"].as_f64().unwrap();
        assert!((margin - 24.84).abs() < 0.01, "{margin}");
        assert_eq!(figures["rally_touches"], json!({"mean": 2.5, "margin": 0.0, "samples": 3}));

        let none = side(json!({}), Some(Flags::BASELINE)).await;
        assert_eq!(
            none["figures"]["jank_pct"],
            json!({"mean": null, "margin": null, "samples": 0})
        );
    })
    .await;
}

on_each_database!(
    each_filter_finds_its_matches_once_in_pages_of_any_size,
    a_long_history_is_searched_and_exported_whole,
    names_stay_text_in_a_spreadsheet,
    a_player_has_a_row_with_local_times_and_their_connection,
    a_draw_is_played_but_neither_won_nor_lost,
    activity_is_by_the_zones_days_and_the_last_30_by_default,
    a_comparison_weighs_reports_by_time_and_needs_three_matches_for_a_margin
);
