//! How the server fits into an operator's site: its path, its name and its logo.

use std::fmt;
use std::str::FromStr;

use axum::body::Bytes;
use axum::http::{HeaderValue, Request, Uri};
use clap::Args;
use kickabout_core::text;
use reqwest::Url;

const MAX_NAME_CHARACTERS: usize = 40;
const MAX_LOGO_BYTES: u64 = 1024 * 1024;

#[derive(Args)]
pub struct Site {
    /// Serve everything under this path, such as /games, whether or not the proxy strips it
    #[arg(long, env = "KICKABOUT_BASE_PATH", value_name = "PATH", default_value = "/")]
    pub(crate) base_path: BasePath,

    /// The name on the page, and in link previews
    #[arg(long, env = "KICKABOUT_SITE_NAME", value_name = "TEXT", default_value = "Kickabout", value_parser = name)]
    pub(super) site_name: String,

    /// A PNG, JPEG, GIF, WebP or SVG file of up to 1 MiB, for the page and link previews [default: our own]
    #[arg(long, env = "KICKABOUT_LOGO", value_name = "FILE", value_parser = Logo::read)]
    pub(super) logo: Option<Logo>,
}

fn name(typed: &str) -> Result<String, String> {
    text::line(typed, MAX_NAME_CHARACTERS)
        .ok_or_else(|| format!("give 1 to {MAX_NAME_CHARACTERS} characters"))
}

/// Such as `/games`, or empty at the root. It needs no escaping in a page, a URL or a header.
#[derive(Clone, Default)]
pub struct BasePath(String);

impl FromStr for BasePath {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<BasePath, Self::Err> {
        let segments = || text.trim().split('/').filter(|segment| !segment.is_empty());
        let is_plain = |segment: &str| {
            !segment.starts_with('.')
                && segment.chars().all(|c| c.is_ascii_alphanumeric() || "-_.~".contains(c))
        };
        if !segments().all(is_plain) {
            return Err("give a path alone, such as /games, of letters, digits, - and _");
        }
        Ok(BasePath(segments().flat_map(|segment| ["/", segment]).collect()))
    }
}

impl fmt::Display for BasePath {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl BasePath {
    /// For a cookie.
    pub(super) fn or_root(&self) -> &str {
        if self.0.is_empty() { "/" } else { &self.0 }
    }

    pub(super) fn header(&self) -> Option<HeaderValue> {
        HeaderValue::from_str(&format!("{self}/")).ok()
    }

    /// `url`, ending in this path whether or not it did.
    pub fn after(&self, url: &Url) -> String {
        let has_it = url.path().trim_end_matches('/').ends_with(&self.0);
        format!("{}{}", url.as_str().trim_end_matches('/'), if has_it { "" } else { &self.0 })
    }

    /// Routes know nothing of it. A path without it is served too: probes and other pods ask so.
    pub(super) fn strip_from<B>(&self, request: &mut Request<B>) {
        // Under /play, a stripped /play/GAME would otherwise be stripped again.
        let prefix = request.headers().get("x-forwarded-prefix").and_then(|it| it.to_str().ok());
        if self.0.is_empty() || prefix.is_some_and(|it| it.trim_end_matches('/') == self.0) {
            return;
        }
        let rest = request.uri().path_and_query().and_then(|it| it.as_str().strip_prefix(&self.0));
        let uri = rest.and_then(|rest| match rest.chars().next() {
            None | Some('?') => format!("/{rest}").parse::<Uri>().ok(),
            Some('/') => rest.parse().ok(),
            Some(_) => None,
        });
        if let Some(uri) = uri {
            *request.uri_mut() = uri;
        }
    }
}

#[derive(Clone)]
pub struct Logo {
    pub(super) content_type: &'static str,
    pub(super) bytes: Bytes,
}

impl Logo {
    fn read(path: &str) -> Result<Logo, String> {
        let shown = ["image/png", "image/jpeg", "image/gif", "image/webp", "image/svg+xml"];
        let content_type = mime_guess::from_path(path).first_raw().filter(|it| shown.contains(it));
        let content_type = content_type.ok_or("give a .png, .jpg, .gif, .webp or .svg file")?;
        let unreadable = |error: std::io::Error| format!("cannot read it: {error}");
        if std::fs::metadata(path).map_err(unreadable)?.len() > MAX_LOGO_BYTES {
            return Err("it is over 1 MiB, and every visitor loads it".into());
        }
        Ok(Logo { content_type, bytes: std::fs::read(path).map_err(unreadable)?.into() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_base_path_is_read_however_its_slashes_fall() {
        for typed in ["/games", "games", "/games/", " games/ ", "//games"] {
            assert_eq!(typed.parse::<BasePath>().unwrap().0, "/games");
        }
        assert_eq!("/".parse::<BasePath>().unwrap().0, "");
        for typed in ["https://example.org/games", "/a b", "/..", "/a\"b", "/games?x"] {
            assert!(typed.parse::<BasePath>().is_err(), "{typed}");
        }
    }

    #[test]
    fn it_is_stripped_once_and_only_as_whole_segments() {
        let routed = |target: &str, stripped: &str| {
            let request = Request::get(target).header("x-forwarded-prefix", stripped);
            let mut request = request.body(()).unwrap();
            BasePath("/play".into()).strip_from(&mut request);
            request.uri().to_string()
        };
        assert_eq!(routed("/play/play/x?a=b", ""), "/play/x?a=b");
        assert_eq!(routed("/play/x", "/play"), "/play/x");
        assert_eq!(routed("/play", ""), "/");
        assert_eq!(routed("/play?lang=de", ""), "/?lang=de");
        assert_eq!(routed("/players", ""), "/players");
        assert_eq!(routed("/healthz", ""), "/healthz");
    }

    #[test]
    fn a_public_url_gets_it_once() {
        for url in ["https://a.example", "https://a.example/", "https://a.example/games/"] {
            assert_eq!(
                BasePath("/games".into()).after(&url.parse().unwrap()),
                "https://a.example/games"
            );
        }
    }
}
