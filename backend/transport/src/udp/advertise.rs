//! The addresses that clients are told to send UDP to.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use tokio::sync::watch;

const REFRESH: Duration = Duration::from_secs(60);
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(10);

/// One `--advertise` value. With no port, the bound one is meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advertise {
    host: Host,
    port: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Host {
    Address(IpAddr),
    Name(String),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAdvertise {
    #[error("expected HOST[:PORT], such as 203.0.113.7, [2001:db8::7]:10000 or play.example.org")]
    Host,
    #[error("the port must be a number from 1 to 65535")]
    Port,
    #[error(
        "players cannot send to that address; give one that reaches this machine, such as play.example.org"
    )]
    Unreachable,
}

impl FromStr for Advertise {
    type Err = BadAdvertise;

    fn from_str(text: &str) -> Result<Self, BadAdvertise> {
        let text = text.trim();
        if text.contains('/') {
            return Err(BadAdvertise::Host);
        }
        let bare_v6 = text.ends_with(']') || text.parse::<Ipv6Addr>().is_ok();
        let (host, port) = match text.rsplit_once(':').filter(|_| !bare_v6) {
            Some((host, port)) => (host, Some(port)),
            None => (text, None),
        };
        let host = parse_host(host)?;
        let parse_port = |port: &str| port.parse().ok().filter(|&port| port != 0);
        let port = port.map(|port| parse_port(port).ok_or(BadAdvertise::Port)).transpose()?;
        Ok(Advertise { host, port })
    }
}

fn parse_host(text: &str) -> Result<Host, BadAdvertise> {
    let bracketed = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    match bracketed.unwrap_or(text).parse() {
        Ok(address) if is_usable(address) => Ok(Host::Address(address)),
        Ok(_) => Err(BadAdvertise::Unreachable),
        Err(_) if is_name(text) => Ok(Host::Name(text.into())),
        Err(_) => Err(BadAdvertise::Host),
    }
}

/// A name needs a letter, so that a mistyped IPv4 address is refused and not looked up.
fn is_name(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(&byte))
        && text.bytes().any(|byte| byte.is_ascii_alphabetic())
}

/// Whether the address can be an ICE candidate.
fn is_usable(address: IpAddr) -> bool {
    let confined = match address {
        IpAddr::V4(v4) => v4.is_link_local() || v4.is_broadcast(),
        IpAddr::V6(v6) => v6.is_unicast_link_local(),
    };
    !confined && !address.is_unspecified() && !address.is_multicast()
}

/// Whether the address can be reached from the internet, as far as its range tells.
pub fn is_public(address: IpAddr) -> bool {
    let private = match address.to_canonical() {
        // The last is 100.64.0.0/10, for carriers' NAT and for overlay networks.
        IpAddr::V4(v4) => v4.is_private() || matches!(v4.octets(), [100, 64..=127, ..]),
        IpAddr::V6(v6) => v6.is_unique_local(),
    };
    !private && !address.to_canonical().is_loopback() && is_usable(address.to_canonical())
}

/// Works out what to advertise, and keeps it current: names move, and so do laptops.
pub async fn advertise(
    wanted: Vec<Advertise>,
    bound: SocketAddr,
) -> anyhow::Result<watch::Receiver<Vec<SocketAddr>>> {
    let (sender, receiver) = watch::channel(resolve(&wanted, bound).await?);
    tokio::spawn(async move {
        while tokio::time::timeout(REFRESH, sender.closed()).await.is_err() {
            match resolve(&wanted, bound).await {
                Ok(addresses) if addresses == *sender.borrow() => {}
                Ok(addresses) => {
                    tracing::info!("now advertising {addresses:?} for UDP");
                    sender.send_replace(addresses);
                }
                Err(error) => tracing::warn!("{error:#}; keeping the last answer"),
            }
        }
    });
    Ok(receiver)
}

async fn resolve(wanted: &[Advertise], bound: SocketAddr) -> anyhow::Result<Vec<SocketAddr>> {
    if wanted.is_empty() {
        return own_addresses(bound);
    }
    let mut addresses = Vec::new();
    for Advertise { host, port } in wanted {
        let port = port.unwrap_or(bound.port());
        let found = match host {
            Host::Address(address) => vec![SocketAddr::new(*address, port)],
            Host::Name(name) => look_up(name, port)
                .await
                .map_err(|error| anyhow!("cannot look up {name} ({error}); check --advertise"))?,
        };
        for address in found {
            if !addresses.contains(&address) {
                addresses.push(address);
            }
        }
    }
    Ok(addresses)
}

async fn look_up(name: &str, port: u16) -> anyhow::Result<Vec<SocketAddr>> {
    let found = tokio::time::timeout(LOOKUP_TIMEOUT, tokio::net::lookup_host((name, port)));
    let mut addresses: Vec<_> = found.await??.filter(|address| is_usable(address.ip())).collect();
    ensure!(!addresses.is_empty(), "it has no address that players could reach");
    // Name servers rotate their answers, which is not a change.
    addresses.sort();
    Ok(addresses)
}

fn own_addresses(bound: SocketAddr) -> anyhow::Result<Vec<SocketAddr>> {
    if !bound.ip().is_unspecified() {
        return Ok(vec![bound]);
    }
    let interfaces = if_addrs::get_if_addrs()
        .context("cannot list this machine's addresses; name one with --advertise")?;
    let mut addresses: Vec<_> = interfaces
        .iter()
        .map(|interface| SocketAddr::new(interface.ip(), bound.port()))
        .filter(|address| (address.is_ipv4() || bound.is_ipv6()) && is_usable(address.ip()))
        .collect();
    ensure!(!addresses.is_empty(), "this machine has no address for {bound}; use --advertise");
    addresses.sort_by_key(|address| address.ip().is_loopback());
    Ok(addresses)
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn advertised(wanted: &[&str], bound: &str) -> Vec<String> {
        let wanted = wanted.iter().map(|text| text.parse().unwrap()).collect();
        let addresses = advertise(wanted, bound.parse().unwrap()).await.unwrap();
        addresses.borrow().iter().map(SocketAddr::to_string).collect()
    }

    #[tokio::test]
    async fn every_form_of_address_is_read_and_takes_the_bound_port_by_default() {
        let wanted = ["127.0.0.2", "127.0.0.2:7", "::1", "[::1]", "[::1]:7"];
        let expected = ["127.0.0.2:9", "127.0.0.2:7", "[::1]:9", "[::1]:7"];
        assert_eq!(advertised(&wanted, "0.0.0.0:9").await, expected);
    }

    #[tokio::test]
    async fn a_name_is_looked_up() {
        assert!(advertised(&["localhost:7"], "0.0.0.0:9").await.contains(&"127.0.0.1:7".into()));
    }

    #[tokio::test]
    async fn the_default_is_the_bound_address_or_the_machines_with_loopback_last() {
        assert_eq!(advertised(&[], "127.0.0.1:9").await, ["127.0.0.1:9"]);
        let all = advertised(&[], "0.0.0.0:9").await;
        assert!(all.last().unwrap().starts_with("127."), "{all:?}");
        assert!(advertised(&[], "[::]:9").await.contains(&"127.0.0.1:9".into()));
    }

    #[test]
    fn mistakes_are_told_apart() {
        let error = |text: &str| text.parse::<Advertise>().unwrap_err();
        for text in ["", ":7", "1.2.3", "udp://host", "two words", "[host]", "[::1"] {
            assert_eq!(error(text), BadAdvertise::Host, "{text}");
        }
        for text in ["host:", "host:0", "host:65536", "[::1]:x"] {
            assert_eq!(error(text), BadAdvertise::Port, "{text}");
        }
        for text in ["0.0.0.0", "[::]:7", "224.0.0.1", "fe80::1"] {
            assert_eq!(error(text), BadAdvertise::Unreachable, "{text}");
        }
    }
}
