//! Play goes on when UDP does not.

use std::time::Duration;

use kickabout_client::TransportKind::{Udp, WebSocket};

use crate::harness::{Fault, Relay, Server, Viewer, on_each_stack, open_udp};

async fn match_on_udp(flags: &[&str]) -> (Relay, Server, Viewer) {
    let (relay, server) = Relay::with_server(flags).await;
    let (mut host, room) = server.host().await;
    open_udp(&mut host, &room).await;
    let mut viewer = Viewer::start_match(host).await;
    viewer.until_steady(Udp, 60).await;
    (relay, server, viewer)
}

#[tokio::test]
async fn with_udp_blocked_the_websocket_carries_play_and_the_log_names_the_port_once() {
    let (relay, server) = Relay::with_server(&[]).await;
    relay.set(Fault::BLACKOUT, Fault::BLACKOUT);
    let (mut host, room) = server.host().await;
    host.offer_channel(&room, |sdp| sdp).await.unwrap();
    let (mut second, second_room) = server.host().await;
    second.offer_channel(&second_room, |sdp| sdp).await.unwrap();

    let mut viewer = Viewer::start_match(host).await;
    let seen = viewer.until_steady(WebSocket, 60).await;
    assert!(seen.iter().all(|&(_, transport)| transport == WebSocket));

    let port = server.udp_address().await.port();
    server.line_with(&format!("UDP port {port} is probably blocked")).await;
    relay.set(Fault::NONE, Fault::NONE);
    viewer.client.open_channel(&room).await.unwrap();
    viewer.until_steady(Udp, 30).await;
    assert_eq!(server.count_in_output("probably blocked"), 1);
}

/// Gives the ticks that were missed at the cut, and the stale snapshots that came after it.
async fn cut_and_restore(
    relay: &Relay,
    viewer: &mut Viewer,
    up: Fault,
    down: Fault,
) -> (u64, usize) {
    relay.set(up, down);
    let cut_at = viewer.newest_tick;
    let seen = viewer.until_last(1, |last| last[0].1 == WebSocket).await;
    let last_on_udp = seen.iter().rev().nth(1).map_or(cut_at, |&(tick, _)| tick);
    let missed = viewer.newest_tick - last_on_udp;

    // Two seconds of it, with probes at most on the channel.
    viewer.until_last(120, |run| run.iter().filter(|seen| seen.1 == Udp).count() <= 12).await;
    let stale_before = viewer.newest_tick - 30;
    relay.set(Fault::NONE, Fault::NONE);
    let seen = viewer.until_steady(Udp, 60).await;
    (missed, seen.iter().filter(|&&(tick, via)| via == Udp && tick < stale_before).count())
}

/// A pause of the machine also skips ticks, and spoils one attempt. A fault spoils them all.
async fn survives_a_blackout(flags: &[&str], up: Fault, down: Fault) {
    let (relay, _server, mut viewer) = match_on_udp(flags).await;
    let mut attempts = Vec::new();
    while attempts.len() < 3 {
        match cut_and_restore(&relay, &mut viewer, up, down).await {
            // A probe or two may have sat in the relay.
            (..60, ..=2) => return,
            attempt => attempts.push(attempt),
        }
    }
    panic!("missed ticks and stale snapshots: {attempts:?}");
}

#[tokio::test]
async fn a_blackout_either_way_moves_play_to_the_websocket_and_back_with_no_stale_burst() {
    on_each_stack(async |flags| {
        tokio::join!(
            survives_a_blackout(flags, Fault::BLACKOUT, Fault::BLACKOUT),
            survives_a_blackout(flags, Fault::NONE, Fault::BLACKOUT),
            survives_a_blackout(flags, Fault::BLACKOUT, Fault::NONE),
        );
    })
    .await;
}

#[tokio::test]
async fn five_percent_loss_at_a_240_ms_round_trip_stays_on_the_channel() {
    on_each_stack(async |flags| {
        let (relay, _server, mut viewer) = match_on_udp(flags).await;
        let poor = Fault { loss_percent: 5, delay: Duration::from_millis(120) };
        relay.set(poor, poor);
        let lossy_but_all_udp = |run: &[(u64, _)]| {
            let ticks = run[run.len() - 1].0 - run[0].0 + 1;
            ticks > run.len() as u64 && run.iter().all(|seen| seen.1 == Udp)
        };
        viewer.until_last(360, lossy_but_all_udp).await;
    })
    .await;
}

#[tokio::test]
async fn a_400_ms_round_trip_stays_on_the_channel() {
    on_each_stack(async |flags| {
        let (relay, server) = Relay::with_server(flags).await;
        let slow = Fault { loss_percent: 0, delay: Duration::from_millis(200) };
        relay.set(slow, slow);
        let (mut host, room) = server.host().await;
        open_udp(&mut host, &room).await;
        Viewer::start_match(host).await.until_steady(Udp, 120).await;
    })
    .await;
}

#[tokio::test]
async fn the_channel_follows_a_client_whose_source_port_changes() {
    on_each_stack(async |flags| {
        let (relay, _server, mut viewer) = match_on_udp(flags).await;
        relay.change_source_port().await;
        let changed_at = viewer.newest_tick;
        viewer.until_last(1, |last| last[0].0 > changed_at + 60).await;
        viewer.until_steady(Udp, 60).await;
    })
    .await;
}
