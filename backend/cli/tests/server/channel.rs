//! The data channel, on a path that works.

use std::time::Instant;

use kickabout_client::TransportKind::{self, Udp, WebSocket};
use kickabout_game::{Input, Keys};
use kickabout_protocol::{ClientMessage, ErrorCode, ServerMessage, encode};
use tokio::net::UdpSocket;

use crate::harness::{Relay, Server, Viewer, assert_answers_ping, next_refusal};

#[tokio::test]
async fn a_player_and_a_spectator_who_only_pinged_get_every_tick_on_the_channel() {
    let server = Server::start(&[]).await;
    let (mut host, room) = server.host().await;
    host.open_channel(&room).await.unwrap();
    let mut spectator = server.client("Bo").await;
    spectator.join_room(&room, true).await.unwrap();
    spectator.open_channel(&room).await.unwrap();

    for mut viewer in [Viewer::start_match(host).await, Viewer::new(spectator)] {
        assert_eq!(viewer.next().await.1, Udp);
        viewer.until_steady(Udp, 120).await;
    }
}

#[tokio::test]
async fn play_moves_to_a_channel_opened_in_mid_match_and_then_to_its_replacement() {
    let server = Server::start(&[]).await;
    let (host, room) = server.host().await;
    let mut viewer = Viewer::start_match(host).await;
    viewer.until_steady(WebSocket, 10).await;
    viewer.client.open_channel(&room).await.unwrap();
    viewer.until_steady(Udp, 30).await;

    viewer.client.open_channel(&room).await.unwrap();
    viewer.until_steady(Udp, 60).await;
}

/// Holds the left key until the blob, which starts on the left, has walked well towards the wall.
async fn walk_left(server: &Server, transport: TransportKind) {
    let (mut host, room) = server.host().await;
    if transport == Udp {
        host.open_channel(&room).await.unwrap();
    }
    let mut client = Viewer::start_match(host).await.client;
    let mut netcode = kickabout_netcode::Client::new(
        kickabout_volleyball::GAME.as_realtime().unwrap(),
        Some(0),
        kickabout_netcode::Flags::DEFAULT,
    );
    netcode.set_input(Keys::LEFT.to_bits());
    let (start, mut first_x) = (Instant::now(), None);
    for _ in 0..900 {
        let snapshot = client.snapshot().await.unwrap();
        let now_ms = start.elapsed().as_secs_f64() * 1000.0;
        netcode.receive(&snapshot.payload, now_ms);
        if let Some(input) = netcode.poll_input(now_ms) {
            client.send_input(&input, transport).await.unwrap();
        }
        let Some(picture) = netcode.draw(now_ms) else { continue };
        let x = picture.players[0].unwrap().x;
        if x < *first_x.get_or_insert(x) - 100.0 {
            return;
        }
    }
    panic!("the blob did not move over {transport:?}");
}

#[tokio::test]
async fn inputs_move_the_blob_on_either_transport() {
    let server = Server::start(&[]).await;
    tokio::join!(walk_left(&server, Udp), walk_left(&server, WebSocket));
}

#[tokio::test]
async fn the_advertised_address_may_differ_from_the_bound_one() {
    let (relay, server) = Relay::with_server(&[]).await;
    server.line_with(&relay.address.to_string()).await;
    let (mut host, room) = server.host().await;
    host.open_channel(&room).await.unwrap();
    Viewer::start_match(host).await.until_steady(Udp, 30).await;
}

#[tokio::test]
async fn a_wildcard_socket_is_reached_by_a_later_advertised_address() {
    let dead_end = UdpSocket::bind("127.0.0.1:0").await.unwrap();
    let dead_end = dead_end.local_addr().unwrap().to_string();
    let flags = ["--udp", "0.0.0.0:0", "--advertise", &dead_end, "--advertise", "127.0.0.1"];
    let server = Server::start(&flags).await;
    let (mut host, room) = server.host().await;
    host.open_channel(&room).await.unwrap();
    Viewer::start_match(host).await.until_steady(Udp, 30).await;
}

#[tokio::test]
async fn a_malformed_message_is_refused_and_the_channel_goes_on() {
    let server = Server::start(&[]).await;
    let (mut host, room) = server.host().await;
    host.open_channel(&room).await.unwrap();
    host.send_frame(vec![0xc1], Udp).await.unwrap();
    assert_eq!(next_refusal(&mut host).await, ErrorCode::BadMessage);

    host.send_frame(encode(&ClientMessage::Ping { t: 5.into() }), Udp).await.unwrap();
    let pong = |message| matches!(message, ServerMessage::Pong { t, .. } if t == 5.into());
    host.wait_for(|message| pong(message).then_some(())).await.unwrap();
}

#[tokio::test]
async fn unknown_senders_are_never_answered() {
    let server = Server::start(&[]).await;
    let stranger = UdpSocket::bind("127.0.0.1:0").await.unwrap();
    stranger.connect(server.udp_address().await).await.unwrap();
    let bare_stun_request = [&[0, 1, 0, 0, 0x21, 0x12, 0xa4, 0x42][..], &[7; 12]].concat();
    for datagram in [&[][..], &[0], &bare_stun_request, &[22; 200], &[128; 200], &[255; 4000]] {
        stranger.send(datagram).await.unwrap();
    }
    // The socket is read in order, so by the time this works those have been dealt with.
    let (mut host, room) = server.host().await;
    host.open_channel(&room).await.unwrap();
    assert_answers_ping(&mut host).await;
    assert!(stranger.try_recv(&mut [0; 2000]).is_err());
}
