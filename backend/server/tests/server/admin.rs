//! The admin API.

use kickabout_protocol::ErrorCode;

use crate::harness::{ADMIN_TOKEN, Server, http, refusal};

fn list_matches(server: &Server) -> reqwest::RequestBuilder {
    http().get(format!("{}/api/admin/matches", server.url))
}

#[tokio::test]
async fn the_admin_api_needs_the_token() {
    let server = Server::start(&[]).await;
    let list = || list_matches(&server);
    for request in [list(), list().bearer_auth(""), list().bearer_auth(&ADMIN_TOKEN[1..])] {
        let response = request.send().await.unwrap();
        assert_eq!(response.status(), 401);
        assert_eq!(refusal(response).await, ErrorCode::Unauthorized);
    }
    assert_eq!(list().bearer_auth(ADMIN_TOKEN).send().await.unwrap().status(), 200);
}

#[cfg(unix)]
#[tokio::test]
async fn a_finished_match_is_listed_after_a_restart() {
    use kickabout_protocol::{ClientMessage, ServerMessage};
    use serde_json::{Value, json};

    let server = Server::start(&[]).await;
    let (mut host, room) = server.host().await;
    let mut guest = server.client("Bo").await;
    guest.join_room(&room, false).await.unwrap();
    crate::harness::play_to(&mut host, 1).await;
    host.send(&ClientMessage::Start).await.unwrap();
    let result = |message| match message {
        ServerMessage::MatchOver(over) => Some(over),
        _ => None,
    };
    let over = host.wait_for(result).await.unwrap();
    assert_eq!(over.scores.iter().sum::<u32>(), 1);

    let server = server.restart().await;
    let response = list_matches(&server).bearer_auth(ADMIN_TOKEN).send().await.unwrap();
    let page: Value = response.json().await.unwrap();
    let [listed] = &page["matches"].as_array().unwrap()[..] else { panic!("{page}") };
    let summary = ["id", "game", "room", "reason"].map(|field| listed[field].as_str().unwrap());
    assert_eq!(summary, [&over.id, "volleyball", &room, "finished"]);
    let player = |seat: u8, id: &str, name: &str| {
        let (score, won) = (over.scores[usize::from(seat)], over.winners == [seat]);
        json!({"id": id, "name": name, "seat": seat, "score": score, "won": won, "bot": false})
    };
    let players =
        [player(0, &host.identity.player, "Ada"), player(1, &guest.identity.player, "Bo")];
    assert_eq!(listed["players"], json!(players));
    assert_eq!(page["next"], Value::Null);
}
