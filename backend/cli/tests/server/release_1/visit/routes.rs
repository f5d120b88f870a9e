//! The visit's HTTP requests.

use reqwest::RequestBuilder;
use serde_json::{Map, Value, json};

use super::Visit;
use crate::harness::ADMIN_TOKEN;
use crate::release_1::answer::{answer, request};
use crate::release_1::player::{hello, token};

/// Notes all but the body, which it gives.
async fn head(visit: &mut Visit, question: &str, request: RequestBuilder) -> Value {
    let mut answer = answer(request).await;
    let body = answer["body"].take();
    visit.note(question, &answer);
    body
}

fn between<'a>(html: &'a Value, start: &str) -> &'a str {
    html.as_str().unwrap().split_once(start).unwrap().1.split('"').next().unwrap()
}

pub async fn page(visit: &mut Visit) {
    let mut html = Value::Null;
    for path in ["/admin", "/admin/", "/lab", "/r/ABCDEF", "/play/cards", "/replay/any", "/"] {
        let line = format!("GET {path}");
        html = head(visit, &line, request(&visit.server, &line)).await;
    }
    let script =
        format!("GET /assets/{}.js", between(&html, r#"src="/assets/"#).replace(".js", ""));
    for encoding in ["identity", "gzip"] {
        let request = request(&visit.server, &script).header("accept-encoding", encoding);
        head(visit, &format!("the page's script, as {encoding}"), request).await;
    }
    for path in ["/healthz", "/readyz", "/nothing", "/ws", "/.wrtc", "/metrics"] {
        visit.gets(path).await;
    }
    visit.requests("GET /ws", |request| request.header("origin", "https://other.example")).await;
    let metrics = request(&visit.server, "GET /metrics").bearer_auth(ADMIN_TOKEN);
    head(visit, "GET /metrics", metrics).await;
}

/// It names no candidate, and no channel is opened.
pub fn offer(name: &str) -> Value {
    let fingerprint = ["AB"; 32].join(":");
    let sdp = format!(
        "v=0\r\no=- 1 2 IN IP4 127.0.0.1\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n\
         m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\n\
         a=ice-ufrag:abcd\r\na=ice-pwd:abcdefghijklmnopqrstuvwx\r\na=setup:actpass\r\n\
         a=fingerprint:sha-256 {fingerprint}\r\na=mid:0\r\na=sctp-port:5000\r\n"
    );
    json!({"token": token(name), "sdp": sdp})
}

pub async fn signalling(visit: &mut Visit) {
    let invite = answer(request(&visit.server, &format!("GET /r/{}", visit.room))).await;
    visit.note("an invite's title", &json!(between(&invite["body"], r#""og:title" content=""#)));

    let line = format!("POST /.wrtc?room={}", visit.room);
    for body in [
        offer("Cy"),
        offer("A stranger"),
        json!({"token": "malformed", "sdp": ""}),
        json!({"token": token("Cy"), "sdp": "v=0"}),
        json!({}),
    ] {
        visit.requests(&line, |request| request.json(&body)).await;
    }
    visit.requests(&line, |request| request.body(vec![b' '; 64 * 1024 + 1])).await;
    for line in ["POST /.wrtc", "POST /.wrtc?room=nowhere"] {
        visit.requests(line, |request| request.json(&offer("Cy"))).await;
    }
}

pub async fn history(visit: &mut Visit, played: &str) {
    let replay = format!("/api/replays/{played}");
    for path in [&replay, "/api/replays/none", "/api/replays/%00", "/api/me/matches"] {
        visit.gets(path).await;
    }
    visit.requests("GET /api/me/matches", |request| request.bearer_auth(token("Ada"))).await;
    visit.gets("/api/admin/matches").await;
    visit.requests("GET /api/admin/matches", |request| request.bearer_auth("wrong")).await;
    for path in [
        "/matches",
        &format!("/matches/{played}"),
        "/matches.jsonl",
        "/matches.csv?game=cards",
        &format!("/players/{}", visit.id("Bea")),
        "/leaderboard",
        "/rooms",
        "/nothing",
        "/matches/none",
        "/players/nobody",
        "/matches?game=nothing",
        "/matches?reason=nothing",
        "/matches?from=03/04/2026",
        "/matches?tz=Nowhere",
        "/matches?limit=0",
        "/matches?cursor=nothing",
        "/netcode",
        "/netcode?flags=nothing",
    ] {
        visit.administers("GET", path, Value::Null).await;
    }
    visit.administers("POST", "/matches", Value::Null).await;

    let line = "GET /api/admin/openapi.json";
    let api = head(visit, line, request(&visit.server, line).bearer_auth(ADMIN_TOKEN)).await;
    visit.note("the described routes", &described_routes(&api));
}

/// With their parameters' names. The schemas' names and the prose are free to change.
fn described_routes(api: &Value) -> Value {
    let mut routes = Map::new();
    for (path, methods) in api["paths"].as_object().unwrap() {
        for (method, route) in methods.as_object().unwrap() {
            let parameters = route["parameters"].as_array().into_iter().flatten();
            let names: Vec<_> = parameters.map(|parameter| &parameter["name"]).collect();
            routes.insert(format!("{method} {path}"), json!({"parameters": names}));
        }
    }
    routes.into()
}

/// Flo is alone in the newest room.
pub async fn moderation(visit: &mut Visit, played: &str) {
    visit.administers("POST", "/announcements", json!({"text": "Closing soon"})).await;
    visit.hears("Ada", "ANNOUNCEMENT").await;
    visit.administers("POST", "/announcements", json!({})).await;

    for name in ["Gus", "Hal"] {
        visit.arrives(name).await;
        visit.joins(name, "ROOM").await;
    }
    let room = format!("/rooms/{}", visit.room);
    let member = format!("{room}/members/{}", visit.id("Gus"));
    visit.administers("DELETE", &member, Value::Null).await;
    visit.hears("Gus", "ERROR").await;
    visit.administers("DELETE", &member, Value::Null).await;

    let ban = format!("/bans/{}", visit.id("Hal"));
    visit.administers("PUT", &ban, json!({"name": "Hal", "reason": "Spam"})).await;
    visit.hears("Hal", "ERROR").await;
    visit.connects("Hal").await;
    visit.is_refused("Hal", hello("Hal")).await;
    visit.drops("Hal");
    visit.administers("GET", "/bans", Value::Null).await;
    visit.administers("DELETE", &ban, Value::Null).await;
    visit.administers("DELETE", &ban, Value::Null).await;
    visit.administers("PUT", "/bans/nobody", Value::Null).await;

    visit.administers("DELETE", &room, Value::Null).await;
    visit.hears("Flo", "ERROR").await;
    visit.administers("DELETE", &room, Value::Null).await;

    visit.administers("POST", &format!("/players/{}/erase", visit.id("Bea")), Value::Null).await;
    visit.administers("GET", &format!("/matches/{played}"), Value::Null).await;
    visit.administers("GET", "/log", Value::Null).await;
}
