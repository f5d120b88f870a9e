//! The admin API, and what players may read of history.

use kickabout_client::Client;
use kickabout_protocol::{ClientMessage, ErrorCode, Refusal, ServerMessage};
use serde_json::{Value, json};

use crate::harness::{
    ADMIN_TOKEN, Kind, Server, http, json_of, next_result, on_each_database, refusal,
};

async fn with_server(kind: Kind, body: impl AsyncFn(&Server)) {
    let flag = kind.fresh_url().await.map(|url| format!("--database-url={url}"));
    body(&Server::start(flag.as_deref().as_slice()).await).await;
}

/// The id of the match that the host starts.
async fn start(host: &mut Client) -> String {
    host.send(&ClientMessage::Start).await.unwrap();
    let id = |message| match message {
        ServerMessage::View(view) => Some(json!(view)["match"].as_str().unwrap().to_owned()),
        _ => None,
    };
    host.wait_for(id).await.unwrap()
}

/// Returns once the match is in history.
async fn resign(server: &Server, host: &mut Client) -> String {
    host.send(&ClientMessage::Resign).await.unwrap();
    let id = next_result(host).await.id;
    server.until_stored(&id).await;
    id
}

async fn lose(server: &Server, host: &mut Client) -> String {
    start(host).await;
    resign(server, host).await
}

/// The host of a football room, the guest, and the code.
async fn duel(server: &Server) -> (Client, Client, String) {
    let (mut host, mut guest) = (server.client("=1+1").await, server.client("Zoë").await);
    let room = host.create_room("football").await.unwrap().room;
    guest.join_room(&room, false).await.unwrap();
    (host, guest, room)
}

fn ids(page: &Value) -> Vec<&str> {
    page["matches"].as_array().unwrap().iter().map(|found| found["id"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn every_described_operation_needs_the_token() {
    let server = Server::start(&[]).await;
    let description = server.admin_json("openapi.json").await;
    let paths = description["paths"].as_object().unwrap();
    for known in ["matches", "matches.csv", "matches/{id}", "leaderboard", "openapi.json"] {
        assert!(paths.contains_key(&format!("/api/admin/{known}")), "{known}");
    }
    let player_token = server.client("Ada").await.identity.token.clone();
    let client = http();
    for (path, operations) in paths {
        let url = format!("{}{}", server.url, path.replace(['{', '}'], ""));
        for method in operations.as_object().unwrap().keys() {
            let request = || client.request(method.to_uppercase().parse().unwrap(), &url);
            let wrong =
                ["", &ADMIN_TOKEN[1..], &player_token].map(|token| request().bearer_auth(token));
            for request in wrong.into_iter().chain([request()]) {
                let response = request.send().await.unwrap();
                assert_eq!(response.status(), 401, "{method} {path}");
                assert_eq!(refusal(response).await, ErrorCode::Unauthorized);
            }
        }
    }
}

#[tokio::test]
async fn bad_input_gets_a_400_that_names_the_cause() {
    let server = Server::start(&[]).await;
    for (path, cause) in [
        ("matches?from=03/04/2026", "ambiguous"),
        ("matches.csv?to=2026-02-30", "exists"),
        ("matches?from=2026-12-26&to=2026-12-25", "later"),
        ("matches.jsonl?game=chess", "volleyball"),
        ("matches?reason=bored", "forfeit"),
        ("matches?bots=maybe", "bots"),
        ("activity?tz=Mars/Olympus", "tz"),
        ("matches?cursor=nonsense", "cursor"),
        ("matches?limit=0", "limit"),
        ("leaderboard?limit=many", "limit"),
        ("matches?player=a%00", "NUL"),
        ("players/%00", "NUL"),
        ("matches/%ff", "UTF-8"),
        ("netcode?flags=turbo", "clock_sync"),
        ("netcode?game=bomber", "room"),
        ("players.csv?tz=Mars/Olympus", "tz"),
        ("head-to-head?player=ada", "opponent"),
    ] {
        let response = server.admin_get(path).await;
        assert_eq!(response.status(), 400, "{path}");
        let Refusal { message, .. } = response.json().await.unwrap();
        assert!(message.contains(cause), "{path}: {message}");
    }
}

async fn pages_hold_still_while_new_matches_arrive(kind: Kind) {
    with_server(kind, async |server| {
        let (mut host, _guest, room) = duel(server).await;
        let (first, second) = (lose(server, &mut host).await, lose(server, &mut host).await);
        let search = format!("matches?player=ZO%C3%8B&room={room}&game=football&limit=1");
        let search = search + "&from=2020-01-01T00:00:00+01:00&reason=resigned&bots=false&to=";
        let page = server.admin_json(&format!("{search}&cursor=")).await;
        assert_eq!(ids(&page), [second]);
        let third = lose(server, &mut host).await;
        let rest =
            server.admin_json(&format!("{search}&cursor={}", page["next"].as_str().unwrap())).await;
        assert_eq!((ids(&rest), &rest["next"]), (vec![&*first], &Value::Null));
        assert_eq!(ids(&server.admin_json(&search).await), [third]);
        assert!(ids(&server.admin_json("matches?to=1+Jan+2020").await).is_empty());
    })
    .await;
}

async fn a_match_shows_in_exports_records_and_figures(kind: Kind) {
    with_server(kind, async |server| {
        let (mut host, guest, room) = duel(server).await;
        let id = lose(server, &mut host).await;
        let listed = server.admin_json("matches").await["matches"][0].take();
        assert_eq!(server.admin_json("matches.jsonl").await, listed);
        let table = server.admin_get("matches.csv?game=football").await;
        assert_eq!(table.headers()["content-type"], "text/csv; charset=utf-8");
        let table = String::from_utf8(table.bytes().await.unwrap().into()).unwrap();
        assert!(
            table.starts_with('\u{feff}') && table.contains(",'=1+1,") && table.contains(",Zoë,")
        );
        assert!(server.admin_json(&format!("matches/{id}")).await["rules_version"].is_u64());

        let (loser, winner) = (host.identity.player.clone(), &guest.identity.player);
        let record = server.admin_json(&format!("players/{loser}")).await;
        let opponent = json!({"id": winner, "name": "Zoë", "played": 1, "won": 0, "lost": 1});
        assert_eq!(record["opponents"], json!([opponent]));
        assert_eq!(server.admin_get("players/nobody").await.status(), 404);
        assert_eq!(server.admin_json("activity?tz=Asia/Kathmandu").await["days"][0]["matches"], 1);
        assert_eq!(server.admin_json("players?search=ZOE").await["players"][0]["id"], **winner);
        let met =
            server.admin_json(&format!("head-to-head?player=zo%C3%AB&opponent={loser}")).await;
        assert_eq!(met["days"][0]["won"], 1);
        for (opponent, status) in [("nobody", 404), (winner, 400)] {
            let path = format!("head-to-head?player=zo%C3%AB&opponent={opponent}");
            assert_eq!(server.admin_get(&path).await.status(), status);
        }
        let side = server.admin_json(&format!("netcode?room={room}")).await;
        assert_eq!(side["figures"]["rtt_ms"], json!({"mean": null, "margin": null, "samples": 0}));

        host.create_room("football").await.unwrap();
        host.send(&ClientMessage::AddBot { level: None }).await.unwrap();
        lose(server, &mut host).await;
        for (bots, played) in [("", 1), ("true", 2)] {
            let board = server.admin_json(&format!("leaderboard?game=football&bots={bots}")).await;
            let players = json!([
                {"id": winner, "name": "Zoë", "played": 1, "won": 1},
                {"id": loser, "name": "=1+1", "played": played, "won": 0},
            ]);
            assert_eq!(board, json!({"game": "football", "players": players}));
        }
    })
    .await;
}

async fn a_replay_is_public_once_its_match_is_over(kind: Kind) {
    with_server(kind, async |server| {
        let public = |path: &str| server.get(&format!("/api/{path}"));
        let (mut host, _guest, room) = duel(server).await;
        let path = format!("replays/{}", start(&mut host).await);
        assert_eq!(public(&path).send().await.unwrap().status(), 404);
        let id = resign(server, &mut host).await;
        let replay = json_of(public(&path)).await;
        assert_eq!(replay["match"]["id"], id);
        assert_eq!(replay["seed"].as_str().unwrap().len(), 64);
        assert!(!replay.to_string().contains(&room));

        let own = async |client: &Client| {
            json_of(public("me/matches").bearer_auth(&client.identity.token)).await
        };
        assert_eq!(ids(&own(&host).await), [id]);
        assert!(ids(&own(&server.client("=1+1").await).await).is_empty());
        let by_id = public("me/matches").bearer_auth(&host.identity.player).send().await.unwrap();
        assert_eq!(by_id.status(), 401);
    })
    .await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_finished_match_is_listed_after_a_restart() {
    let server = Server::start(&[]).await;
    let (mut host, room) = server.host().await;
    let mut guest = server.client("Bo").await;
    guest.join_room(&room, false).await.unwrap();
    crate::harness::play_to(&mut host, 1).await;
    host.send(&ClientMessage::Start).await.unwrap();
    let over = next_result(&mut host).await;
    assert_eq!(over.scores.iter().sum::<u32>(), 1);

    let server = server.restart().await;
    let page = server.admin_json("matches").await;
    let [listed] = &page["matches"].as_array().unwrap()[..] else { panic!("{page}") };
    let summary = ["id", "game", "room", "reason"].map(|field| listed[field].as_str().unwrap());
    assert_eq!(summary, [&over.id, "volleyball", &room, "finished"]);
    let player = |seat: u8, id: &str, name: &str| {
        let (score, won) = (over.scores[usize::from(seat)], over.winners == [seat]);
        json!({
            "id": id, "name": name, "seat": seat, "score": score, "won": won, "bot": false, "team": null,
            "program": false, "left_by": null, "earlier": [], "played_pct": 100, "stand_in_pct": 0,
        })
    };
    let players =
        [player(0, &host.identity.player, "Ada"), player(1, &guest.identity.player, "Bo")];
    assert_eq!(listed["players"], json!(players));
    assert_eq!(page["next"], Value::Null);
}

on_each_database!(
    pages_hold_still_while_new_matches_arrive,
    a_match_shows_in_exports_records_and_figures,
    a_replay_is_public_once_its_match_is_over
);
