//! Pages of matches, newest first.
//!
//! A page is merged from walks, each along one index that is already in the page's order, so its
//! cost follows the size of the page and not of the table. Conditions that an index does not
//! answer are written so that neither database's planner can start from them.

use kickabout_protocol::Refusal;

use super::history::{COLUMNS, SEAT_ORDER, SEAT_TABLES, group};
use super::sql::{Statement, sql};
use super::{Filter, Store, StoredMatch};

/// With fewer matches of a kind than this, checking each for a player beats walking theirs.
const FEW: u64 = 300;
const NEWEST: &str = "ORDER BY 1 DESC, 2 DESC LIMIT";
/// `$7` is the cursor's id.
const IN_PERIOD: &str = "ended_at >= $1 AND (ended_at, id) < ($2, $7)";
const HAS_PLAYER: &str = "(SELECT COUNT(*) FROM match_players WHERE match_id = id
                           AND (player_id = $4 OR name_folded = $5) IS TRUE)
                        + (SELECT COUNT(*) FROM match_holders WHERE match_id = id
                           AND (player_id = $4 OR name_folded = $5) IS TRUE) > 0";
/// A match is a player's if they held a seat at its end, or before.
pub(super) const PLAYER_TABLES: [&str; 2] = ["match_players", "match_holders"];

/// The last match of a page. Newer matches do not move what comes after it.
#[derive(Clone, Debug)]
pub struct Cursor {
    ended_at: i64,
    id: String,
}

impl std::fmt::Display for Cursor {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}_{}", self.ended_at, self.id)
    }
}

impl std::str::FromStr for Cursor {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Cursor, Refusal> {
        let is_id = |id: &str| !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_graphic());
        let parts = text.split_once('_').filter(|(_, id)| is_id(id));
        parts
            .and_then(|(time, id)| Some(Cursor { ended_at: time.parse().ok()?, id: id.into() }))
            .ok_or_else(Refusal::bad_cursor)
    }
}

impl Store {
    /// A page of matches, and the cursor for the next if there is one.
    pub async fn matches(
        &self,
        filter: &Filter,
        after: Option<Cursor>,
        limit: u32,
    ) -> sqlx::Result<(Vec<StoredMatch>, Option<Cursor>)> {
        let mut filter = filter.clone();
        let mut before_id = String::new();
        if let Some(after) = after.filter(|after| after.ended_at < filter.ended.end) {
            (filter.ended.end, before_id) = (after.ended_at, after.id);
        }
        let statement = |text| -> Statement { filter.statement(text).bind(&before_id) };

        let has_player = if filter.player.is_some() { HAS_PLAYER } else { "TRUE" };
        let walks = if let Some(place) = filter.place() {
            vec![walk(&format!("{place} AND ({}) IS TRUE AND {has_player}", filter.kind()))]
        } else if filter.has_kind() && filter.player.is_some() {
            let all = newest_of_each(&walks_by_kind(&filter, "TRUE"), FEW + 1).join(" UNION ALL ");
            if self.fetch(statement(format!("{all} LIMIT 1 OFFSET {FEW}"))).await?.is_empty() {
                walks_by_kind(&filter, HAS_PLAYER)
            } else {
                let kind = format!("(SELECT {} FROM matches WHERE id = match_id)", filter.kind());
                walks_by_player(&kind)
            }
        } else if filter.player.is_some() {
            walks_by_player("TRUE")
        } else if filter.has_kind() {
            walks_by_kind(&filter, "TRUE")
        } else {
            vec![walk("TRUE")]
        };

        // One more tells whether there is another page.
        let mut matches = group(&self.fetch(statement(page(&walks, u64::from(limit) + 1))).await?)?;
        let more = matches.len() > limit as usize;
        matches.truncate(limit as usize);
        let last = matches.last().filter(|_| more);
        let next = last.map(|last| Cursor { ended_at: last.ended_at, id: last.id.clone() });
        Ok((matches, next))
    }

    /// By id alone, unlike a filter: anyone can take another player's id as their name.
    pub async fn matches_of(&self, player: &str, limit: u32) -> sqlx::Result<Vec<StoredMatch>> {
        let walks = PLAYER_TABLES.map(|table| {
            format!("SELECT DISTINCT ended_at, match_id AS id FROM {table} WHERE player_id = $1")
        });
        group(&self.fetch(sql(page(&walks, limit.into())).bind(player)).await?)
    }
}

fn walk(condition: &str) -> String {
    format!("SELECT ended_at, id FROM matches WHERE {condition} AND {IN_PERIOD}")
}

fn walks_by_kind(filter: &Filter, also: &str) -> Vec<String> {
    filter.each_kind().iter().map(|kind| walk(&format!("{kind} AND {also}"))).collect()
}

/// DISTINCT, since two seats of one match can have the same name.
fn walks_by_player(also: &str) -> Vec<String> {
    let walk = |table, who| {
        format!(
            "SELECT DISTINCT ended_at, match_id AS id FROM {table}
             WHERE {who} AND ended_at >= $1 AND (ended_at, match_id) < ($2, $7) AND {also}"
        )
    };
    let both = |table| [walk(table, "player_id = $4"), walk(table, "name_folded = $5")];
    PLAYER_TABLES.map(both).concat()
}

fn newest_of_each(walks: &[String], limit: u64) -> Vec<String> {
    walks.iter().map(|walk| format!("SELECT * FROM ({walk} {NEWEST} {limit}) walk")).collect()
}

fn page(walks: &[String], limit: u64) -> String {
    format!(
        "SELECT {COLUMNS} FROM ({} {NEWEST} {limit}) page
         CROSS JOIN matches CROSS JOIN match_players {SEAT_TABLES}
         WHERE matches.id = page.id AND match_players.match_id = page.id
         ORDER BY page.ended_at DESC, page.id DESC, {SEAT_ORDER}",
        newest_of_each(walks, limit).join(" UNION ")
    )
}
