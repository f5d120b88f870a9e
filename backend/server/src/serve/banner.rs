//! What start-up prints: the links to open, and the mistakes that it can see.

use std::net::{IpAddr, SocketAddr};
use std::path::Path;

use crate::http::BasePath;
use crate::telemetry::LogFormat;
use kickabout_transport::udp::is_public;

pub struct Banner {
    /// The version and the commit.
    pub build: (&'static str, &'static str),
    pub listening: SocketAddr,
    pub base_path: BasePath,
    /// The bound address, and the advertised ones.
    pub udp: Option<(SocketAddr, Vec<SocketAddr>)>,
    pub metrics: Option<SocketAddr>,
    pub token_source: String,
    pub behind_proxy: bool,
    pub in_container: bool,
}

pub fn in_container() -> bool {
    std::env::var_os("KUBERNETES_SERVICE_HOST").is_some()
        || ["/.dockerenv", "/run/.containerenv"].iter().any(|mark| Path::new(mark).exists())
}

impl Banner {
    pub fn print(&self, format: LogFormat) {
        if format == LogFormat::Text {
            println!("Kickabout is ready.");
        } else {
            tracing::info!(version = self.build.0, commit = self.build.1, "Kickabout is ready.");
        }
        for (label, text) in self.lines() {
            match format {
                LogFormat::Text => println!("  {label:<12} {text}"),
                LogFormat::Json => tracing::info!("{label} {text}"),
            }
        }
        self.mistakes().iter().for_each(|mistake| tracing::warn!("{mistake}"));
    }

    fn lines(&self) -> Vec<(&'static str, String)> {
        let (port, base) = (self.listening.port(), &self.base_path);
        let mut lines = Vec::new();
        if self.listening.ip().is_unspecified() {
            lines.push(("Local:", format!("http://localhost:{port}{base}")));
            lines.extend(lan_addresses().map(|ip| ("LAN:", format!("http://{ip}:{port}{base}"))));
        } else {
            lines.push(("Local:", format!("http://{}{base}", self.listening)));
        }
        let udp = match &self.udp {
            Some((bound, advertised)) => format!("{bound}, advertised as {}", list(advertised)),
            None => "off; all play goes over the WebSocket".into(),
        };
        lines.push(("UDP:", udp));
        lines.extend(self.metrics.map(|address| ("Metrics:", format!("{address}, with no token"))));
        lines.push(("Admin token:", self.token_source.clone()));
        lines
    }

    fn mistakes(&self) -> Vec<String> {
        let local_only = self.listening.ip().is_loopback();
        let mut mistakes = Vec::new();
        // A proxy on the same machine can reach loopback, but one outside a container cannot.
        if local_only && (self.in_container || !self.behind_proxy) {
            mistakes.push(format!(
                "only this machine can reach {}; for others, use --listen 0.0.0.0:{}, or a proxy and --trusted-proxy",
                self.listening,
                self.listening.port()
            ));
        }
        let Some((bound, advertised)) = &self.udp else { return mistakes };
        if bound.ip().is_loopback() && (self.behind_proxy || !local_only) {
            mistakes.push(format!(
                "data channels are bound to {bound}, which only this machine can reach; use --udp 0.0.0.0:{}",
                bound.port()
            ));
        }
        if (self.behind_proxy || self.in_container)
            && !advertised.iter().any(|to| is_public(to.ip()))
        {
            mistakes.push(format!(
                "only private addresses are advertised ({}), so players on the internet will stay on the WebSocket; give --advertise the public name or address",
                list(advertised)
            ));
        }
        if bound.is_ipv4() && advertised.iter().all(SocketAddr::is_ipv6) {
            mistakes.push(format!(
                "only IPv6 is advertised, but data channels are bound to IPv4; use --udp [::]:{}",
                bound.port()
            ));
        }
        mistakes
    }
}

fn lan_addresses() -> impl Iterator<Item = IpAddr> {
    let on_lan =
        |ip: &IpAddr| matches!(ip, IpAddr::V4(v4) if !v4.is_loopback() && !v4.is_link_local());
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|own| own.ip()).filter(on_lan)
}

fn list(addresses: &[SocketAddr]) -> String {
    addresses.iter().map(SocketAddr::to_string).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `setting` may name a proxy and a container. Each mistake must name its flag.
    fn check(listen: &str, udp: &str, advertised: &str, setting: &str, flags: &[&str]) {
        let at = |ip: &str| SocketAddr::new(ip.parse().unwrap(), 7);
        let mistakes = Banner {
            build: ("", ""),
            listening: at(listen),
            base_path: BasePath::default(),
            udp: Some((at(udp), vec![at(advertised)])),
            metrics: None,
            token_source: String::new(),
            behind_proxy: setting.contains("proxy"),
            in_container: setting.contains("container"),
        }
        .mistakes();
        assert_eq!(mistakes.len(), flags.len(), "{mistakes:?}");
        assert!(mistakes.iter().zip(flags).all(|(line, flag)| line.contains(flag)), "{mistakes:?}");
    }

    #[test]
    fn sound_settings_get_no_warning() {
        check("0.0.0.0", "0.0.0.0", "192.168.1.5", "", &[]);
        check("127.0.0.1", "0.0.0.0", "203.0.113.7", "proxy", &[]);
        check("0.0.0.0", "::", "2001:db8::7", "proxy container", &[]);
    }

    #[test]
    fn each_mistake_names_the_flag_that_mends_it() {
        check("127.0.0.1", "127.0.0.1", "127.0.0.1", "", &["--listen"]);
        check("127.0.0.1", "0.0.0.0", "203.0.113.7", "proxy container", &["--listen"]);
        check("0.0.0.0", "127.0.0.1", "203.0.113.7", "", &["--udp"]);
        check("0.0.0.0", "0.0.0.0", "172.17.0.2", "container", &["--advertise"]);
        check("0.0.0.0", "0.0.0.0", "100.64.0.9", "proxy", &["--advertise"]);
        check("0.0.0.0", "0.0.0.0", "2001:db8::7", "", &["--udp [::]"]);
    }
}
