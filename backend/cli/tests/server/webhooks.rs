//! Webhooks, against a receiver that the test starts.

use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering::SeqCst};

use axum::http::{HeaderMap, StatusCode, Uri};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::time::timeout;

use crate::clubs::{Pair, say};
use crate::harness::{Kind, PATIENCE, Server, json_of, on_each_database};

const SECRET: &str = "whsec_YSBzZWNyZXQgZm9yIHRoZSB0ZXN0cyBhbG9uZSE=";

struct Request {
    path: String,
    headers: HeaderMap,
    body: String,
    /// What it was answered with.
    status: u16,
}

struct Receiver {
    url: String,
    status: Arc<AtomicU16>,
    requests: mpsc::UnboundedReceiver<Request>,
}

impl Receiver {
    async fn answering(status: u16) -> Receiver {
        let (status, (sender, requests)) =
            (Arc::new(AtomicU16::new(status)), mpsc::unbounded_channel());
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (url, answer) = (format!("http://{}", listener.local_addr().unwrap()), status.clone());
        let take = async move |uri: Uri, headers: HeaderMap, body: String| {
            let status = answer.load(SeqCst);
            let _ = sender.send(Request { path: uri.path().into(), headers, body, status });
            (StatusCode::from_u16(status).unwrap(), [("location", "/elsewhere")])
        };
        let routes = axum::Router::new().fallback(move |uri, headers, body| {
            let take = take.clone();
            async move { take(uri, headers, body).await }
        });
        tokio::spawn(async { axum::serve(listener, routes).await });
        Receiver { url, status, requests }
    }

    async fn next(&mut self) -> Request {
        timeout(PATIENCE, self.requests.recv()).await.expect("no webhook came").unwrap()
    }

    async fn next_body(&mut self) -> Value {
        serde_json::from_str(&self.next().await.body).unwrap()
    }
}

async fn a_signed_result_reaches_a_receiver_that_was_down_across_kill_9(kind: Kind) {
    let mut receiver = Receiver::answering(503).await;
    let database = kind.fresh_url().await;
    let url = receiver.url.clone();
    let mut flags = vec![
        "--webhook",
        &url,
        "--webhook-secret",
        SECRET,
        "--public-url",
        "https://play.example/",
    ];
    flags.extend(database.iter().flat_map(|url| ["--database-url", url]));
    let server = Server::start(&flags).await;
    let result = Pair::in_club(&server, ["Ada", "Bo"]).await.play().await;
    let failed = receiver.next().await;
    server.until_metric("kickabout_webhooks_total{outcome=\"failed\"}", |it| it > 0.0).await;
    server.signal("KILL").await;
    receiver.status.store(204, SeqCst);
    let server = server.crash(&flags).await;

    let mut taken = receiver.next().await;
    while taken.status != 204 {
        taken = receiver.next().await;
    }
    assert_eq!(taken.headers["webhook-id"], failed.headers["webhook-id"]);
    let library = standardwebhooks::Webhook::new(SECRET).unwrap();
    library.verify(taken.body.as_bytes(), &taken.headers).unwrap();
    assert!(library.verify(taken.body.replace("Ada", "Eve").as_bytes(), &taken.headers).is_err());
    let body: Value = serde_json::from_str(&taken.body).unwrap();
    assert_eq!((&body["type"], &body["data"]["id"]), (&json!("match.finished"), &json!(result.id)));
    assert_eq!(body["data"]["url"], format!("https://play.example/replay/{}", result.id));

    let mut pair = Pair::in_club(&server, ["Ada", "Bo"]).await;
    say(&mut pair.owner, json!({"type": "SET_FORMAT", "format": "knockout"})).await.unwrap();
    pair.play().await;
    let mut kinds =
        [receiver.next_body().await["type"].take(), receiver.next_body().await["type"].take()];
    kinds.sort_by_key(Value::to_string);
    assert_eq!(kinds, ["event.finished", "match.finished"]);
}

on_each_database!(a_signed_result_reaches_a_receiver_that_was_down_across_kill_9);

#[tokio::test]
async fn a_club_posts_only_where_it_may_and_its_names_ping_nobody() {
    let mut receiver = Receiver::answering(200).await;
    let prefix = format!("{}/hooks", receiver.url);
    let server = Server::start(&["--webhook-allow", &prefix, "--webhook-secret", SECRET]).await;
    let mut pair = Pair::in_club(&server, ["@everyone", "<!channel> [x](y)"]).await;
    let set = |path: &str, format| json!({"type": "SET_WEBHOOK", "url": format!("{prefix}{path}"), "format": format});
    assert!(say(&mut pair.owner, set("/../admin", "json")).await.is_err());

    say(&mut pair.owner, set("/secret", "Discord")).await.unwrap();
    let room =
        pair.member.wait_for_room(|room| room.club.as_ref().unwrap().webhook.is_some()).await;
    assert!(!format!("{room:?}").contains("secret"));
    let result = pair.play().await;
    let body = receiver.next_body().await;
    let line = r"Thursdays · football: \@everyone wins (score 0), \<\!channel\> \[x\]\(y\) (score 0, resigned)";
    let link = format!("{}/replay/{}", server.url.replace("127.0.0.1", "localhost"), result.id);
    assert_eq!(body["content"], format!("{line}\n{link}"));
    assert_eq!(body["allowed_mentions"], json!({"parse": []}));
    for (client, shown) in
        [(&pair.owner, json!(format!("{prefix}/secret"))), (&pair.member, Value::Null)]
    {
        let request = server.get(&format!("/api/rooms/{}/club", pair.room));
        let club = json_of(request.bearer_auth(&client.identity.token)).await;
        assert_eq!(club["webhook_url"], shown);
    }

    say(&mut pair.owner, set("/other", "slack")).await.unwrap();
    receiver.status.store(307, SeqCst);
    pair.play().await;
    for _ in 0..2 {
        let Request { path, headers, body, .. } = receiver.next().await;
        assert_eq!((&*path, headers.get("webhook-signature")), ("/hooks/other", None));
        assert!(body.contains("&lt;!channel&gt;") && body.contains(r#""mrkdwn":false"#), "{body}");
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn with_no_ca_certificates_it_says_so_at_the_start() {
    let empty = tempfile::TempDir::new().unwrap();
    let folder = format!("SSL_CERT_DIR={}", empty.path().display());
    let flags = ["SSL_CERT_FILE=/dev/null", &folder, "--webhook", "http://127.0.0.1:9/"];
    let error = crate::harness::failed_start(&flags).await;
    assert!(error.contains("webhooks need the system's CA certificates"), "{error}");
}
