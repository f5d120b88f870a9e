//! Where other pods reach this one.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use axum::http::uri::Authority;
use tokio::net::{UdpSocket, lookup_host};

use kickabout_store::Pods;

/// The value of `--peer-addr`.
#[derive(Clone, Debug)]
pub struct PeerAddress(String);

impl FromStr for PeerAddress {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let has_port = text.parse::<Authority>().is_ok_and(|parsed| parsed.port_u16() > Some(0));
        let is_wildcard = text.parse::<SocketAddr>().is_ok_and(|to| to.ip().is_unspecified());
        if !has_port || is_wildcard || text.contains('@') {
            return Err("give this pod's own address and port, such as 10.42.0.7:9001");
        }
        Ok(PeerAddress(text.into()))
    }
}

impl PeerAddress {
    pub async fn choose(given: Option<PeerAddress>, listening: SocketAddr, pods: &Pods) -> String {
        match given {
            Some(PeerAddress(address)) => address,
            None if listening.ip().is_unspecified() => {
                let facing = facing(pods.database_address(), listening.is_ipv6()).await;
                let ip = facing.unwrap_or(Ipv4Addr::LOCALHOST.into());
                SocketAddr::new(ip, listening.port()).to_string()
            }
            None => listening.to_string(),
        }
    }
}

/// Asks the routing table. Nothing is sent.
async fn facing(database: Option<(String, u16)>, takes_ipv6: bool) -> Option<IpAddr> {
    let database = lookup_host(database?).await.ok()?.find(|to| to.is_ipv4() || takes_ipv6)?;
    let any: IpAddr = if database.is_ipv4() {
        Ipv4Addr::UNSPECIFIED.into()
    } else {
        Ipv6Addr::UNSPECIFIED.into()
    };
    let socket = UdpSocket::bind((any, 0)).await.ok()?;
    socket.connect(database).await.ok()?;
    Some(socket.local_addr().ok()?.ip())
}
