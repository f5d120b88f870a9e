//! `POST /.wt`, and the handshakes that follow it.

use std::net::Ipv4Addr;
use std::time::Instant;

use kickabout_client::TransportKind::Udp;
use kickabout_client::{Client, Endpoint, Error, Link};
use kickabout_game::Rng;
use kickabout_protocol::{ErrorCode, Ticket};
use serde_json::json;
use tokio::net::UdpSocket;

use crate::harness::{Server, Viewer, WEBTRANSPORT, failed_start, open_udp, refusal};

async fn ticket(server: &Server, room: &str, token: &str) -> Result<Ticket, ErrorCode> {
    match Endpoint::new(&server.url, None).unwrap().ticket(room, token).await {
        Ok(ticket) => Ok(ticket),
        Err(Error::Refused(refusal)) => Err(refusal.code),
        Err(error) => panic!("{error}"),
    }
}

async fn link(ticket: &Ticket) -> Link {
    Link::webtransport(ticket.clone(), Ipv4Addr::LOCALHOST.into()).await.unwrap()
}

async fn opens(client: &mut Client, ticket: &Ticket) -> bool {
    client.start_channel(link(ticket).await);
    match client.wait_for_channel().await {
        Ok(()) => true,
        Err(Error::NoChannel) => false,
        Err(error) => panic!("{error}"),
    }
}

fn outcome(name: &str) -> String {
    format!(r#"kickabout_webtransport_total{{outcome="{name}"}}"#)
}

#[tokio::test]
async fn a_ticket_works_once_and_only_with_its_certificate() {
    let server = Server::start(WEBTRANSPORT).await;
    let (mut host, room) = server.host().await;
    let good = ticket(&server, &room, &host.identity.token).await.unwrap();
    let guessed = format!("https://{}/{}", server.udp_address().await, "0".repeat(32));
    let next_only = good.certificate_hashes[1..].into();
    assert!(!opens(&mut host, &Ticket { urls: vec![guessed], ..good.clone() }).await);
    assert!(!opens(&mut host, &Ticket { certificate_hashes: next_only, ..good.clone() }).await);
    assert!(opens(&mut host, &good).await);

    assert!(!opens(&mut server.client("Eve").await, &good).await);
    server.until_metric(&outcome("refused"), |count| count == 2.0).await;
    let mut viewer = Viewer::start_match(host).await;
    viewer.until_steady(Udp, 30).await;
    server.until_metric("kickabout_webtransport_players", |count| count == 1.0).await;

    viewer.client.open_channel(&room).await.unwrap();
    server.until_metric("kickabout_webtransport_players", |count| count == 0.0).await;
    viewer.until_steady(Udp, 30).await;
}

#[tokio::test]
async fn a_dead_address_in_any_place_does_not_hide_the_one_that_works() {
    let server = Server::start(WEBTRANSPORT).await;
    let ((mut host, room), dead) =
        (server.host().await, UdpSocket::bind("127.0.0.1:0").await.unwrap());
    for place in 0..2 {
        let mut ticket = ticket(&server, &room, &host.identity.token).await.unwrap();
        ticket.urls.insert(place, format!("https://{}/", dead.local_addr().unwrap()));
        assert!(opens(&mut host, &ticket).await);
    }
}

#[tokio::test]
async fn a_ticket_needs_a_member_and_counts_as_an_offer_until_it_runs_out() {
    let server =
        Server::start(&[WEBTRANSPORT, &["--limit", "offers-per-address=2"]].concat()).await;
    let ((mut host, room), (other, _)) = (server.host().await, server.host().await);
    let token = host.identity.token.clone();
    let refused = async |room: &str, token: &str| ticket(&server, room, token).await.unwrap_err();
    assert_eq!(refused("NOSUCH", &token).await, ErrorCode::UnknownRoom);
    assert_eq!(refused(&room, &other.identity.token).await, ErrorCode::BadToken);
    let post = || server.post(&format!("/.wt?room={room}"));
    let foreign = post().header("origin", "https://example.org").json(&json!({"token": token}));
    assert_eq!(refusal(foreign.send().await.unwrap()).await, ErrorCode::BadOrigin);
    assert_eq!(refusal(post().body("{}").send().await.unwrap()).await, ErrorCode::BadRequest);

    let late = ticket(&server, &room, &token).await.unwrap();
    ticket(&server, &room, &token).await.unwrap();
    assert_eq!(refused(&room, &token).await, ErrorCode::TooMany);
    server.until_metric(&outcome("unused"), |count| count == 2.0).await;
    assert!(!opens(&mut host, &late).await);
    open_udp(&mut host, &room).await;
}

#[tokio::test]
async fn it_is_off_unless_asked_for_and_needs_udp() {
    let server = Server::start(&[]).await;
    let (host, room) = server.host().await;
    assert!(!host.identity.webtransport);
    assert_eq!(ticket(&server, &room, &host.identity.token).await.unwrap_err(), ErrorCode::UdpOff);
    let page = server.get("/").send().await.unwrap();
    assert!(!page.headers()["content-security-policy"].to_str().unwrap().contains("https:"));
    let complaint = failed_start(&[WEBTRANSPORT, &["--udp", "off"]].concat()).await;
    assert!(complaint.contains("WebTransport needs UDP"), "{complaint}");
}

#[tokio::test]
async fn amid_handshakes_that_never_end_a_newcomer_proves_its_address_and_plays() {
    let server = Server::start(WEBTRANSPORT).await;
    let (mut host, room) = server.host().await;
    let unused = ticket(&server, &room, &host.identity.token).await.unwrap();
    let mut silent = Vec::new();
    for _ in 0..24 {
        silent.push(link(&unused).await);
    }
    silent.iter_mut().for_each(|link| link.advance(Instant::now()).unwrap());
    server.until_metric(&outcome("retried"), |count| count >= 8.0).await;
    open_udp(&mut host, &room).await;
    Viewer::start_match(host).await.until_steady(Udp, 30).await;
}

#[tokio::test]
async fn damaged_handshakes_stop_neither_play_nor_the_next_handshake() {
    let server = Server::start(WEBTRANSPORT).await;
    let (mut host, room) = server.host().await;
    open_udp(&mut host, &room).await;
    let mut viewer = Viewer::start_match(host).await;

    let socket = UdpSocket::bind("127.0.0.1:0").await.unwrap();
    let urls = vec![format!("https://{}/", socket.local_addr().unwrap())];
    link(&Ticket { urls, certificate_hashes: vec![] }).await.advance(Instant::now()).unwrap();
    let mut first = vec![0; 2000];
    let length = socket.recv(&mut first).await.unwrap();
    let (mut rng, address) = (Rng::from_number(1), server.udp_address().await);
    for _ in 0..60 {
        for _ in 0..10 {
            let cut =
                if rng.below(4) == 0 { 1 + rng.below(length as u32) as usize } else { length };
            let mut damaged = first[..cut].to_vec();
            damaged[rng.below(cut.min(48) as u32) as usize] = rng.below(256) as u8;
            socket.send_to(&damaged, address).await.unwrap();
        }
        viewer.next().await;
    }
    viewer.until_steady(Udp, 30).await;
    open_udp(&mut viewer.client, &room).await;
    assert_eq!(server.count_in_output("panic"), 0);
}
