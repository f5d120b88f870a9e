//! Clubs, their ratings and the leaderboard's sums, through linking, erasing and retention.

use std::collections::BTreeMap;

use kickabout_core::Person;
use kickabout_core::club::Club;
use kickabout_core::identity::ERASED_NAME;
use kickabout_core::records::{
    ClubChange, ClubMatch, ClubRecord, MatchRecord, RoomChange, SavedState, Write,
};
use kickabout_game::Reason;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::testing::{Kind, erase, on_each_database, record, save, with_store, write};
use crate::writer::Fenced;
use crate::{Filter, RatedPlayer, Season, Sleeper, Store};

const CODE: &str = "ACDEFH";

fn person(id: &str) -> Person {
    Person::new(id.into(), id.to_uppercase())
}

/// The first member owns it.
fn club(id: &str, season: u32, members: &[&str]) -> Write {
    let club = Club {
        id: id.into(),
        title: "Thursdays".into(),
        season,
        made_at: 0,
        owners: vec![members[0].into()],
        members: members.iter().copied().map(person).collect(),
        webhook: None,
    };
    let state = json!({
        "game": "volleyball", "options": {}, "netcode": kickabout_netcode::Flags::DEFAULT, "members": [],
        "queue": [], "host": "", "locked": false, "last_chat_id": 0, "suspended": false, "club": club,
    });
    let record = ClubRecord { club, barred: Vec::new(), state: state.to_string(), used_at: 100 };
    Write::Room(CODE.parse().unwrap(), RoomChange::Club(ClubChange::Saved(Box::new(record))))
}

/// `sides` are as in "ab:2 cd:1": each team's players, and its score. It ends at `place`.
fn played(place: i64, season: u32, sides: &str) -> MatchRecord {
    let sides = sides.split(' ').map(|side| side.split_once(':').unwrap());
    let sides: Vec<(_, u32)> = sides.map(|(team, score)| (team, score.parse().unwrap())).collect();
    let (mut builder, mut teams) = (record(&format!("m{place}")).ended_at(place), Vec::new());
    for (team, &(players, score)) in (0..).zip(&sides) {
        let won = sides.iter().filter(|other| other.1 >= score).count() == 1;
        for id in players.chars().map(String::from) {
            builder = builder.player(&id, &id.to_uppercase(), score, won);
            teams.push(team);
        }
    }
    let mut record = builder.build();
    record.setup.teams = if teams.len() > sides.len() { teams } else { Vec::new() };
    record.club = Some(ClubMatch { club: "c".into(), season, place });
    record
}

fn season(number: u32) -> Season<'static> {
    Season { club: "c", number, game: "volleyball" }
}

async fn standings(store: &Store, number: u32) -> Vec<RatedPlayer> {
    store.standings(&season(number)).await.unwrap()
}

/// Also checks that the sums agree with a scan.
async fn leaderboard(store: &Store) -> Value {
    let mut last = Value::Null;
    for (game, bots) in [(Some("cards".into()), None), (None, Some(false)), (None, None)] {
        let summed = Filter { game, bots, ..Filter::default() };
        let scanned = Filter { ended: -1_000_000..i64::MAX, ..summed.clone() };
        assert!(summed.is_summed() && !scanned.is_summed());
        last = json!(store.leaderboard(&summed, 50).await.unwrap());
        assert_eq!(last, json!(store.leaderboard(&scanned, 50).await.unwrap()));
    }
    last
}

async fn assert_a_rebuild_changes_nothing(store: &Store) {
    let figures = async || {
        let history = store.rating_history(&season(1), "a").await.unwrap();
        (standings(store, 1).await, standings(store, 2).await, history, leaderboard(store).await)
    };
    let before = figures().await;
    store.rebuild().await.unwrap();
    assert_eq!(figures().await, before);
}

async fn ratings_agree_with_openskill_and_with_a_rebuild(kind: Kind) {
    #[derive(Deserialize)]
    struct Reference {
        matches: Vec<String>,
        ratings: BTreeMap<String, (f64, f64)>,
    }
    let Reference { matches, ratings } =
        serde_json::from_str(include_str!("rated_by_openskill.json")).unwrap();
    with_store(kind, async |store| {
        write(&store, None, [club("c", 1, &["a"])]).await;
        let records = || (0..).zip(&matches).map(|(place, sides)| played(place, 1, sides));
        for batch in 0..matches.len().div_ceil(23) {
            // Each batch repeats one result, as after a commit whose answer was lost.
            save(&store, records().skip(batch * 23).take(24)).await;
        }
        let found = standings(&store, 1).await;
        assert_eq!(found.len(), ratings.len());
        assert!(found.is_sorted_by(|a, b| a.rating >= b.rating));
        for RatedPlayer { player, mu, sigma, .. } in &found {
            let expected = ratings[player];
            assert!(
                (mu - expected.0).abs() + (sigma - expected.1).abs() < 1e-9,
                "{mu} {sigma} {expected:?}"
            );
        }
        assert_a_rebuild_changes_nothing(&store).await;
    })
    .await;
}

async fn only_matches_between_people_that_were_played_out_are_rated(kind: Kind) {
    with_store(kind, async |store| {
        write(&store, None, [club("c", 1, &["a"])]).await;
        let mut others = [4, 5, 6, 7].map(|place| played(place, 1, "b:1 a:0"));
        others[0].has_bots = true;
        (others[1].result.reason, others[1].result.winners) = (Reason::Abandoned, vec![]);
        others[2].result.winners.clear();
        others[3].club = None;
        save(&store, [played(1, 1, "a:1 b:0"), played(2, 1, "a:1 b:1"), played(3, 1, "a:1 c:0")])
            .await;
        save(&store, others).await;
        let first = standings(&store, 1).await.remove(0);
        assert_eq!(
            (&*first.name, first.played, &*first.form, first.provisional),
            ("A", 3, "wdw", true)
        );
        let history = store.rating_history(&season(1), "a").await.unwrap();
        let against_b = &history.opponents[0];
        assert_eq!(
            (history.steps.len(), against_b.won, against_b.drawn, against_b.lost),
            (3, 1, 1, 0)
        );
        let changes = store.rating_changes("c", "m3").await.unwrap();
        assert_eq!((&*changes[0].0, changes[0].1, changes[0].2 > 0.0), ("a", first.rating, true));
        assert_a_rebuild_changes_nothing(&store).await;
    })
    .await;
}

async fn linking_joins_matches_clubs_and_bans_and_unrates_matches_between_the_two(kind: Kind) {
    with_store(kind, async |store| {
        write(&store, None, [club("c", 1, &["x", "b"])]).await;
        save(&store, [played(1, 1, "a:1 b:0"), played(2, 1, "x:1 a:0"), played(3, 1, "x:1 b:0")])
            .await;
        store.ban("x", "X", "rude").await.unwrap();
        store.add_link_code("old", &person("a"), (0, 10)).await.unwrap();
        store.add_link_code("code", &person("a"), (0, 20)).await.unwrap();
        assert_eq!(store.link("old", Some("x"), 10).await.unwrap(), None);
        assert_eq!(store.link("code", Some("x"), 10).await.unwrap(), Some(person("a")));
        assert_eq!(store.link("code", None, 10).await.unwrap(), None);

        let rows: Vec<_> =
            standings(&store, 1).await.into_iter().map(|it| (it.player, it.form)).collect();
        assert_eq!(rows, [("a".into(), "ww".into()), ("b".into(), "ll".into())]);
        assert_eq!(
            leaderboard(&store).await[0],
            json!({"id": "a", "name": "X", "played": 3, "won": 3})
        );
        assert_eq!(json!(store.club_members("c").await.unwrap())[0]["role"], "owner");
        assert_eq!(store.ids_of("a").await.unwrap(), ["a", "x"]);
        assert_eq!(store.clubs_of("a").await.unwrap().len(), 1);
        assert_eq!(store.clubs_of("x").await.unwrap().len(), 0);
        assert!(store.bans().await.unwrap().iter().any(|ban| ban.player == "a"));
        assert_a_rebuild_changes_nothing(&store).await;
        store.prune(0, 10).await.unwrap();
        store.delete_club(CODE.parse().unwrap()).await.unwrap();
        assert_eq!(store.prune(3, 10).await.unwrap(), 2);
        assert_eq!(leaderboard(&store).await[0]["played"], 1);
    })
    .await;
}

async fn retention_spares_the_current_season_and_leaves_past_standings(kind: Kind) {
    with_store(kind, async |store| {
        write(&store, None, [club("c", 2, &["a"])]).await;
        save(&store, [played(1, 1, "a:1 b:0"), played(9, 1, "a:1 b:0"), played(2, 2, "b:1 a:0")])
            .await;
        let before = standings(&store, 1).await;
        assert_eq!(store.prune(5, 10).await.unwrap(), 1);
        assert_eq!(leaderboard(&store).await[0]["played"], 2);
        assert_eq!(store.rebuild().await.unwrap(), (1, 1));
        assert_eq!(standings(&store, 1).await, before);
        assert_eq!(standings(&store, 2).await[0].player, "b");
    })
    .await;
}

async fn an_erased_member_is_nameless_in_the_club_and_its_standings(kind: Kind) {
    with_store(kind, async |store| {
        write(&store, None, [club("c", 1, &["a", "b"])]).await;
        save(&store, [played(1, 1, "a:1 b:0")]).await;
        erase(&store, "a").await;
        let Sleeper::Asleep(room) = store.sleeping_club(CODE.parse().unwrap(), None).await.unwrap()
        else {
            panic!("it is not asleep")
        };
        assert!(room.state.contains("\"B\"") && !room.state.contains("\"A\""));
        assert_eq!(json!(store.club_members("c").await.unwrap())[0]["name"], ERASED_NAME);
        save(&store, [played(i64::MAX / 2_000_000, 1, "a:1 b:0")]).await;
        assert_eq!(standings(&store, 1).await[0].name, ERASED_NAME);
        assert_eq!(leaderboard(&store).await.as_array().unwrap().len(), 3);
        assert_a_rebuild_changes_nothing(&store).await;
    })
    .await;
}

async fn a_new_room_cannot_take_a_sleeping_clubs_code_and_an_unused_club_expires(kind: Kind) {
    with_store(kind, async |store| {
        let code = CODE.parse().unwrap();
        let state =
            || RoomChange::State(SavedState { json: "{}".into(), needs: Default::default() });
        write(&store, None, [club("c", 1, &["a"])]).await;
        let outcome =
            write(&store, None, [Write::Room(code, state()), club("other", 7, &["z"])]).await;
        assert_eq!(outcome, Fenced::Written([code].into()));
        assert_eq!(store.membership(CODE, Some("a")).await.unwrap().unwrap().season, 1);
        assert!(store.membership(CODE, Some("z")).await.unwrap().is_none());

        assert_eq!(store.expire_clubs(101, 10).await.unwrap(), 0, "its code is in use");
        store.set_room_aside(CODE, None).await.unwrap();
        assert_eq!(store.expire_clubs(100, 10).await.unwrap(), 0);
        assert_eq!(store.expire_clubs(101, 10).await.unwrap(), 1);
    })
    .await;
}

on_each_database!(
    ratings_agree_with_openskill_and_with_a_rebuild,
    only_matches_between_people_that_were_played_out_are_rated,
    linking_joins_matches_clubs_and_bans_and_unrates_matches_between_the_two,
    retention_spares_the_current_season_and_leaves_past_standings,
    an_erased_member_is_nameless_in_the_club_and_its_standings,
    a_new_room_cannot_take_a_sleeping_clubs_code_and_an_unused_club_expires,
);

async fn a_post_is_claimed_once_and_does_not_wait_for_ever(kind: Kind) {
    with_store(kind, async |mut store| {
        store.posts_results = true;
        save(&store, [played(1, 1, "a:1 b:0"), played(2, 1, "a:1 b:0")]).await;
        let claim = async |now_ms| store.claim_posts("", (now_ms, now_ms + 10), 1).await.unwrap();
        let first = claim(5).await.remove(0);
        store.put_post_off(&first, 5, 3_600_000).await.unwrap();
        assert_eq!((&*first.subject, claim(60_004).await.len()), ("m1", 0));
        assert_eq!((&*claim(60_005).await[0].subject, claim(60_006).await.len()), ("m2", 0));
        assert_eq!(claim(60_015).await[0].tries, 2, "its pod has died");
        assert_eq!(store.drop_stale_posts(3 * 86_400_000 + 2).await.unwrap(), 1);
    })
    .await;
}

on_each_database!(a_post_is_claimed_once_and_does_not_wait_for_ever);
