//! Clients that go quiet without closing.

use futures_util::SinkExt;
use kickabout_protocol::{ClientMessage, RoomState, ServerMessage, encode};
use serde_json::json;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use crate::harness::{Server, assert_answers_ping};

/// Joins, and then never reads, so it answers no ping.
async fn deaf_guest(server: &Server, room: &str) -> WebSocketStream<MaybeTlsStream<TcpStream>> {
    let (mut socket, _) = connect_async(server.websocket_url()).await.unwrap();
    for message in [json!({"type": "HELLO"}), json!({"type": "JOIN_ROOM", "room": room})] {
        socket.send(Message::binary(encode(&message))).await.unwrap();
    }
    socket
}

fn guest_is_away(room: &RoomState) -> bool {
    room.members.iter().map(|member| member.connected).eq([true, false])
}

#[tokio::test]
async fn a_pulled_cable_is_noticed_and_a_client_that_only_answers_pings_is_kept() {
    let server = Server::start(&[]).await;
    let (mut host, room) = server.host().await;
    let _unplugged = deaf_guest(&server, &room).await;
    host.wait_for_room(guest_is_away).await.unwrap();
    assert_answers_ping(&mut host).await;
}

#[tokio::test]
async fn a_client_that_stops_reading_is_dropped_alone() {
    let server = Server::start(&["--rate-limits", "off"]).await;
    let (mut host, room) = server.host().await;
    let mut slow = deaf_guest(&server, &room).await;
    // One long character, to fill the sockets' buffers in few lines.
    let text = format!("a{}", "\u{301}".repeat(4000));
    let mut dropped = false;
    for _ in 0..10_000 {
        // It is not silent, so only its full queue can be the reason.
        let _ = slow.send(Message::Pong(Vec::new().into())).await;
        host.send(&ClientMessage::Chat { text: text.clone() }).await.unwrap();
        let echo = |message| {
            dropped |= matches!(&message, ServerMessage::Room(room) if guest_is_away(room));
            matches!(message, ServerMessage::Chat(_)).then_some(())
        };
        host.wait_for(echo).await.unwrap();
        if dropped {
            return assert_answers_ping(&mut host).await;
        }
    }
    panic!("80 MB were queued for a client that does not read");
}
