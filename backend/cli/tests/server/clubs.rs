//! Clubs, linked devices and the cookie, through the real binary.

use futures_util::{SinkExt, StreamExt};
use kickabout_client::{Client, Error};
use kickabout_protocol::{ErrorCode, Frame, MatchOver, ServerMessage, decode, encode};
use reqwest::{Method, Response, StatusCode};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::harness::{
    ADMIN_TOKEN, Kind, Server, fresh_postgres_url, json_of, next_result, on_each_database, refused,
};
use crate::pods::{join, start_pods};

pub async fn say(client: &mut Client, mut message: Value) -> Result<(), Error> {
    message["ref"] = 1.into();
    client.send_frame(encode(&message), kickabout_client::TransportKind::WebSocket).await?;
    client.wait_for(|answer| (answer == ServerMessage::Ok).then_some(())).await
}

async fn call(server: &Server, method: Method, path: &str, token: &str, body: Value) -> Response {
    let request = server.request(method, &format!("/api/{path}")).json(&body);
    let request = if token.is_empty() { request } else { request.bearer_auth(token) };
    request.send().await.unwrap()
}

async fn get(server: &Server, path: &str, token: &str) -> Value {
    server.until_metric("kickabout_backlog_size{kind=\"rooms\"}", |it| it == 0.0).await;
    json_of(server.get(&format!("/api/{path}")).bearer_auth(token)).await
}

pub struct Pair {
    pub room: String,
    pub owner: Client,
    pub member: Client,
}

impl Pair {
    pub async fn in_club(server: &Server, names: [&str; 2]) -> Pair {
        let (mut owner, mut member) =
            (server.client(names[0]).await, server.client(names[1]).await);
        let room = owner.create_room("football").await.unwrap().room;
        say(&mut owner, json!({"type": "MAKE_CLUB", "title": "Thursdays"})).await.unwrap();
        join(&mut member, &room).await;
        Pair { room, owner, member }
    }

    /// The owner wins.
    pub async fn play(&mut self) -> MatchOver {
        say(&mut self.owner, json!({"type": "START"})).await.unwrap();
        say(&mut self.member, json!({"type": "RESIGN"})).await.unwrap();
        next_result(&mut self.owner).await
    }

    async fn leave(&mut self) {
        for client in [&mut self.owner, &mut self.member] {
            say(client, json!({"type": "LEAVE_ROOM"})).await.unwrap();
        }
    }
}

async fn a_club_outlasts_its_room_and_a_restart_and_is_found_from_a_linked_device(kind: Kind) {
    let database = kind.fresh_url().await;
    let flags: Vec<_> = database.iter().flat_map(|url| ["--database-url", url]).collect();
    let server = Server::start(&flags).await;
    let mut pair = Pair::in_club(&server, ["Ada", "Bo"]).await;
    let result = pair.play().await;
    pair.leave().await;
    let (room, ada) = (pair.room.clone(), pair.owner.identity.clone());
    let code = call(&server, Method::POST, "me/link", &ada.token, json!({"name": "Ada"})).await;
    let code = code.json::<Value>().await.unwrap()["code"].as_str().unwrap().to_lowercase();
    assert_eq!(get(&server, "admin/rooms", ADMIN_TOKEN).await["rooms"], json!([]));
    let server = server.crash(&flags).await;
    assert_eq!(get(&server, "admin/rooms", ADMIN_TOKEN).await["rooms"], json!([]));

    let standings = format!("rooms/{room}/standings?game=football");
    let stranger = server.client("Phone").await.identity.clone();
    for token in ["", &stranger.token] {
        let refused = call(&server, Method::GET, &standings, token, Value::Null).await;
        assert_eq!(refused.status(), StatusCode::FORBIDDEN);
    }
    let typed = json!({"code": format!(" {}-{} ", &code[..4], &code[4..])});
    let preview = call(&server, Method::POST, "link/preview", "", typed.clone()).await;
    assert_eq!(
        preview.json::<Value>().await.unwrap(),
        json!({"player": ada.player, "name": "Ada"})
    );
    let linked = call(&server, Method::POST, "link", &stranger.token, typed.clone()).await;
    let token = linked.json::<Value>().await.unwrap()["token"].as_str().unwrap().to_owned();
    let again = call(&server, Method::POST, "link", "", typed).await;
    assert_eq!(again.status(), StatusCode::NOT_FOUND);

    let clubs = get(&server, "me/clubs", &token).await;
    assert_eq!(clubs, json!({"clubs": [{"room": room, "title": "Thursdays"}]}));
    let first = get(&server, &standings, &token).await["players"][0].take();
    assert_eq!((&first["player"], &first["won"]), (&json!(ada.player), &json!(1)));
    let changes = get(&server, &format!("rooms/{room}/changes/{}", result.id), &token).await;
    assert_eq!(changes["changes"][0]["rating"], first["rating"]);
    let board =
        get(&server, &format!("admin/leaderboard?room={room}&game=football"), ADMIN_TOKEN).await;
    assert_eq!(board["players"][0]["rating"], first["rating"]);
    let none = get(&server, "admin/leaderboard?to=2020-01-01", ADMIN_TOKEN).await;
    assert_eq!(none["players"], json!([]));

    let mut phone = server.returning("Back", &token).await;
    let state = phone.join_room(&room, false).await.unwrap();
    assert_eq!((state.host, state.club.unwrap().owners), (ada.player.clone(), vec![ada.player]));
    phone.open_channel(&room).await.unwrap();

    assert_eq!(get(&server, "admin/clubs", ADMIN_TOKEN).await["clubs"][0]["members"], 2);
    let path = format!("admin/clubs/{room}");
    for status in [StatusCode::NO_CONTENT, StatusCode::NOT_FOUND] {
        assert_eq!(
            call(&server, Method::DELETE, &path, ADMIN_TOKEN, Value::Null).await.status(),
            status
        );
    }
    assert_eq!(get(&server, "me/clubs", &token).await["clubs"], json!([]));
}

on_each_database!(a_club_outlasts_its_room_and_a_restart_and_is_found_from_a_linked_device);

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_club_wakes_on_one_pod_however_its_members_come() {
    let [a, b] = start_pods(&fresh_postgres_url().await, &[]).await;
    let mut pair = Pair::in_club(&a, ["Ada", "Bo"]).await;
    for evening in 1..=3 {
        pair.play().await;
        pair.leave().await;
        pair.owner = b.returning("Back", &pair.owner.identity.token).await;
        pair.member = a.returning("Back", &pair.member.identity.token).await;
        let sizes =
            tokio::join!(join(&mut pair.owner, &pair.room), join(&mut pair.member, &pair.room));
        assert_eq!(sizes.0 + sizes.1, 3);
        let path = format!("rooms/{}/standings?game=football", pair.room);
        assert_eq!(get(&b, &path, &pair.owner.identity.token).await["players"][0]["won"], evening);
    }
}

#[tokio::test]
async fn wrong_link_codes_are_limited() {
    let server = Server::start(&["--limit", "wrong-codes-per-minute=1"]).await;
    let mut statuses = Vec::new();
    for path in ["link", "link/preview", "link"] {
        statuses.push(
            call(&server, Method::POST, path, "", json!({"code": "AAAAAAAA"})).await.status(),
        );
    }
    assert_eq!(statuses, [404, 404, 429]);
}

#[tokio::test]
async fn the_cookie_keeps_the_player_and_is_of_no_use_to_another_site() {
    let server = Server::start(&[]).await;
    let ada = server.client("Ada").await.identity.clone();
    let set = call(&server, Method::POST, "me/cookie", &ada.token, Value::Null).await;
    let line = set.headers()["set-cookie"].to_str().unwrap();
    assert!(line.contains("HttpOnly") && line.contains("SameSite=Strict"), "{line}");
    let cookie = format!("other=1; {}", line.split(';').next().unwrap());

    let greeted_as = async |origin: &str, hello: Value| {
        let mut request = server.websocket_url().into_client_request().unwrap();
        request.headers_mut().insert("cookie", cookie.parse().unwrap());
        request.headers_mut().insert("origin", origin.parse().unwrap());
        let (mut socket, _) = tokio_tungstenite::connect_async(request).await.ok()?;
        socket.send(Message::binary(encode(&hello))).await.unwrap();
        match decode(&socket.next().await.unwrap().unwrap().into_data()).unwrap() {
            Frame::Message(ServerMessage::Welcome { player, .. }) => Some(player == ada.player),
            _ => panic!("no WELCOME"),
        }
    };
    assert_eq!(greeted_as(&server.url, json!({"type": "HELLO"})).await, Some(true));
    assert_eq!(greeted_as(&server.url, json!({"type": "HELLO", "guest": true})).await, Some(false));
    assert_eq!(greeted_as("https://evil.example", json!({"type": "HELLO"})).await, None);
    for (path, status) in [("me/link", 401), ("me/cookie", 401)] {
        let request = server.post(&format!("/api/{path}")).header("cookie", &cookie);
        assert_eq!(request.send().await.unwrap().status(), status);
    }
    let in_a_plain_room = say(&mut server.host().await.0, json!({"type": "NEW_SEASON"})).await;
    assert_eq!(refused(in_a_plain_room), ErrorCode::NotOwner);
}
