//! What `/ws` refuses.

use kickabout_client::{Client, TransportKind};
use kickabout_protocol::{ErrorCode, MAX_CLIENT_FRAME_BYTES, encode};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::time::timeout;
use tokio_tungstenite::connect_async;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::harness::{PATIENCE, Server, Viewer, assert_answers_ping, next_refusal};

async fn refusal_of(client: &mut Client, frame: Vec<u8>) -> ErrorCode {
    client.send_frame(frame, TransportKind::WebSocket).await.unwrap();
    next_refusal(client).await
}

/// A `PING` map with one more field, whose value is these bytes.
fn ping_with(value: &[u8]) -> Vec<u8> {
    [b"\x83\xa4type\xa4PING\xa1t\x01\xa1x", value].concat()
}

#[tokio::test]
async fn bad_frames_harm_only_their_sender() {
    let server = Server::start(&[]).await;
    let (host, room) = server.host().await;
    let mut sender = server.client("Bo").await;
    sender.join_room(&room, true).await.unwrap();
    let mut viewer = Viewer::start_match(host).await;

    let malformed = [
        vec![],
        vec![0xc1],
        encode(&json!(["PING", 1])),
        encode(&json!({"t": 1})),
        encode(&json!({"type": "CHAT", "text": 5})),
        // A bin, a map, a string and an array that each claim 4 GiB.
        vec![0xc6, 255, 255, 255, 255, 1, 2, 3, 4, 5],
        vec![0xdf, 255, 255, 255, 255, 1, 2, 3, 4, 5],
        ping_with(&[0xdb, 255, 255, 255, 255]),
        ping_with(&[0xdd, 255, 255, 255, 255]),
        ping_with(&[&[0x91; 10_000][..], &[0]].concat()),
    ];
    for frame in malformed {
        assert_eq!(refusal_of(&mut sender, frame).await, ErrorCode::BadMessage);
    }
    let unknown = encode(&json!({"type": "DANCE"}));
    assert_eq!(refusal_of(&mut sender, unknown).await, ErrorCode::UnknownType);
    assert_answers_ping(&mut sender).await;

    let oversized = vec![0; MAX_CLIENT_FRAME_BYTES + 1];
    assert_eq!(refusal_of(&mut sender, oversized).await, ErrorCode::FrameTooLarge);

    assert_answers_ping(&mut viewer.client).await;
    viewer.until_steady(TransportKind::WebSocket, 30).await;
}

#[tokio::test]
async fn a_websocket_header_that_claims_4_gib_is_refused_without_waiting_for_them() {
    let server = Server::start(&[]).await;
    let (mut socket, _) = connect_async(server.websocket_url()).await.unwrap();
    let header = [&[0x82, 0xff][..], &(1u64 << 32).to_be_bytes(), &[0; 4]].concat();
    socket.get_mut().write_all(&header).await.unwrap();

    let mut reply = Vec::new();
    timeout(PATIENCE, socket.get_mut().read_to_end(&mut reply)).await.unwrap().unwrap();
    assert!(String::from_utf8_lossy(&reply).contains("frame_too_large"));
    assert_answers_ping(&mut server.client("Bo").await).await;
}

#[tokio::test]
async fn only_the_servers_own_origin_is_accepted() {
    let server = Server::start(&[]).await;
    let status = async |host: Option<&str>, origin: &str| {
        let mut request = server.websocket_url().into_client_request().unwrap();
        request.headers_mut().insert("origin", origin.parse().unwrap());
        if let Some(host) = host {
            request.headers_mut().insert("host", host.parse().unwrap());
        }
        match connect_async(request).await {
            Ok((_, response)) => response.status().as_u16(),
            Err(Error::Http(response)) => response.status().as_u16(),
            Err(error) => panic!("{error}"),
        }
    };
    assert_eq!(status(None, &server.url).await, 101);
    for foreign in ["https://other.example", "http://127.0.0.1:1", "null"] {
        assert_eq!(status(None, foreign).await, 403, "{foreign}");
    }
    // As it arrives from a proxy that ends TLS on an unusual port.
    let proxied = Some("play.example:8443");
    assert_eq!(status(proxied, "https://play.example:8443").await, 101);
    assert_eq!(status(proxied, "https://other.example:8443").await, 403);
}
