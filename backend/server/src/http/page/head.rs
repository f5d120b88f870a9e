//! What the server adds to the page's `<head>`: a link preview, its games, and what `net/site.ts` reads.

use std::net::{Ipv4Addr, SocketAddr};

use kickabout_game::Game;
use serde_json::json;

use super::language::Language;
use crate::http::proxy::Visitor;
use crate::http::{App, Site};

/// The title, and the Open Graph tags that chat apps show under a link. `game` is that of the room
/// in the link.
pub fn preview(game: Option<Game>, site: &Site, visitor: &Visitor, language: &Language) -> String {
    let Site { site_name, base_path, .. } = site;
    let title = game.map_or(site_name.clone(), |game| language.invitation(game.id()));
    let scheme = if visitor.secure == Some(true) { "https" } else { "http" };
    let tags = [
        ("site_name", site_name.as_str()),
        ("type", "website"),
        ("title", &title),
        ("description", language.say("head-description")),
        ("image", &format!("{scheme}://{}{base_path}/icon.png", visitor.host)),
    ];
    let tag = |(name, text)| format!(r#"<meta property="og:{name}" content="{}">"#, escape(text));
    format!("<title>{}</title>{}", escape(site_name), tags.map(tag).concat())
}

/// The catalogue is asked for beside the script, and not after it.
pub fn words(site: &Site, language: &Language) -> String {
    format!(
        r#"<meta name="description" content="{}"><link rel="modulepreload" crossorigin href="{}/{}">"#,
        escape(language.say("head-description")),
        site.base_path,
        language.say("file"),
    )
}

pub fn no_script(language: &Language) -> String {
    format!("<noscript>{}</noscript></body>", escape(language.say("head-no-script")))
}

pub fn site(app: &App, visitor: &Visitor, lan: Option<String>) -> String {
    let facts = json!({
        "base": app.site.base_path.to_string(),
        "name": app.site.site_name,
        "offers_sign_in": app.sign_in.is_offered(),
        "guests_create": app.sign_in.guests_create(),
        "user": visitor.user.as_ref().map(|user| {
            if user.person.name_fixed { &user.person.name } else { &user.login }
        }),
    });
    let lan = lan.map(|origin| meta("lan", &origin));
    meta("site", &facts.to_string()) + &lan.unwrap_or_default()
}

/// Each game's id, and for an outside one the module with its page.
pub fn games(app: &App) -> String {
    let entry = |game: Game| match game.page() {
        Some(page) => format!("{}={}/{}", game.id(), app.site.base_path, page.entry),
        None => game.id().into(),
    };
    let watched = if app.is_watched { r#"<meta name="kickabout-watched">"# } else { "" };
    meta("games", &app.games.iter().map(entry).collect::<Vec<_>>().join(",")) + watched
}

fn meta(name: &str, content: &str) -> String {
    format!(r#"<meta name="kickabout-{name}" content="{}">"#, escape(content))
}

/// Only for the machine's own user. A proxy on it that is not trusted also comes from loopback,
/// but asks for a name of its own or says that it forwards.
pub fn lan(
    visitor: &Visitor,
    forwarded: bool,
    listening: SocketAddr,
    address: impl FnOnce() -> Option<Ipv4Addr>,
) -> Option<String> {
    let port = listening.port();
    let name = visitor.host.strip_suffix(&format!(":{port}")).unwrap_or(&visitor.host);
    let local =
        visitor.address.is_loopback() && ["localhost", "127.0.0.1", "[::1]"].contains(&name);
    let address = (local && !forwarded && listening.ip().is_unspecified()).then(address)??;
    Some(format!("http://{address}:{port}"))
}

pub fn own_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    // A tunnel is point to point.
    let usable = interfaces.filter(|interface| interface.is_oper_up() && !interface.is_p2p());
    likeliest(usable.filter_map(|interface| match interface.addr {
        if_addrs::IfAddr::V4(v4) => Some(v4.ip),
        if_addrs::IfAddr::V6(_) => None,
    }))
}

/// Homes use 192.168, offices 10, and the bridges of containers 172.
fn likeliest(addresses: impl Iterator<Item = Ipv4Addr>) -> Option<Ipv4Addr> {
    let rank = |ip: &Ipv4Addr| [192, 10, 172].iter().position(|&first| first == ip.octets()[0]);
    addresses.filter(Ipv4Addr::is_private).min_by_key(rank)
}

/// For text, and for the inside of an attribute's double quotes.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn visitor(address: &str, host: &str) -> Visitor {
        Visitor { address: address.parse().unwrap(), host: host.into(), secure: None, user: None }
    }

    #[test]
    fn a_host_header_cannot_leave_its_attribute() {
        let site = Site { base_path: Default::default(), site_name: "Ours".into(), logo: None };
        let languages = super::super::Languages::of(&Default::default());
        let english = languages.choose(&Default::default(), &Default::default());
        let tags = preview(None, &site, &visitor("::1", r#""><b>&"#), &english);
        assert!(tags.ends_with(r#"content="http://&quot;&gt;&lt;b&gt;&amp;/icon.png">"#), "{tags}");
    }

    #[test]
    fn only_the_machines_own_user_is_told_the_lan_address() {
        let told = |address, host, forwarded, listening: &str| {
            let own = || Some(Ipv4Addr::new(192, 168, 1, 5));
            lan(&visitor(address, host), forwarded, listening.parse().unwrap(), own)
        };
        let tag = told("127.0.0.1", "localhost:9001", false, "0.0.0.0:9001").unwrap();
        assert_eq!(tag, "http://192.168.1.5:9001");
        assert!(told("::1", "[::1]:9001", false, "[::]:9001").is_some());
        assert_eq!(told("203.0.113.7", "localhost:9001", false, "0.0.0.0:9001"), None);
        assert_eq!(told("127.0.0.1", "play.example", false, "0.0.0.0:9001"), None);
        assert_eq!(told("127.0.0.1", "localhost:9001", true, "0.0.0.0:9001"), None);
        assert_eq!(told("127.0.0.1", "localhost:8080", false, "0.0.0.0:9001"), None);
        assert_eq!(told("127.0.0.1", "localhost:9001", false, "127.0.0.1:9001"), None);
    }

    #[test]
    fn a_home_network_comes_before_a_bridge() {
        let best = |all: &str| likeliest(all.split(' ').map(|ip| ip.parse().unwrap()));
        assert_eq!(best("127.0.0.1 172.17.0.1 192.168.1.5"), Some([192, 168, 1, 5].into()));
        assert_eq!(best("172.17.0.1 10.1.2.3"), Some([10, 1, 2, 3].into()));
        assert_eq!(best("127.0.0.1 169.254.0.9 203.0.113.7"), None);
    }
}
