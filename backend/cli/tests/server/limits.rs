//! The limits, over real sockets. Loopback is named as a proxy where a test needs many addresses.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use kickabout_client::{Client, Error, TransportKind};
use kickabout_protocol::{ClientMessage, ErrorCode, MAX_CLIENT_FRAME_BYTES, ServerMessage, encode};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use crate::harness::{
    ADMIN_TOKEN, PATIENCE, Server, Viewer, assert_answers_ping, eventually, http, next_refusal,
    refusal,
};

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

const BEHIND_PROXY: &str = "--trusted-proxy=127.0.0.1";

async fn tcp(server: &Server) -> TcpStream {
    TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap()
}

/// A refusal comes as its status and its body.
async fn socket_from(server: &Server, address: &str) -> Result<Socket, String> {
    let mut request = server.websocket_url().into_client_request().unwrap();
    request.headers_mut().insert("x-forwarded-for", address.parse().unwrap());
    match connect_async(request).await {
        Ok((socket, _)) => Ok(socket),
        Err(tungstenite::Error::Http(response)) => {
            let body = String::from_utf8_lossy(response.body().as_deref().unwrap_or_default());
            Err(format!("{} {body}", response.status().as_u16()))
        }
        Err(error) => panic!("{error}"),
    }
}

/// Reads until the server sends `text`, and fails if it closes first.
async fn read_until(stream: &mut (impl AsyncReadExt + Unpin), text: &str) {
    let mut seen = Vec::new();
    while !String::from_utf8_lossy(&seen).contains(text) {
        let read = timeout(PATIENCE, stream.read_buf(&mut seen)).await;
        assert!(matches!(read, Ok(Ok(1..))), "no {text:?} in {}", String::from_utf8_lossy(&seen));
    }
}

async fn until_refused(server: &Server, limit: &str) {
    let series = format!("kickabout_refusals_total{{limit=\"{limit}\"}}");
    server.until_metric(&series, |count| count > 0.0).await;
}

#[tokio::test]
async fn thirty_friends_behind_one_address_meet_no_limit() {
    let server = Server::start(&[]).await;
    let mut host = server.client("Ada").await;
    let room = host.create_room("bomber").await.unwrap().room;
    let options = [("arena".into(), "large".into())].into();
    host.send(&ClientMessage::SetOptions { options }).await.unwrap();
    let (mut friends, mut browsers) = (Vec::new(), Vec::new());
    for _ in 0..29 {
        for _ in 0..6 {
            let mut connection = tcp(&server).await;
            connection
                .write_all(b"HEAD / HTTP/1.1\r\nhost: a\r\naccept-encoding: gzip\r\n\r\n")
                .await
                .unwrap();
            read_until(&mut connection, "200 OK").await;
            browsers.push(connection);
        }
        let mut friend = server.client("Bo").await;
        friend.join_room("AAAAAA", false).await.unwrap_err();
        friend.create_room("cards").await.unwrap();
        friend.join_room(&room, false).await.unwrap();
        friend.signal(&room, |sdp| sdp).await.unwrap();
        friend.send(&ClientMessage::Chat { text: "hello".into() }).await.unwrap();
        friends.push(friend);
    }
    host.send(&ClientMessage::Start).await.unwrap();
    let playing = |room: &kickabout_protocol::RoomState| room.current_match.is_some();
    assert_eq!(host.wait_for_room(playing).await.unwrap().current_match.unwrap().players.len(), 30);
    for friend in &mut friends {
        friend.snapshot().await.unwrap();
    }
    let metrics = server.metrics().await;
    // A slow machine may be too busy, which is not about the address.
    let mut counts = metrics.lines().filter(|line| line.starts_with("kickabout_refusals_total{"));
    assert!(counts.clone().count() > 10);
    assert!(counts.all(|line| line.ends_with(" 0") || line.contains("\"load\"")), "{metrics}");
}

#[tokio::test]
async fn connections_are_capped_for_an_address_and_in_all_but_probes_pass() {
    let server = Server::start(&["--limit=connections-per-address=2"]).await;
    let (mut first, _second) = (server.client("Ada").await, server.client("Bo").await);
    // The header counts for nothing, since no proxy is trusted.
    assert!(socket_from(&server, "192.0.2.1").await.unwrap_err().starts_with("429"));
    let get = async |path| server.get(path).send().await.unwrap();
    assert_eq!(refusal(get("/").await).await, ErrorCode::TooMany);
    assert_eq!(get("/healthz").await.status(), 200);
    assert_answers_ping(&mut first).await;
    drop(first);
    eventually(async || socket_from(&server, "192.0.2.1").await.is_ok()).await;

    let server = Server::start(&["--limit=connections=2"]).await;
    let _held = (server.client("Ada").await, server.client("Bo").await);
    assert!(socket_from(&server, "192.0.2.1").await.unwrap_err().starts_with("503"));

    let server = Server::start(&[BEHIND_PROXY, "--limit=connections-per-address=1"]).await;
    let _held = socket_from(&server, "2001:db8::1").await.unwrap();
    assert!(socket_from(&server, "2001:db8::2").await.unwrap_err().starts_with("429"));
    socket_from(&server, "192.0.2.1").await.unwrap();
}

#[tokio::test]
async fn an_offer_counts_until_its_channel_opens() {
    let server = Server::start(&["--limit=offers-per-address=1"]).await;
    let ((mut ada, ada_room), (mut bo, bo_room)) = (server.host().await, server.host().await);
    let link = ada.signal(&ada_room, |sdp| sdp).await.unwrap();
    let refused = bo.signal(&bo_room, |sdp| sdp).await;
    assert!(matches!(refused, Err(Error::Refused(refusal)) if refusal.code == ErrorCode::TooMany));
    ada.start_channel(link);
    ada.wait_for_channel().await.unwrap();
    bo.open_channel(&bo_room).await.unwrap();
}

#[tokio::test]
async fn guesses_and_replays_are_slowed_for_their_address_alone() {
    let limits = "--limit=wrong-tokens-per-minute=1,replays-per-minute=1,wrong-codes-per-minute=1";
    let server = Server::start(&[BEHIND_PROXY, limits]).await;
    let status = async |request: reqwest::RequestBuilder, address: &str| {
        request.header("x-forwarded-for", address).send().await.unwrap().status().as_u16()
    };
    let admin = |token: &str| server.get("/api/admin/matches").bearer_auth(token);
    let offer = json!({"token": "0".repeat(64), "sdp": ""});
    let signal = server.post("/.wrtc?room=AAAAAA").json(&offer);
    for (request, usual) in
        [(admin("wrong"), 401), (server.get("/api/replays/a"), 404), (signal, 404)]
    {
        let again = || request.try_clone().unwrap();
        for expected in [usual, usual, 429] {
            assert_eq!(status(again(), "192.0.2.1").await, expected);
        }
        assert_eq!(status(again(), "192.0.2.2").await, usual);
    }
    assert_eq!(status(admin(ADMIN_TOKEN), "192.0.2.1").await, 429);
    assert_eq!(status(admin(ADMIN_TOKEN), "192.0.2.2").await, 200);
}

#[tokio::test]
async fn what_trickles_runs_out_of_time_and_an_idle_connection_does_not() {
    const PROBE: &[u8] = b"GET /healthz HTTP/1.1\r\nhost: a\r\n\r\n";
    let server = Server::start(&["--limit=request-seconds=2,hello-seconds=2"]).await;
    let mut kept = tcp(&server).await;
    kept.write_all(PROBE).await.unwrap();
    read_until(&mut kept, "ok\n").await;
    let trickle = async |start: &[u8]| {
        let mut connection = tcp(&server).await;
        // On a kept connection too, the time runs from a request's first byte.
        connection.write_all(PROBE).await.unwrap();
        read_until(&mut connection, "ok\n").await;
        connection.write_all(start).await.unwrap();
        let (mut reader, mut writer) = connection.split();
        let drip = async {
            loop {
                sleep(Duration::from_millis(300)).await;
                let _ = writer.write_all(b"a").await;
            }
        };
        tokio::select! { () = read_until(&mut reader, "request-seconds=2") => {}, () = drip => {} }
    };
    let mute = async {
        let read = timeout(PATIENCE, tcp(&server).await.read(&mut [0])).await.unwrap();
        assert_eq!(read.unwrap(), 0);
    };
    let no_hello = async {
        let mut client = Client::open(&server.url).await.unwrap();
        assert_eq!(next_refusal(&mut client).await, ErrorCode::TooSlow);
        assert!(matches!(client.wait_for(Some).await, Err(Error::Closed)));
    };
    let body = trickle(b"POST /.wrtc HTTP/1.1\r\nhost: a\r\ncontent-length: 9999\r\n\r\n");
    tokio::join!(trickle(b"GET / HTTP/1.1\r\nhost: a\r\nx: "), body, mute, no_hello);
    kept.write_all(PROBE).await.unwrap();
    read_until(&mut kept, "ok\n").await;
}

#[tokio::test]
async fn a_head_and_a_body_are_read_up_to_their_limits() {
    let server = Server::start(&[]).await;
    for (head, body, status) in [
        (31 * 1024, MAX_CLIENT_FRAME_BYTES, "200 OK"),
        (0, MAX_CLIENT_FRAME_BYTES + 1, "413 Payload"),
        (33 * 1024, 0, "431 Request"),
    ] {
        let (padding, content) = ("a".repeat(head), "a".repeat(body));
        let request = format!(
            "GET /healthz HTTP/1.1\r\nhost: a\r\nx: {padding}\r\ncontent-length: {body}\r\n\r\n{content}"
        );
        let mut connection = tcp(&server).await;
        let _ = connection.write_all(request.as_bytes()).await;
        read_until(&mut connection, status).await;
    }
}

#[tokio::test]
async fn a_refusal_that_leaves_a_body_unread_says_that_the_connection_ends() {
    let server = Server::start(&["--limit=request-seconds=2"]).await;
    let promised = 2 * MAX_CLIENT_FRAME_BYTES;
    for sent in [MAX_CLIENT_FRAME_BYTES + 1, 1] {
        let content = "a".repeat(sent);
        let request = format!(
            "POST /.wrtc HTTP/1.1\r\nhost: a\r\ncontent-length: {promised}\r\n\r\n{content}"
        );
        let mut connection = tcp(&server).await;
        connection.write_all(request.as_bytes()).await.unwrap();
        read_until(&mut connection, "connection: close").await;
    }
}

#[tokio::test]
async fn every_response_has_the_browsers_guards() {
    let server = Server::start(&[]).await;
    for path in ["/", "/r/AAAAAA", "/nothing", "/healthz", "/ws", "/.wrtc", "/api/admin/matches"] {
        let response = server.get(path).send().await.unwrap();
        let header = |name| response.headers()[name].to_str().unwrap();
        let policy = header("content-security-policy");
        assert!(
            policy.starts_with("default-src 'self';") && policy.ends_with("frame-ancestors 'none'")
        );
        assert_eq!(
            [header("x-content-type-options"), header("referrer-policy")],
            ["nosniff", "same-origin"]
        );
        assert!(["no-store", "private, no-cache"].contains(&header("cache-control")), "{path}");
    }
}

/// Sends until the server closes, and reads meanwhile so that it is not dropped as slow.
async fn flood(server: &Server, message: Message, count: usize) {
    let (mut sink, mut stream) = socket_from(server, "192.0.2.1").await.unwrap().split();
    let send = async {
        let mut messages = futures_util::stream::repeat(message).take(count).map(Ok);
        let _ = sink.send_all(&mut messages).await;
    };
    let closed = async { while let Some(Ok(_)) = stream.next().await {} };
    timeout(PATIENCE, async { tokio::join!(send, closed) }).await.unwrap();
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn with_memory_capped_ten_times_each_limit_is_refused_while_a_match_goes_on() {
    // Counts and rates are set low, so that ten times each is quick to send.
    let limits = "--limit=connections-per-address=30,rooms-per-address=5,offers-per-address=2,\
                  commands-per-second=2,datagrams-per-second=20,requests-per-second=20,\
                  replays-per-minute=5,wrong-codes-per-minute=5,wrong-tokens-per-minute=5";
    let server = Server::start(&[BEHIND_PROXY, "--threads=1", limits]).await;
    let mut viewer = Viewer::start_match(server.host().await.0).await;
    viewer.until_steady(TransportKind::WebSocket, 10).await;
    server.cap_memory(128 << 20);

    let ping = encode(&json!({"type": "PING", "t": 1}));
    flood(&server, Message::binary(vec![0; 10 * MAX_CLIENT_FRAME_BYTES]), 1).await;
    flood(&server, Message::binary(ping.clone()), 30_000).await;
    flood(&server, Message::Pong(Vec::new().into()), 30_000).await;
    // One message that never ends, in fragments of no bytes.
    let mut endless = socket_from(&server, "192.0.2.1").await.unwrap();
    let fragments = [&[2, 0x80, 0, 0, 0, 0][..], &[0, 0x80, 0, 0, 0, 0].repeat(30_000)].concat();
    let _ = endless.get_mut().write_all(&fragments).await;
    read_until(endless.get_mut(), "frame_too_large").await;

    let (mut eve, room) = server.host().await;
    let nested = (0..150).fold(json!(0), |inner, _| json!([inner]));
    for (message, code) in [
        (json!({"type": "RENAME", "name": "a".repeat(320)}), ErrorCode::BadName),
        (json!({"type": "CHAT", "text": "a".repeat(5000)}), ErrorCode::BadChat),
        (json!({"type": "PING", "t": 1, "x": nested}), ErrorCode::BadMessage),
    ] {
        eve.send_frame(encode(&message), TransportKind::WebSocket).await.unwrap();
        assert_eq!(next_refusal(&mut eve).await, code);
    }
    eve.open_channel(&room).await.unwrap();
    for _ in 0..800 {
        eve.send_frame(ping.clone(), TransportKind::Udp).await.unwrap();
        // The client drops what its channel cannot send at once.
        sleep(Duration::from_millis(1)).await;
    }
    let mut chatter = server.client("Eve").await;
    chatter.join_room(&room, true).await.unwrap();
    for _ in 0..600 {
        chatter.send(&ClientMessage::Chat { text: "hi".into() }).await.unwrap();
        let answer = |message| matches!(message, ServerMessage::Chat(_) | ServerMessage::Error(_));
        chatter.wait_for(|message| answer(message).then_some(())).await.unwrap();
    }
    let mut hosts = Vec::new();
    for _ in 0..20 {
        let mut host = server.client("Eve").await;
        host.join_room(&room, true).await.unwrap();
        let _ = host.signal(&room, |sdp| sdp).await;
        hosts.push(host);
    }
    let mut made = 0;
    for host in &mut hosts {
        for _ in 0..5 {
            host.send(&ClientMessage::CreateRoom { game: "cards".into(), spectate: None })
                .await
                .unwrap();
            made += usize::from(host.wait_for_room(|state| state.room != room).await.is_ok());
            host.join_room("AAAAAA", true).await.unwrap_err();
        }
    }
    assert!(made < 100);
    let mut held = Vec::new();
    for _ in 0..300 {
        held.extend(socket_from(&server, "192.0.2.2").await);
    }
    assert_eq!(held.len(), 30);
    let client = http();
    let from = |path: &str| {
        client.get(format!("{}{path}", server.url)).header("x-forwarded-for", "192.0.2.3")
    };
    let _ = from("/").body(vec![0; 10 * MAX_CLIENT_FRAME_BYTES]).send().await;
    for (path, count) in [("/api/replays/a", 100), ("/api/admin/matches", 100), ("/none", 2000)] {
        for _ in 0..count {
            from(path).bearer_auth("wrong").send().await.unwrap().bytes().await.unwrap();
        }
    }

    for limit in [
        "frame",
        "name",
        "chat",
        "body",
        "messages-per-second",
        "commands-per-second",
        "datagrams-per-second",
        "requests-per-second",
        "replays-per-minute",
        "wrong-codes-per-minute",
        "wrong-tokens-per-minute",
        "connections-per-address",
        "rooms-per-address",
        "offers-per-address",
    ] {
        until_refused(&server, limit).await;
    }
    assert_answers_ping(&mut viewer.client).await;
    // What queued up meanwhile does not show that the match still runs.
    while timeout(Duration::ZERO, tokio::task::unconstrained(viewer.next())).await.is_ok() {}
    viewer.until_steady(TransportKind::WebSocket, 30).await;
}

#[tokio::test]
async fn a_peer_whose_port_has_closed_leaves_the_others_playing() {
    let server = Server::start(&["--threads=1"]).await;
    let (mut host, room) = server.host().await;
    host.open_channel(&room).await.unwrap();
    let mut guest = server.client("Bo").await;
    guest.join_room(&room, true).await.unwrap();
    guest.open_channel(&room).await.unwrap();
    let mut viewer = Viewer::start_match(host).await;
    let mut departing = Viewer::new(guest);
    departing.until_steady(TransportKind::Udp, 10).await;
    // Another client's link takes the place of the open one, whose socket closes.
    let (mut other, other_room) = server.host().await;
    departing.client.start_channel(other.signal(&other_room, |sdp| sdp).await.unwrap());
    departing.until_last(10, |run| run.iter().all(|seen| seen.1 == TransportKind::WebSocket)).await;
    while viewer.newest_tick < departing.newest_tick {
        viewer.next().await;
    }
    viewer.until_steady(TransportKind::Udp, 30).await;
}
