//! What a webhook says: JSON for a program, or a line for a team's chat.

use std::cmp::Reverse;

use kickabout_protocol::WebhookFormat;
use kickabout_store::{Post, Store, StoredEvent, StoredMatch, dates};
use serde_json::{Value, json};

use super::Receiver;

const MAX_NAMED: usize = 8;
/// With the others, a line stays under Discord's 2,000 characters even when all are escaped.
const MAX_NAME_CHARS: usize = 64;
/// Discord then shows no preview of a link in someone's name.
const SUPPRESS_EMBEDS: u32 = 4;

pub enum Subject {
    Match(StoredMatch),
    Event(StoredEvent),
}

impl Subject {
    /// As it is now, so a player who has been erased meanwhile is not named.
    pub async fn read(store: &Store, post: &Post) -> kickabout_store::Result<Option<Subject>> {
        Ok(match post.is_event {
            true => store.find_event(&post.subject).await?.map(Subject::Event),
            false => store.find_match(&post.subject).await?.map(Subject::Match),
        })
    }

    pub(super) fn body(&self, post: &Post, to: &Receiver, public_url: &str) -> Value {
        let (kind, page, mut data) = match self {
            Subject::Match(stored) => ("match.finished", "replay", json!(stored)),
            Subject::Event(event) => ("event.finished", "event", event.to_json()),
        };
        let url = format!("{public_url}/{page}/{}", post.subject);
        let title = to.club_title.as_deref().unwrap_or_default();
        match to.format {
            WebhookFormat::Json => {
                data["url"] = url.into();
                json!({"type": kind, "timestamp": dates::rfc_3339(post.made_at), "data": data})
            }
            WebhookFormat::Discord => json!({
                "content": format!("{}\n{url}", self.line(title, for_discord)),
                "allowed_mentions": {"parse": []},
                "flags": SUPPRESS_EMBEDS,
            }),
            WebhookFormat::Slack => json!({
                "text": format!("{}\n{url}", self.line(title, for_slack)),
                "mrkdwn": false,
                "unfurl_links": false,
            }),
        }
    }

    fn line(&self, title: &str, escape: fn(&str) -> String) -> String {
        let text = |typed: &str| escape(&typed.chars().take(MAX_NAME_CHARS).collect::<String>());
        let (what, rows): (_, Vec<_>) = match self {
            Subject::Match(StoredMatch { game, reason, players, .. }) => {
                let mut players: Vec<_> = players.iter().collect();
                players.sort_by_key(|player| Reverse((player.won, player.score)));
                let rows = players.iter().map(|it| {
                    let wins = if it.won { " wins" } else { "" };
                    let left = it.left_by.iter().map(|how| format!(", {how}")).collect::<String>();
                    format!("{}{wins} (score {}{left})", text(&it.name), it.score)
                });
                let how = if reason == "abandoned" { " was abandoned" } else { "" };
                (format!("{game}{how}"), rows.collect())
            }
            Subject::Event(StoredEvent { state, .. }) => {
                let rows = state.standings.iter();
                let rows =
                    rows.map(|it| format!("{}. {} ({})", it.rank, text(&it.name), it.points));
                (
                    format!("{} {} is over", state.game, state.format.as_str().replace('_', " ")),
                    rows.collect(),
                )
            }
        };
        let more = rows.len().saturating_sub(MAX_NAMED);
        let rest = if more > 0 { format!(", and {more} more") } else { String::new() };
        format!("{} · {what}: {}{rest}", text(title), rows[..rows.len() - more].join(", "))
    }
}

/// A backslash makes any punctuation plain.
fn for_discord(text: &str) -> String {
    text.chars()
        .flat_map(|it| it.is_ascii_punctuation().then_some('\\').into_iter().chain([it]))
        .collect()
}

/// Mentions and links need these three.
fn for_slack(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
