//! `POST /.wrtc`.

use kickabout_client::TransportKind::{Udp, WebSocket};
use kickabout_protocol::ErrorCode;
use serde_json::json;
use tokio::net::UdpSocket;

use crate::harness::{Server, Viewer, refusal, refused};

fn with_candidates(sdp: &str, candidates: &str) -> String {
    assert!(sdp.contains("a=candidate"));
    let kept = sdp.lines().filter(|line| !line.starts_with("a=candidate"));
    kept.flat_map(|line| [line, "\r\n"]).chain([candidates]).collect()
}

#[tokio::test]
async fn an_offer_with_no_candidates_or_only_hidden_ones_connects() {
    let server = Server::start(&[]).await;
    let hidden = "a=candidate:1 1 udp 2113937151 0f3c9a52-7c1e-4b7a.local 50000 typ host\r\n";
    for candidates in ["", hidden] {
        let (mut host, room) = server.host().await;
        host.offer_channel(&room, |sdp| with_candidates(&sdp, candidates)).await.unwrap();
        host.wait_for_channel().await.unwrap();
    }
}

#[tokio::test]
async fn an_address_that_an_offer_merely_names_is_never_sent_to() {
    let server = Server::start(&[]).await;
    let bystander = UdpSocket::bind("127.0.0.1:0").await.unwrap();
    let port = bystander.local_addr().unwrap().port();
    let named = format!("a=candidate:1 1 udp 2130706431 127.0.0.1 {port} typ host\r\n");
    let (mut host, room) = server.host().await;
    host.offer_channel(&room, |sdp| with_candidates(&sdp, &named)).await.unwrap();
    Viewer::start_match(host).await.until_steady(Udp, 60).await;
    assert!(bystander.try_recv(&mut [0; 2000]).is_err());
}

#[tokio::test]
async fn a_bad_token_room_or_offer_is_refused_and_the_open_channel_survives() {
    let server = Server::start(&[]).await;
    let (mut host, room) = server.host().await;
    host.open_channel(&room).await.unwrap();
    let (_other, other_room) = server.host().await;

    assert_eq!(refused(host.open_channel("NOSUCH").await), ErrorCode::UnknownRoom);
    assert_eq!(refused(host.open_channel(&other_room).await), ErrorCode::BadToken);
    let edits: [fn(String) -> String; 4] = [
        |_| String::new(),
        |sdp| sdp.replace("m=application", "m=video"),
        |sdp| sdp.replace("a=fingerprint", "a=other"),
        |sdp| sdp + "m=audio 9 UDP/TLS/RTP/SAVPF 0\r\na=mid:9\r\n",
    ];
    for edit in edits {
        assert_eq!(refused(host.offer_channel(&room, edit).await), ErrorCode::BadOffer);
    }
    host.identity.token = "0".repeat(host.identity.token.len());
    assert_eq!(refused(host.open_channel(&room).await), ErrorCode::BadToken);
    let token = std::mem::replace(&mut host.identity.token, "none".into());
    assert_eq!(refused(host.open_channel("NONE").await), ErrorCode::BadToken);
    host.identity.token = token;

    Viewer::start_match(host).await.until_steady(Udp, 10).await;
}

#[tokio::test]
async fn a_bad_request_gets_a_code_and_a_message() {
    let server = Server::start(&[]).await;
    let (host, room) = server.host().await;
    let token = &host.identity.token;
    let post = |query: &str| server.post(&format!("/.wrtc{query}"));
    let query = format!("?room={room}");
    let requests = [
        post("").json(&json!({"token": token, "sdp": ""})),
        post(&query),
        post(&query).header("content-type", "application/json").body("{"),
        post(&query).json(&json!({"token": token})),
        post(&query).json(&json!({"token": 1, "sdp": []})),
        post(&query).json(&json!({"token": token, "sdp": "x".repeat(70_000)})),
    ];
    for request in requests {
        assert_eq!(refusal(request.send().await.unwrap()).await, ErrorCode::BadRequest);
    }
}

#[tokio::test]
async fn with_udp_off_offers_are_refused_and_the_websocket_carries_play() {
    let server = Server::start(&["--udp", "off"]).await;
    let (mut host, room) = server.host().await;
    assert!(!host.identity.udp);
    assert_eq!(refused(host.open_channel(&room).await), ErrorCode::UdpOff);
    Viewer::start_match(host).await.until_steady(WebSocket, 30).await;
}
