//! Players whom a proxy has signed in. The test is the proxy.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use crate::harness::{PATIENCE, Server, failed_start, fresh_postgres_url};
use crate::pods::start_pods;

pub const SIGN_IN: &[&str] = &[
    "KICKABOUT_TRUSTED_PROXY=127.0.0.1",
    "--user-header=Remote-User",
    "--name-header=Remote-Name",
    "--groups-header=Remote-Groups",
    "--role=viewers=viewer,moderators=Moderator",
    "--role= admins = admin",
    "--who-creates=signed-in",
];
const ADA: &[(&str, &str)] = &[("remote-user", "ada"), ("remote-name", "Ada Lövelace")];

struct Visit(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Visit {
    /// With the answer to `hello`.
    async fn open(
        server: &Server,
        headers: &[(&'static str, &str)],
        mut hello: Value,
    ) -> (Visit, Value) {
        let mut request = server.websocket_url().into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().append(name, value.as_bytes().try_into().unwrap());
        }
        let mut visit = Visit(connect_async(request).await.unwrap().0);
        hello["type"] = "HELLO".into();
        let welcome = visit.ask(hello, "WELCOME").await;
        (visit, welcome)
    }

    /// The next message of that type, or the next `ERROR`.
    async fn ask(&mut self, message: Value, kind: &str) -> Value {
        self.0.send(Message::binary(rmp_serde::to_vec_named(&message).unwrap())).await.unwrap();
        loop {
            let frame = tokio::time::timeout(PATIENCE, self.0.next()).await.unwrap();
            let answer = rmp_serde::from_slice(&frame.unwrap().unwrap().into_data());
            let answer: Value = answer.unwrap_or_default();
            if answer["type"] == kind || answer["type"] == "ERROR" {
                return answer;
            }
        }
    }
}

async fn welcome(server: &Server, headers: &[(&'static str, &str)], hello: Value) -> Value {
    Visit::open(server, headers, hello).await.1
}

#[tokio::test]
async fn the_user_fixes_the_player_whatever_the_token() {
    let (server, other) = tokio::join!(Server::start(SIGN_IN), Server::start(SIGN_IN));
    let guest = welcome(&server, &[], json!({})).await;
    let (mut visit, ada) =
        Visit::open(&server, ADA, json!({"name": "Eve", "token": guest["token"]})).await;
    assert_eq!((&ada["name"], &ada["signed_in"]), (&json!("Ada Lövelace"), &json!(true)));
    assert_ne!(ada["player"], guest["player"]);
    let again = visit.ask(json!({"type": "HELLO", "token": guest["token"]}), "WELCOME").await;
    assert_eq!(again["player"], ada["player"]);
    assert_eq!(
        visit.ask(json!({"type": "RENAME", "name": "Eve"}), "").await["cause"],
        "name_is_fixed"
    );

    let nameless = welcome(&server, &ADA[..1], json!({"name": "Chosen"})).await;
    assert_eq!((&nameless["player"], &nameless["name"]), (&ada["player"], &json!("Chosen")));
    let long = welcome(&server, &[ADA[0], ("remote-name", &"é".repeat(50))], json!({})).await;
    assert_eq!(long["name"], "é".repeat(32));
    for (headers, hello) in [(ADA, json!({"guest": true})), (&[ADA[0], ADA[0]], json!({}))] {
        let stranger = welcome(&server, headers, hello).await;
        assert!(stranger["player"] != ada["player"] && stranger["signed_in"] == false);
    }
    // Only the server's secret leads from a user to a token.
    let elsewhere = welcome(&other, ADA, json!({})).await;
    assert!(elsewhere["player"] != ada["player"] && elsewhere["token"] != ada["token"]);

    let as_ada = |request: reqwest::RequestBuilder| {
        request.header("remote-user", "ada").bearer_auth(guest["token"].as_str().unwrap()).send()
    };
    let own = as_ada(server.get("/api/me/matches")).await.unwrap();
    assert_eq!(own.json::<Value>().await.unwrap()["player"], ada["player"]);
    let link = server.post("/api/link").json(&json!({"code": "x"}));
    assert_eq!(as_ada(link).await.unwrap().status(), 403);
}

#[tokio::test]
async fn only_a_trusted_proxy_is_believed() {
    let server = Server::start(&SIGN_IN[1..]).await;
    server.line_with("--user-header cannot work without --trusted-proxy").await;
    assert_eq!(welcome(&server, ADA, json!({})).await["signed_in"], false);
    let rooms = server.get("/api/admin/rooms");
    let forged = rooms.header("remote-user", "ada").header("remote-groups", "admins");
    assert_eq!(forged.send().await.unwrap().status(), 401);
    assert!(failed_start(&["--role", "staff=boss"]).await.contains("viewer, moderator, admin"));
}

/// Ada comes to the first server, and the guests to the second.
async fn guests_join_but_make_no_room([first, second]: [&Server; 2]) {
    let create = json!({"type": "CREATE_ROOM", "game": "football"});
    let quick = json!({"type": "QUICK_PLAY", "game": "football"});
    let (mut ada, _) = Visit::open(first, ADA, json!({})).await;
    let (mut guest, _) = Visit::open(second, &[], json!({})).await;
    for message in [&create, &quick] {
        assert_eq!(guest.ask(message.clone(), "ROOM").await["code"], "not_allowed");
    }
    let room = ada.ask(create.clone(), "ROOM").await["room"].clone();
    assert_eq!(guest.ask(json!({"type": "JOIN_ROOM", "room": room}), "ROOM").await["room"], room);
    // A refusal leaves them where they are.
    assert_eq!(guest.ask(quick.clone(), "").await["code"], "not_allowed");
    assert_eq!(guest.ask(json!({"type": "CHAT", "text": "here"}), "CHAT").await["text"], "here");

    let (mut bo, _) = Visit::open(second, &[("remote-user", "bo")], json!({})).await;
    assert_eq!(bo.ask(json!({"type": "JOIN_ROOM", "room": room}), "ROOM").await["room"], room);
    assert_eq!(bo.ask(json!({"type": "LEAVE_ROOM", "ref": 1}), "OK").await["type"], "OK");
    let open = bo.ask(quick.clone(), "ROOM").await["room"].clone();
    assert!(open.is_string() && open != room);
    let (mut visitor, _) = Visit::open(first, &[], json!({})).await;
    assert_eq!(visitor.ask(quick, "ROOM").await["room"], open);
    assert_eq!(bo.ask(json!({"type": "LEAVE_ROOM", "ref": 2}), "OK").await["type"], "OK");
    let club = visitor.ask(json!({"type": "MAKE_CLUB", "title": "Ours", "ref": 3}), "OK").await;
    assert_eq!(club["cause"], "sign_in_to_create");
}

#[tokio::test]
async fn guests_join_but_make_no_room_on_any_thread() {
    let server = Server::start(&[SIGN_IN, &["--threads=4"]].concat()).await;
    guests_join_but_make_no_room([&server, &server]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn guests_join_but_make_no_room_on_any_pod() {
    let [a, b] = start_pods(&fresh_postgres_url().await, SIGN_IN).await;
    assert_eq!(
        welcome(&a, ADA, json!({})).await["token"],
        welcome(&b, ADA, json!({})).await["token"]
    );
    guests_join_but_make_no_room([&a, &b]).await;
}
