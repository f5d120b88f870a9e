//! Finding players by what someone has typed.
//!
//! Names are matched here and not in SQL, since neither database drops accents by itself. They
//! are read from the matches' own index, so no copy of a name can outlast erasure or retention.

use std::collections::BTreeSet;

use kickabout_core::identity::ERASED_NAME;
use kickabout_core::text;
use serde::Serialize;
use utoipa::ToSchema;

use crate::filter::searchable;
use crate::search::PLAYER_TABLES;
use crate::sql::{Row, sql};
use crate::standings::HELD;
use crate::{Store, dates};

const MAX_SUGGESTIONS: usize = 10;
const MAX_NAMES_READ: u32 = 500_000;
const MAX_WORDS: usize = 8;
/// Those who have a name are looked for in this many of its newest seats.
const SEATS_A_NAME: u32 = 1000;

#[derive(Serialize, ToSchema)]
pub struct NamedPlayer {
    pub id: String,
    /// In their newest match.
    pub name: String,
}

#[derive(Serialize, ToSchema)]
pub struct Suggestion {
    id: String,
    name: String,
    /// The end of their newest match under this name.
    #[schema(format = DateTime)]
    last_played: String,
    /// Whether the text, as the `player` filter, would find them.
    exact: bool,
}

/// The closest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Exact,
    Whole,
    StartsWords,
    Within,
}

impl Store {
    /// The player with this id, or else those with this whole name, of whom it gives two at most.
    pub async fn players_called(&self, typed: &str) -> sqlx::Result<Vec<NamedPlayer>> {
        if let Some((player, _)) = self.newest_seat(&typed.to_ascii_lowercase()).await? {
            return Ok(vec![player]);
        }
        let mut players = Vec::new();
        for holder in self.holders_of(&searchable(typed), true).await?.iter().take(2) {
            players.extend(self.newest_seat(&holder.id).await?.map(|(player, _)| player));
        }
        Ok(players)
    }

    /// People with this id, or with each typed word in a name, whatever its case and accents.
    pub async fn suggest_players(&self, typed: &str) -> sqlx::Result<Vec<Suggestion>> {
        if let Some((NamedPlayer { id, name }, at)) =
            self.newest_seat(&typed.to_ascii_lowercase()).await?
        {
            return Ok(vec![Suggestion {
                id,
                name,
                last_played: dates::rfc_3339(at),
                exact: true,
            }]);
        }
        let mut found = Vec::<Suggestion>::new();
        for (likeness, name) in self.names_like(&searchable(typed)).await? {
            let mut holders = self.holders_of(&name, likeness == Likeness::Exact).await?;
            holders.retain(|holder| found.iter().all(|other| other.id != holder.id));
            found.extend(holders);
        }
        found.truncate(MAX_SUGGESTIONS);
        Ok(found)
    }

    /// A player under their newest name, and when that match ended.
    pub(super) async fn newest_seat(&self, id: &str) -> sqlx::Result<Option<(NamedPlayer, i64)>> {
        let newest = format!(
            "SELECT name, ended_at FROM {HELD} ORDER BY ended_at DESC, match_id DESC LIMIT 1"
        );
        let read = |row: &Row| {
            Ok((NamedPlayer { id: id.into(), name: row.get("name")? }, row.get("ended_at")?))
        };
        Ok(self.fetch_as(sql(newest).bind(id), read).await?.pop())
    }

    async fn names_like(&self, folded: &str) -> sqlx::Result<BTreeSet<(Likeness, String)>> {
        let plain = text::plain(folded);
        let words: Vec<_> = plain.split_whitespace().take(MAX_WORDS).collect();
        let mut best = BTreeSet::new();
        for table in PLAYER_TABLES {
            // It leaps along the index from one name to the next.
            let each_name = format!(
                "WITH RECURSIVE names (folded) AS (
                   SELECT MIN(name_folded) FROM {table} UNION ALL
                   SELECT (SELECT MIN(name_folded) FROM {table} WHERE name_folded > names.folded)
                   FROM names WHERE names.folded IS NOT NULL
                 ) SELECT folded FROM names WHERE folded IS NOT NULL LIMIT {MAX_NAMES_READ}"
            );
            let weigh = |row: Row| {
                let name: String = row.get("folded")?;
                let likeness =
                    if name == folded { Some(Likeness::Exact) } else { likeness(&name, &words) };
                best.extend(likeness.map(|likeness| (likeness, name)));
                if best.len() > MAX_SUGGESTIONS {
                    best.pop_last();
                }
                Ok(())
            };
            self.for_each_row(sql(each_name), weigh).await?;
        }
        Ok(best)
    }

    /// The people who played under a name, the latest first.
    async fn holders_of(&self, folded: &str, exact: bool) -> sqlx::Result<Vec<Suggestion>> {
        let newest = |table, bot| {
            format!(
                "SELECT * FROM (SELECT player_id, name, ended_at, {bot} AS bot FROM {table}
                 WHERE name_folded = $1 ORDER BY ended_at DESC LIMIT {SEATS_A_NAME}) newest"
            )
        };
        let query = format!(
            "SELECT player_id, MIN(name) AS name, MAX(ended_at) AS last_played
             FROM ({} UNION ALL {}) seats WHERE NOT bot AND name <> '{ERASED_NAME}'
             GROUP BY 1 ORDER BY 3 DESC, 1 LIMIT {MAX_SUGGESTIONS}",
            newest("match_players", "bot"),
            newest("match_holders", "FALSE")
        );
        let read = |row: &Row| {
            let last_played = dates::rfc_3339(row.get("last_played")?);
            Ok(Suggestion { id: row.get("player_id")?, name: row.get("name")?, last_played, exact })
        };
        self.fetch_as(sql(query).bind(folded), read).await
    }
}

fn likeness(folded: &str, typed: &[&str]) -> Option<Likeness> {
    let name = text::plain(folded);
    let joined = name.replace(' ', "");
    if typed.is_empty() || !typed.iter().all(|word| joined.contains(word)) {
        None
    } else if joined == typed.concat() {
        Some(Likeness::Whole)
    } else if typed.iter().all(|word| name.split(' ').any(|own| own.starts_with(word))) {
        Some(Likeness::StartsWords)
    } else {
        Some(Likeness::Within)
    }
}
