//! Who sent a request, and to which address. Only a trusted proxy's word is taken for either.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use ipnet::IpNet;

use super::App;
use super::sign_in::User;
use kickabout_transport::udp::is_public;

/// One `--trusted-proxy` value.
#[derive(Clone, Copy, Debug)]
pub enum TrustedProxy {
    Private,
    Network(IpNet),
}

impl FromStr for TrustedProxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("private") {
            return Ok(TrustedProxy::Private);
        }
        let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
        network
            .map(TrustedProxy::Network)
            .map_err(|_| "give an address or a network, such as 10.0.0.0/8, or private")
    }
}

impl TrustedProxy {
    pub(super) fn covers(self, address: IpAddr) -> bool {
        match self {
            TrustedProxy::Private => !is_public(address),
            TrustedProxy::Network(network) => network.contains(&address),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Visitor {
    pub address: IpAddr,
    /// The host and port that they asked for.
    pub host: String,
    /// Known only from a trusted proxy. TLS may end at one that is not.
    pub secure: Option<bool>,
    pub user: Option<User>,
}

impl Visitor {
    /// `Forwarded` is never read: Traefik passes a forged one on.
    pub fn new(peer: IpAddr, headers: &HeaderMap, proxies: &[TrustedProxy]) -> Visitor {
        let trusted = |address| proxies.iter().any(|proxy| proxy.covers(address));
        let peer = peer.to_canonical();
        let entries = |name| {
            let values = headers.get_all(name).into_iter();
            values.flat_map(|value| value.to_str().unwrap_or_default().split(',')).map(str::trim)
        };
        // Each proxy appends whom it heard from, so all that is left of a stranger is their own text.
        let mut address = peer;
        for entry in entries("x-forwarded-for").rev() {
            match parse_hop(entry).filter(|_| trusted(address)) {
                Some(hop) => address = hop.to_canonical(),
                None => break,
            }
        }
        let forwarded = |name| entries(name).next().filter(|_| trusted(peer));
        let host = forwarded("x-forwarded-host").or_else(|| entries("host").next());
        // Traefik says "wss" for a WebSocket.
        let secure = forwarded("x-forwarded-proto").map(|proto| matches!(proto, "https" | "wss"));
        Visitor { address, host: host.unwrap_or_default().into(), secure, user: None }
    }
}

fn parse_hop(entry: &str) -> Option<IpAddr> {
    entry.parse().ok().or_else(|| Some(entry.parse::<SocketAddr>().ok()?.ip()))
}

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Visitor, Infallible> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let user = app.is_proxy(peer).then(|| app.sign_in.user(&parts.headers, &app.token_key));
        Ok(Visitor { user: user.flatten(), ..Visitor::new(peer, &parts.headers, &app.proxies) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn visitor(peer: &str, proxy: &str, headers: &[(&'static str, &str)]) -> Visitor {
        let mut map = HeaderMap::new();
        for (name, value) in headers {
            map.append(*name, value.parse().unwrap());
        }
        Visitor::new(peer.parse().unwrap(), &map, &[proxy.parse().unwrap()])
    }

    #[test]
    fn the_client_is_the_first_stranger_from_the_right() {
        let check = |peer, chain: &[&str], expected: &str| {
            let headers: Vec<_> = chain.iter().map(|&line| ("x-forwarded-for", line)).collect();
            assert_eq!(visitor(peer, "10.0.0.0/8", &headers).address.to_string(), expected);
        };
        check("10.0.0.1", &[], "10.0.0.1");
        check("10.0.0.1", &["203.0.113.7"], "203.0.113.7");
        check("::ffff:10.0.0.1", &["[2001:db8::7]:4000"], "2001:db8::7");
        check("10.0.0.1", &["198.51.100.1, 203.0.113.7, 10.0.0.2"], "203.0.113.7");
        check("10.0.0.1", &["198.51.100.1", "203.0.113.7"], "203.0.113.7");
        check("10.0.0.1", &["198.51.100.1, nonsense"], "10.0.0.1");
        check("203.0.113.7", &["198.51.100.1"], "203.0.113.7");
    }

    #[test]
    fn the_host_and_scheme_are_taken_from_a_trusted_proxy_alone() {
        let headers = [
            ("host", "inner:9001"),
            ("x-forwarded-host", "play.example:8443"),
            ("x-forwarded-proto", "wss"),
            ("forwarded", "for=198.51.100.1;host=forged.example"),
        ];
        let through = visitor("192.168.1.2", "private", &headers);
        assert_eq!((&*through.host, through.secure), ("play.example:8443", Some(true)));
        assert_eq!(through.address.to_string(), "192.168.1.2");
        let direct = visitor("203.0.113.7", "private", &headers);
        assert_eq!((&*direct.host, direct.secure), ("inner:9001", None));
    }
}
