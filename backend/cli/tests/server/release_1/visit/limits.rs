//! The refusals that only a server with other settings gives.

use serde_json::json;

use super::Visit;
use super::routes::offer;

#[tokio::test]
async fn a_strict_server_refuses_in_the_same_words() {
    let limits = "rooms-per-address=1,wrong-codes-per-minute=1,wrong-tokens-per-minute=1";
    let mut visit = Visit::start("strict", &["--udp", "off", "--limit", limits]).await;
    visit.arrives("Ada").await;
    visit.arrives("Bea").await;
    visit.creates("Ada", "cards").await;
    visit.is_refused("Bea", json!({"type": "CREATE_ROOM", "game": "cards"})).await;
    let line = format!("POST /.wrtc?room={}", visit.room);
    visit.requests(&line, |request| request.json(&offer("Ada"))).await;
    // Each of these rates has a burst of two.
    for _ in 0..3 {
        visit.is_refused("Bea", json!({"type": "JOIN_ROOM", "room": "KKKKKK"})).await;
        visit.requests("GET /api/admin/rooms", |request| request.bearer_auth("wrong")).await;
    }
    visit.recording.finish();
}

#[tokio::test]
async fn a_full_server_refuses_in_the_same_words() {
    let mut visit = Visit::start("full", &["--limit", "rooms=1"]).await;
    visit.arrives("Ada").await;
    visit.arrives("Bea").await;
    visit.creates("Ada", "cards").await;
    visit.is_refused("Bea", json!({"type": "CREATE_ROOM", "game": "cards"})).await;
    visit.recording.finish();
}

#[tokio::test]
async fn a_silent_client_is_dismissed_in_the_same_words() {
    let mut visit = Visit::start("silent", &["--limit", "hello-seconds=1"]).await;
    visit.connects("Eve").await;
    visit.hears("Eve", "ERROR").await;
    visit.hears("Eve", "CLOSE").await;
    visit.recording.finish();
}
