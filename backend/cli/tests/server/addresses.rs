//! A UDP port on several of a machine's addresses. On Linux all of 127.0.0.0/8 is the machine's own.

use kickabout_client::TransportKind::Udp;
use tokio::net::UdpSocket;

use crate::harness::{Server, Viewer, on_each_stack, open_udp};

/// The client is behind a NAT, which takes replies only from the address that it asked.
async fn plays_by_way_of(bound: &str, asked: &str, flags: &[&str]) {
    let own = if asked.starts_with('[') { "[::1]:0" } else { "127.0.0.1:0" };
    let (front, back) =
        (UdpSocket::bind("127.0.0.1:0").await.unwrap(), UdpSocket::bind(own).await.unwrap());
    let advertised = front.local_addr().unwrap().to_string();
    let server =
        Server::start(&[&["--udp", bound, "--advertise", &advertised], flags].concat()).await;
    back.connect(format!("{asked}:{}", server.udp_address().await.port())).await.unwrap();
    tokio::spawn(async move {
        let (mut up, mut down, mut client) = ([0; 2000], [0; 2000], None);
        loop {
            tokio::select! {
                Ok((length, source)) = front.recv_from(&mut up) => {
                    client = Some(source);
                    let _ = back.send(&up[..length]).await;
                }
                Ok(length) = back.recv(&mut down) => {
                    let _ = front.send_to(&down[..length], client.unwrap()).await;
                }
                else => return,
            }
        }
    });
    let (mut host, room) = server.host().await;
    open_udp(&mut host, &room).await;
    Viewer::start_match(host).await.until_steady(Udp, 30).await;
}

#[tokio::test]
async fn replies_come_from_the_address_that_was_asked() {
    on_each_stack(async |flags| plays_by_way_of("0.0.0.0:0", "127.0.0.2", flags).await).await;
}

#[tokio::test]
async fn an_ipv6_wildcard_serves_both_families() {
    for asked in ["127.0.0.2", "[::1]"] {
        on_each_stack(async |flags| plays_by_way_of("[::]:0", asked, flags).await).await;
    }
}
