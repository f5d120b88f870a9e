//! Two servers on one PostgreSQL.

mod failures;
mod friends;
#[cfg(unix)]
mod rollout;

use kickabout_client::{Error, TransportKind};
use kickabout_protocol::{ClientMessage, ErrorCode, ServerMessage};
use reqwest::Method;
use serde_json::{Value, json};
use sqlx::{Connection, PgConnection};

use self::friends::Friends;
pub use self::friends::join;
use crate::harness::{
    ADMIN_TOKEN, Server, Viewer, fresh_postgres_url, next_refusal, refusal, refused,
};

async fn start_pod(database: &str, flags: &[&str]) -> Server {
    Server::start(&[&["--database-url", database], flags].concat()).await
}

/// Once each knows of the other.
pub async fn start_pods(database: &str, flags: &[&str]) -> [Server; 2] {
    let pods =
        <[Server; 2]>::from(tokio::join!(start_pod(database, flags), start_pod(database, flags)));
    for pod in &pods {
        pod.until_metric("kickabout_pods", |count| count == 2.0).await;
    }
    pods
}

async fn act(pod: &Server, method: Method, route: &str, body: Value) {
    pod.admin(method, route).json(&body).send().await.unwrap().error_for_status().unwrap();
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn friends_on_different_pods_play_each_game() {
    let database = fresh_postgres_url().await;
    let [a, b] = start_pods(&database, &[]).await;
    for game in ["volleyball", "bomber"] {
        let Friends { room, players } = Friends::playing(game, [&a, &b]).await;
        let [_ada, bo] = players;
        let mut bo = Viewer::new(bo);
        bo.until_steady(TransportKind::WebSocket, 10).await;
        bo.client.open_channel(&room).await.unwrap();
        bo.until_steady(TransportKind::Udp, 30).await;
    }
    for game in ["cards", "football"] {
        let mut friends = Friends::playing(game, [&b, &a]).await;
        let (mut views, _) = friends.views(0).await;
        for turn in 1..=3 {
            views = friends.act(&views).await;
            assert_eq!(views.each_ref().map(|view| view.turn), [turn; 2]);
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_ticket_from_one_pod_opens_webtransport_to_the_pod_that_has_the_room() {
    let [a, b] = start_pods(&fresh_postgres_url().await, crate::harness::WEBTRANSPORT).await;
    let Friends { room, players: [_ada, mut bo] } = Friends::playing("volleyball", [&a, &b]).await;
    crate::harness::open_udp(&mut bo, &room).await;
    let mut bo = Viewer::new(bo);
    bo.until_steady(TransportKind::Udp, 30).await;
    a.until_metric("kickabout_webtransport_players", |count| count == 1.0).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn one_socket_goes_on_from_pod_to_pod() {
    let database = fresh_postgres_url().await;
    let [a, b] = start_pods(&database, &[]).await;
    let ((mut on_a, room_a), (_on_b, room_b)) = (a.host().await, b.host().await);
    let mut guest = b.client("Bo").await;
    assert_eq!(refused(guest.join_room("AAAAAA", false).await), ErrorCode::UnknownRoom);
    assert_eq!(join(&mut guest, &room_a).await, 2);
    on_a.wait_for_room(|room| room.members.len() == 2).await.unwrap();
    assert_eq!(join(&mut guest, &room_b).await, 2);
    on_a.wait_for_room(|room| room.members.len() == 1).await.unwrap();

    drop(guest);
    for pod in [&a, &b] {
        pod.until_metric("kickabout_connections", |count| count == 1.0).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_refusal_from_another_pod_leaves_a_member_where_they_were() {
    let database = fresh_postgres_url().await;
    let [a, b] = start_pods(&database, &[]).await;
    let ((mut ada, locked), (mut bo, own)) = (a.host().await, b.host().await);
    ada.send(&ClientMessage::SetLocked { locked: true }).await.unwrap();
    ada.wait_for_room(|room| room.locked).await.unwrap();
    assert_eq!(refused(bo.join_room(&locked, false).await), ErrorCode::RoomLocked);
    bo.send(&ClientMessage::AddBot { level: None }).await.unwrap();
    assert_eq!(bo.wait_for_room(|room| room.members.len() == 2).await.unwrap().room, own);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn guessing_codes_finds_no_room_on_another_pod_and_keeps_no_member_out() {
    let database = fresh_postgres_url().await;
    let [a, b] = start_pods(&database, &["--limit", "wrong-codes-per-minute=1"]).await;
    let mut friends = Friends::in_lobby("volleyball", [&a, &b]).await;
    a.until_written().await;
    // Right codes cost nothing, in an invite's preview either.
    for _ in 0..3 {
        let page = b.get(&format!("/r/{}", friends.room)).send().await.unwrap();
        assert!(page.text().await.unwrap().contains("game of volleyball"));
    }
    let mut guesser = b.client("Eve").await;
    for expected in [ErrorCode::UnknownRoom, ErrorCode::UnknownRoom, ErrorCode::RateLimited] {
        assert_eq!(refused(guesser.join_room("AAAAAA", false).await), expected);
    }
    assert_eq!(refused(guesser.join_room(&friends.room, false).await), ErrorCode::RateLimited);
    assert_eq!(refused(guesser.open_channel(&friends.room).await), ErrorCode::RateLimited);

    friends.come_back([&b, &b]).await;
    friends.players[1].open_channel(&friends.room).await.unwrap();
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_full_pod_has_its_new_rooms_made_on_another() {
    let database = fresh_postgres_url().await;
    let [a, b] = start_pods(&database, &["--limit", "rooms=1"]).await;
    let _hosts = (a.host().await, a.host().await);
    b.until_metric(r#"kickabout_rooms{phase="lobby"}"#, |count| count == 1.0).await;
    assert_eq!(refused(a.client("Cy").await.create_room("cards").await), ErrorCode::ServerFull);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_admin_on_one_pod_sees_and_acts_on_all() {
    let database = fresh_postgres_url().await;
    let [a, b] = start_pods(&database, &[]).await;
    let Friends { room, players: [mut ada, mut bo] } = Friends::in_lobby("cards", [&a, &b]).await;
    let _other = b.host().await;
    let rooms = b.admin_json("rooms").await;
    assert_eq!(rooms["rooms"].as_array().unwrap().len(), 2);

    act(&b, Method::POST, "announcements", json!({"text": "hello"})).await;
    bo.send(&ClientMessage::Chat { text: "heard".into() }).await.unwrap();
    let mut announcements = 0;
    let until_chat = |message| {
        announcements += u32::from(matches!(message, ServerMessage::Announcement { .. }));
        matches!(message, ServerMessage::Chat(_)).then_some(())
    };
    bo.wait_for(until_chat).await.unwrap();
    assert_eq!(announcements, 1);

    act(&b, Method::PUT, &format!("bans/{}", bo.identity.player), json!({})).await;
    assert_eq!(next_refusal(&mut bo).await, ErrorCode::Banned);
    for pod in [&a, &b] {
        let again = pod.client("Bo").await.hello("Bo", Some(&bo.identity.token)).await;
        assert_eq!(refused(again), ErrorCode::Banned);
    }
    act(&b, Method::DELETE, &format!("rooms/{room}"), json!({})).await;
    assert_eq!(next_refusal(&mut ada).await, ErrorCode::RoomClosed);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_relay_cannot_be_used_from_outside() {
    let database = fresh_postgres_url().await;
    let pods = [start_pod(&database, &[]).await, Server::start(&[]).await];
    let routes = [
        (Method::GET, "ws"),
        (Method::POST, "wrtc"),
        (Method::POST, "wt"),
        (Method::GET, "rooms"),
        (Method::POST, "act"),
    ];
    for (pod, (method, path)) in pods.iter().flat_map(|pod| routes.iter().map(move |to| (pod, to)))
    {
        for secret in ["", "guess", ADMIN_TOKEN] {
            let request = pod.request(method.clone(), &format!("/.pod/{path}"));
            let response = request.header("kickabout-secret", secret).send().await.unwrap();
            assert_eq!(refusal(response).await, ErrorCode::NotFound, "{path}");
        }
    }
    let mut connection = PgConnection::connect(&database).await.unwrap();
    let select = sqlx::query_scalar("SELECT secret FROM pod_secret");
    let secret: String = select.fetch_one(&mut connection).await.unwrap();
    let rooms = || pods[0].get("/.pod/rooms").header("kickabout-secret", &secret);
    assert_eq!(rooms().send().await.unwrap().status(), 200);
    let proxied = rooms().header("x-forwarded-for", "203.0.113.7").send().await.unwrap();
    assert_eq!(refusal(proxied).await, ErrorCode::NotFound);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_client_that_the_rooms_pod_refuses_is_not_told_to_come_back() {
    let database = fresh_postgres_url().await;
    let strict = start_pod(&database, &["--limit", "messages-per-second=5"]).await;
    let front = start_pod(&database, &[]).await;
    let ((_ada, room), mut bo) = (strict.host().await, front.client("Bo").await);
    join(&mut bo, &room).await;
    for _ in 0..100 {
        let _ = bo.send(&ClientMessage::Ping { t: 1.into() }).await;
    }
    assert_eq!(next_refusal(&mut bo).await, ErrorCode::RateLimited);
    while let Err(Error::Refused(_)) = bo.wait_for(|_| None::<()>).await {}
    assert_eq!(bo.close_code(), Some(1008));
}
