//! An admin's acts on live rooms and players.

use kickabout_protocol::{ClientMessage, ErrorCode, ServerMessage};
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Kind, Server, answer, next_refusal, on_each_database};

async fn act(server: &Server, method: Method, route: &str, body: Value) -> u16 {
    answer(server.admin(method, route).json(&body)).await.0
}

async fn an_admin_announces_removes_erases_bans_and_closes_and_each_act_is_logged(kind: Kind) {
    let database = kind.fresh_url().await;
    let flag = database.map(|url| format!("--database-url={url}"));
    let flags: Vec<_> = flag.iter().map(String::as_str).collect();
    let mut server = Server::start(&flags).await;
    let (mut ada, room) = server.host().await;
    let (mut bo, mut cy) = (server.client("Bo").await, server.client("Cyril").await);
    for guest in [&mut bo, &mut cy] {
        guest.join_room(&room, false).await.unwrap();
    }
    cy.send(&ClientMessage::Chat { text: "my secret".into() }).await.unwrap();
    ada.wait_for(|message| matches!(message, ServerMessage::Chat(_)).then_some(())).await.unwrap();
    let (bo_id, cy_id) = (bo.identity.player.clone(), cy.identity.player.clone());
    assert_eq!(server.admin_json("rooms").await["rooms"][0]["members"][2]["name"], "Cyril");

    assert_eq!(
        act(&server, Method::POST, "announcements", json!({"text": "Back at 9"})).await,
        204
    );
    let announced = ServerMessage::Announcement { text: "Back at 9".into() };
    bo.wait_for(|message| (message == announced).then_some(())).await.unwrap();
    assert_eq!(act(&server, Method::POST, &format!("players/{cy_id}/erase"), json!({})).await, 204);
    assert_eq!(server.admin_json("rooms").await["rooms"][0]["members"][2]["name"], "Erased player");
    assert_eq!(
        act(&server, Method::DELETE, &format!("rooms/{room}/members/{cy_id}"), json!({})).await,
        204
    );
    assert_eq!(next_refusal(&mut cy).await, ErrorCode::Removed);
    assert_eq!(
        act(
            &server,
            Method::PUT,
            &format!("bans/{bo_id}"),
            json!({"name": "Bo", "reason": "spam"})
        )
        .await,
        204
    );
    assert_eq!(next_refusal(&mut bo).await, ErrorCode::Banned);
    for (method, path, status) in [
        (Method::PUT, "bans/Bo", 400),
        (Method::DELETE, "rooms/AAAAAA", 404),
        (Method::POST, "announcements", 400),
    ] {
        assert_eq!(act(&server, method, path, json!({})).await, status, "{path}");
    }

    assert!(server.terminate().await.success());
    let server = server.crash(&flags).await;
    let mut again = server.client("Di").await;
    assert!(again.hello("Bo", Some(&bo.identity.token)).await.is_err());
    again.join_room(&room, false).await.unwrap();
    again.send(&ClientMessage::Ping { t: 0.into() }).await.unwrap();
    let first = again.wait_for(|message| {
        matches!(message, ServerMessage::Chat(_) | ServerMessage::Pong { .. }).then_some(message)
    });
    assert!(
        matches!(first.await.unwrap(), ServerMessage::Pong { .. }),
        "the erased line came back"
    );
    assert_eq!(server.admin_json("bans").await["bans"][0]["reason"], "spam");
    assert_eq!(act(&server, Method::DELETE, &format!("bans/{bo_id}"), json!({})).await, 204);
    server.returning("Bo", &bo.identity.token).await;
    assert_eq!(act(&server, Method::DELETE, &format!("rooms/{room}"), json!({})).await, 204);
    assert_eq!(next_refusal(&mut again).await, ErrorCode::RoomClosed);

    assert_eq!(server.admin_json("rooms").await["rooms"], json!([]));
    let log = server.admin_json("log").await;
    let mut acts: Vec<_> =
        log["acts"].as_array().unwrap().iter().map(|act| act["act"].as_str().unwrap()).collect();
    acts.sort();
    assert_eq!(acts, ["announce", "ban", "close_room", "erase", "remove", "unban"]);
}

on_each_database!(an_admin_announces_removes_erases_bans_and_closes_and_each_act_is_logged);
