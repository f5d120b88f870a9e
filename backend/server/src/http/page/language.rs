//! Which language a visitor gets, and the few words that the server itself says in it.

use std::collections::BTreeMap;

use axum::http::{HeaderMap, Uri, header};
use kickabout_game::Registry;

use super::files;
use crate::http::request::cookie;

const ENGLISH: &str = "en";
/// English in other letters, for finding words that are in no catalogue.
const PSEUDO: &str = "en-XA";

type Words = BTreeMap<String, String>;

/// By tag. The build writes a `words.json` for the page, and for each outside game.
pub struct Languages(BTreeMap<String, Words>);

pub struct Language<'a> {
    pub tag: &'a str,
    words: [Option<&'a Words>; 2],
}

impl Languages {
    pub fn of(games: &Registry) -> Languages {
        let read = |asset| -> BTreeMap<String, Words> {
            serde_json::from_slice(&files::unpack(asset).unwrap_or_default()).unwrap_or_default()
        };
        let mut all = kickabout_page::asset("words.json").map(read).unwrap_or_default();
        let outside = files::of_games(games).filter(|asset| asset.path.ends_with("/words.json"));
        for (tag, theirs) in outside.flat_map(read) {
            let invitations = theirs.into_iter().filter(|(id, _)| id.ends_with("-invitation"));
            all.entry(tag).and_modify(|ours| ours.extend(invitations));
        }
        Languages(all)
    }

    /// By `?lang`, the switch's cookie, and then the browser's own list.
    pub fn choose(&self, uri: &Uri, headers: &HeaderMap) -> Language<'_> {
        let query = url::form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
        let asked = query.filter(|(name, _)| name == "lang").map(|(_, tag)| tag.into_owned());
        let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|it| it.to_str().ok());
        let accepted = accept_language::parse_with_quality(accepted.unwrap_or_default());
        let mut wishes = (asked.chain(cookie(headers, "kickabout_lang").map(String::from)))
            .chain(accepted.into_iter().filter(|&(_, quality)| quality > 0.0).map(|it| it.0));
        // The console and the lab have only English.
        let is_english = matches!(uri.path().trim_matches('/'), "admin" | "lab");
        let tag = wishes.find_map(|wish| self.nearest(&wish)).filter(|_| !is_english);
        let tag = tag.unwrap_or(ENGLISH);
        Language { tag, words: [self.0.get(tag), self.0.get(ENGLISH)] }
    }

    fn nearest(&self, wish: &str) -> Option<&str> {
        let wish = wish.trim().replace('_', "-");
        let known = |wanted: &str| {
            let mut tags = self.0.keys().map(String::as_str).chain([PSEUDO]);
            tags.find(|tag| tag.eq_ignore_ascii_case(wanted))
        };
        known(&wish).or_else(|| known(wish.split('-').next()?))
    }
}

impl Language<'_> {
    pub fn say(&self, id: &str) -> &str {
        self.words.iter().flatten().find_map(|words| words.get(id)).map_or("", String::as_str)
    }

    /// In the game's own words, if it has them in this language.
    pub fn invitation(&self, game: &str) -> String {
        let own =
            self.words.iter().flatten().next().and_then(|it| it.get(&format!("{game}-invitation")));
        own.cloned().unwrap_or_else(|| self.say("head-invitation").replace("{game}", game))
    }
}
