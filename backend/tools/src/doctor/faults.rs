//! What can be wrong, in words, and the fix for each.

use std::net::SocketAddr;

use kickabout_protocol::Refusal;
use reqwest::StatusCode;

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("That is not the URL of a server.")]
    BadUrl,
    #[error("The name {0} cannot be looked up.")]
    UnknownName(String),
    #[error("The server is down: nothing answers on TCP port {port} ({cause}).")]
    Down { port: u16, cause: String },
    #[error("The server is down: a proxy answers {0} in its place.")]
    DownBehindProxy(StatusCode),
    #[error("The certificate is not accepted ({0}).")]
    BadCertificate(String),
    #[error("TLS cannot be set up ({0}).")]
    NoTls(String),
    #[error("The page redirects to {0}.")]
    Redirect(String),
    #[error("Something other than Kickabout answers ({0}).")]
    OtherSite(StatusCode),
    #[error("The server answers under that path, but believes that it is at the root of its host.")]
    UnknownPath,
    #[error("The proxy does not upgrade WebSockets: the page loads, but /ws does not open ({0}).")]
    NoUpgrade(String),
    #[error("The origin {0} is refused: the server believes that it has another name.")]
    RefusedOrigin(String),
    #[error("The server refuses: {0}")]
    Refused(Refusal),
    #[error("The WebSocket opens, but the server does not answer on it ({0}).")]
    Mute(String),
    #[error("POST /.wrtc gives no answer ({0}).")]
    NoSignalling(String),
    #[error("This public server advertises only a private address for UDP: {}.", list(.advertised))]
    PrivateAddress { host: String, advertised: Vec<SocketAddr> },
    #[error("UDP is blocked: nothing comes back from {}.", list(.0))]
    BlockedUdp(Vec<SocketAddr>),
    #[error("POST /.wt gives no ticket ({0}).")]
    NoTicket(String),
    #[error("A data channel opens, but QUIC does not get through to {}.", list(.0))]
    BlockedQuic(Vec<SocketAddr>),
}

impl Fault {
    pub fn fix(&self) -> String {
        match self {
            Fault::BadUrl => "Give one such as https://play.example.org or http://localhost:9001.".into(),
            Fault::UnknownName(_) => "Check the spelling and the DNS record. Until the record is live, use --resolve IP.".into(),
            Fault::Down { port, .. } => format!(
                "Start the server or its proxy, check that --listen is not 127.0.0.1, and open TCP port {port} in the firewall."
            ),
            Fault::DownBehindProxy(_) => "Start the server and read its log. Check that the proxy has a route for this name, to the port of --listen. Under --base-path, give that path in the URL.".into(),
            Fault::BadCertificate(_) => "Give the proxy a current certificate for this name; its log says why it could not get one. To trust a private authority, set SSL_CERT_FILE.".into(),
            Fault::NoTls(_) => "Kickabout itself speaks plain HTTP: use http://, or the port of the proxy that holds the certificate.".into(),
            Fault::Redirect(_) => "Run doctor on that address, and give that one to players.".into(),
            Fault::OtherSite(_) => "Check the port, and that the proxy sends this address to Kickabout with no login. Under --base-path, give that path in the URL.".into(),
            Fault::UnknownPath => "Start the server with that path in --base-path.".into(),
            Fault::NoUpgrade(_) => "Have the proxy route /ws over HTTP/1.1, and pass on the Upgrade and Connection headers.".into(),
            Fault::RefusedOrigin(_) => "Have the proxy pass on the Host header, or send X-Forwarded-Host and be named in --trusted-proxy.".into(),
            Fault::Refused(_) => "Read the server's log, and try again.".into(),
            Fault::Mute(_) => "Read the server's log, and check that the proxy does not buffer or cut /ws.".into(),
            Fault::NoSignalling(_) => "Have the proxy route /.wrtc to the server. Some refuse every path that begins with a dot.".into(),
            Fault::NoTicket(_) => "Have the proxy route /.wt to the server, as it does /.wrtc.".into(),
            Fault::BlockedQuic(_) => "Let QUIC, and datagrams of 1,200 bytes, through each firewall on that port. Until then, play uses the data channel.".into(),
            Fault::PrivateAddress { host, .. } => format!(
                "Start the server with --advertise {host}, or with its public address if that name leads to a proxy elsewhere."
            ),
            Fault::BlockedUdp(advertised) => format!(
                "Open UDP port {} in each firewall and forward it to --udp, around the proxy. Check that --advertise names this server. Until then, play uses the WebSocket.",
                advertised.first().map_or(0, SocketAddr::port)
            ),
        }
    }
}

pub fn list(addresses: &[SocketAddr]) -> String {
    addresses.iter().map(SocketAddr::to_string).collect::<Vec<_>>().join(", ")
}
