//! Each plotted figure against plain SQL, over weeks of random play in which the clocks change.

use jiff::ToSpan;
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use kickabout_core::records::MatchRecord;
use kickabout_netcode::Flags;
use serde_json::{Value, json};

use super::count;
use super::queries::{at, filter};
use crate::sql::sql;
use crate::testing::{Kind, erase, on_each_database, record, save, with_store};
use crate::{Store, dates};

const ZONE: &str = "America/Los_Angeles";
/// A Monday. Clocks go back on 1 November.
const FIRST: Date = date(2026, 10, 19);
const DAYS: i32 = 28;
const NOW: &str = "2026-12-01T00:00:00Z";
const SEATS: &str = "matches JOIN match_players seat ON seat.match_id = id";

/// It starts two weeks before the period and ends after it. Newcomers keep arriving.
fn history() -> impl Iterator<Item = MatchRecord> {
    let mut state = 7_u64;
    let mut below = move |bound: u64| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) % bound
    };
    (0..300).map(move |number| {
        let ended_at = at("2026-10-05T00:00:00Z") + number * 13_001_000;
        let mut built = record(&format!("m{number}")).ended_at(ended_at);
        let (seats, winner) = (2 + below(3), below(5));
        built = match seats {
            4 => built.teams(&[0, 1, 1, 0]),
            _ => built.game(kickabout_cards::GAME),
        };
        for seat in 0..seats {
            let who =
                if below(3) > 0 { seat } else { 4 + seat + 4 * below(2 + number as u64 / 20) };
            let side = if seats == 4 { [0, 1, 1, 0][seat as usize] } else { seat };
            built = built.player(&format!("p{who}"), &format!("Name {who}"), 0, side == winner % 4);
            for flags in [Flags::DEFAULT, Flags::BASELINE].into_iter().take(below(3) as usize) {
                built = built.report(
                    flags,
                    60.0 * (1 + below(3)) as f64,
                    below(200) as f64,
                    below(3) as f64,
                );
            }
        }
        if number % 10 == 0 && seats == 2 { built.bot(0, false) } else { built }.build()
    })
}

fn asked(mut params: Value) -> crate::Filter {
    params["from"] = FIRST.to_string().into();
    params["to"] = day(DAYS - 1).to_string().into();
    params["tz"] = ZONE.into();
    filter(params)
}

fn day(number: i32) -> Date {
    FIRST.checked_add(number.days()).unwrap()
}

fn start_of(number: i32) -> i64 {
    dates::start_of(day(number), &TimeZone::get(ZONE).unwrap()).unwrap()
}

fn during(days: std::ops::Range<i32>) -> String {
    format!("matches.ended_at BETWEEN {} AND {}", start_of(days.start), start_of(days.end) - 1)
}

/// Of `field`, over the items that have `value` under `key`.
fn total(items: &Value, (key, value): (&str, String), field: &str) -> u64 {
    let chosen = items.as_array().unwrap().iter().filter(|item| item[key] == value);
    chosen.map(|item| item[field].as_u64().unwrap()).sum()
}

async fn with_history(kind: Kind, body: impl AsyncFn(&Store)) {
    with_store(kind, async |store| {
        save(&store, history()).await;
        body(&store).await;
    })
    .await;
}

async fn activity_has_each_local_day_and_names_its_period(kind: Kind) {
    with_history(kind, async |store| {
        let found = json!(store.activity(&asked(json!({})), at(NOW)).await.unwrap());
        for number in 0..DAYS {
            let played =
                count(store, &format!("matches WHERE {}", during(number..number + 1))).await;
            assert_eq!(total(&found["days"], ("date", day(number).to_string()), "matches"), played);
        }
        for (params, from, to) in [
            (json!({}), json!("2026-11-02"), "2026-12-01"),
            (json!({"to": "2026-10-30"}), json!("2026-10-01"), "2026-10-30"),
            (json!({"from": "2027-01-01"}), json!("2027-01-01"), "2027-01-01"),
            (
                json!({"from": "1970-01-01", "to": "9000-01-01", "tz": ZONE}),
                json!(null),
                "9000-01-01",
            ),
        ] {
            let found = json!(store.activity(&filter(params), at(NOW)).await.unwrap());
            assert_eq!(found["period"], json!({"from": from, "to": to}));
        }
    })
    .await;
}

async fn an_edge_counts_the_wins_of_each_seat_and_team(kind: Kind) {
    with_history(kind, async |store| {
        let found = json!(store.edges(&asked(json!({"bots": "false"})), at(NOW)).await.unwrap());
        let lineups = found["lineups"].as_array().unwrap();
        assert_eq!(lineups.len(), 3);
        // Seats 0 and 1 stand for their teams.
        for (lineup, (seats, sides)) in lineups.iter().zip([(2, 2), (3, 3), (4, 2)]) {
            let mut wins = Vec::new();
            for seat in 0..sides {
                let rows = format!(
                    "{SEATS} WHERE {} AND NOT has_bots AND won AND seat.seat = {seat}
                     AND (SELECT COUNT(*) FROM match_players WHERE match_id = id) = {seats}",
                    during(0..DAYS)
                );
                wins.push(count(store, &rows).await);
            }
            let told =
                lineup["sides"].as_array().unwrap().iter().map(|it| it["won"].as_u64().unwrap());
            assert_eq!(told.collect::<Vec<_>>(), wins);
            assert_eq!(lineup["matches"], wins.iter().sum::<u64>());
            assert_eq!(lineup["teams"], seats == 4);
        }
    })
    .await;
}

async fn an_edge_has_wilsons_interval_and_leaves_out_shared_wins(kind: Kind) {
    with_store(kind, async |store| {
        let duel = |number| {
            let started = record(&format!("m{number}")).ended_at(at(NOW));
            started
                .player("a", "Ada", 0, number != 0)
                .player("b", "Bo", 0, number % 10 == 0)
                .build()
        };
        save(&store, (0..=10).map(duel)).await;
        let found = json!(store.edges(&filter(json!({})), at(NOW)).await.unwrap());
        let first = &found["lineups"][0]["sides"][0];
        let ends = ["low", "high"].map(|end| format!("{:.3}", first[end].as_f64().unwrap()));
        // 9 of 10.
        assert_eq!(ends, ["0.596", "0.982"]);
    })
    .await;
}

async fn poor_minutes_are_summed_by_player_day_and_hour(kind: Kind) {
    with_history(kind, async |store| {
        let sum = async |what: &str, condition: &str| {
            let query = format!(
                "SELECT COALESCE({what}, 0.0) AS sum FROM {SEATS} JOIN match_netcode report
                 ON report.match_id = id AND report.seat = seat.seat WHERE {} AND {condition}",
                during(0..DAYS)
            );
            store.fetch(sql(query)).await.unwrap()[0].get::<f64>("sum").unwrap()
        };
        let minutes = async |condition: String| {
            let poor = format!("{condition} AND (rtt_ms >= 150 OR loss_pct >= 2)");
            let what = "SUM(seconds) / 60";
            json!({"all": sum(what, &condition).await, "poor": sum(what, &poor).await})
        };
        let found = json!(store.connections(&asked(json!({})), at(NOW)).await.unwrap());
        let players = found["players"].as_array().unwrap();
        assert_eq!(players.len(), 20);
        assert!(players.is_sorted_by_key(|it| -it["minutes"]["poor"].as_f64().unwrap()));
        for player in players {
            let theirs = format!("player_id = '{}'", player["id"].as_str().unwrap());
            assert_eq!(
                player["means"]["rtt_ms"],
                sum("SUM(rtt_ms * seconds) / SUM(seconds)", &theirs).await
            );
            assert_eq!(player["minutes"], minutes(theirs).await);
        }

        let own =
            json!(store.connections(&asked(json!({"player": "NAME 1"})), at(NOW)).await.unwrap());
        assert_eq!(own["players"].as_array().unwrap().len(), 1);
        for number in 0..DAYS {
            let expected =
                minutes(format!("player_id = 'p1' AND {}", during(number..number + 1))).await;
            let none = json!({"all": 0.0, "poor": 0.0});
            assert_eq!(own["days"].get(day(number).to_string()).unwrap_or(&none), &expected);
        }
        let behind = format!(
            "CASE WHEN matches.ended_at < {} THEN 7 ELSE 8 END",
            at("2026-11-01T09:00:00Z")
        );
        for hour in 0..24 {
            let in_hour = format!("(matches.ended_at / 3600000 - {behind}) % 24 = {hour}");
            assert_eq!(found["hours"][hour], minutes(in_hour).await);
        }
    })
    .await;
}

async fn each_week_has_its_new_staying_and_returning_people(kind: Kind) {
    with_history(kind, async |store| {
        let who = |days| {
            format!("SELECT DISTINCT player_id FROM {SEATS} WHERE NOT bot AND {}", during(days))
        };
        let size = async |people: String| count(store, &format!("({people}) people")).await;
        let mut weeks = Vec::new();
        for monday in (0..DAYS).step_by(7) {
            let (now, last, ever) =
                (who(monday..monday + 7), who(monday - 7..monday), who(-99..monday));
            weeks.push(json!({
                "monday": day(monday).to_string(),
                "new": size(format!("{now} EXCEPT {ever}")).await,
                "stayed": size(format!("{now} INTERSECT {last}")).await,
                "returned": size(format!("{now} INTERSECT {ever} EXCEPT {last}")).await,
            }));
        }
        assert!(["new", "stayed", "returned"].iter().all(|kind| weeks[2][kind] != 0));
        let midweek = filter(json!({"from": "2026-10-22", "to": "2026-11-15", "tz": ZONE}));
        let period = json!({"from": "2026-10-19", "to": "2026-11-15"});
        let found = json!(store.returning(&midweek, at(NOW)).await.unwrap());
        assert_eq!(found, json!({"period": period, "weeks": weeks}));
    })
    .await;
}

async fn head_to_head_is_by_day_and_keeps_teammates_and_erased_matches_apart(kind: Kind) {
    with_history(kind, async |store| {
        let called = async |id| store.players_called(id).await.unwrap().pop().unwrap();
        let met = async |filter| {
            let pair = [called("p1").await, called("p2").await];
            json!(store.head_to_head(&filter, pair, at(NOW)).await.unwrap())["days"].take()
        };
        let found = met(asked(json!({}))).await;
        let both = format!(
            "{SEATS} JOIN match_players other ON other.match_id = id
             WHERE seat.player_id = 'p1' AND other.player_id = 'p2'"
        );
        // In the game with teams, these two always share one.
        for (field, game, condition) in [
            ("played", "cards", "TRUE"),
            ("won", "cards", "seat.won"),
            ("lost", "cards", "other.won"),
            ("together", "volleyball", "TRUE"),
        ] {
            let rows =
                |days| format!("{both} AND game = '{game}' AND {condition} AND {}", during(days));
            for number in 0..DAYS {
                let told = total(&found, ("date", day(number).to_string()), field);
                assert_eq!(told, count(store, &rows(number..number + 1)).await, "{field}");
            }
            let in_all = count(store, &rows(0..DAYS)).await;
            assert!(in_all > 0 && total(&found, ("game", game.into()), field) == in_all);
        }

        erase(store, "p1").await;
        let again = record("again").ended_at(at("2100-01-01T00:00:00Z"));
        save(store, [again.player("p1", "New", 0, true).player("p2", "Name 2", 0, false).build()])
            .await;
        assert_eq!(met(filter(json!({}))).await.as_array().unwrap().len(), 1);
    })
    .await;
}

on_each_database!(
    activity_has_each_local_day_and_names_its_period,
    an_edge_counts_the_wins_of_each_seat_and_team,
    an_edge_has_wilsons_interval_and_leaves_out_shared_wins,
    poor_minutes_are_summed_by_player_day_and_hour,
    each_week_has_its_new_staying_and_returning_people,
    head_to_head_is_by_day_and_keeps_teammates_and_erased_matches_apart,
);
