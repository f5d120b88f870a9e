//! Rooms on several threads, behind one port of each kind.

use futures_util::SinkExt;
use kickabout_client::TransportKind;
use kickabout_protocol::{ServerMessage, encode};
use serde_json::json;
use tokio_tungstenite::connect_async;
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{Server, Viewer, on_each_stack, open_udp};

/// Connections are dealt to the threads in turn, so these hosts' rooms are on one each.
const THREADS: usize = 3;

#[tokio::test]
async fn udp_follows_its_client_from_thread_to_thread() {
    on_each_stack(follows_from_thread_to_thread).await;
}

async fn follows_from_thread_to_thread(flags: &[&str]) {
    let server = Server::start(&[&["--threads", "3"], flags].concat()).await;
    let mut matches = Vec::new();
    for _ in 0..THREADS {
        let (host, room) = server.host().await;
        matches.push((Viewer::start_match(host).await, room));
    }
    let mut client = server.client("Bo").await;
    client.join_room(&matches[0].1, true).await.unwrap();
    open_udp(&mut client, &matches[0].1).await;
    for (_, room) in &matches {
        client.join_room(room, true).await.unwrap();
        let mut viewer = Viewer::new(client);
        viewer.until_steady(TransportKind::Udp, 30).await;
        client = viewer.client;
    }
}

#[tokio::test]
async fn messages_sent_without_waiting_keep_their_order_across_threads() {
    let server = Server::start(&["--threads", "3"]).await;
    let mut hosts = Vec::new();
    for _ in 0..THREADS {
        hosts.push(server.host().await);
    }
    let (mut socket, _) = connect_async(server.websocket_url()).await.unwrap();
    let visits = hosts.iter().flat_map(|(_, room)| {
        [json!({"type": "JOIN_ROOM", "room": room}), json!({"type": "CHAT", "text": room})]
    });
    for message in [json!({"type": "HELLO"})].into_iter().chain(visits) {
        socket.feed(Message::binary(encode(&message))).await.unwrap();
    }
    socket.flush().await.unwrap();
    for (host, room) in &mut hosts {
        let line = |message| match message {
            ServerMessage::Chat(line) => Some(line.text),
            _ => None,
        };
        assert_eq!(host.wait_for(line).await.unwrap(), *room);
    }
}
