//! Reading stored matches.

use jiff::Timestamp;
use serde::{Serialize, Serializer};

use super::Store;
use super::sql::{Row, sql};

#[derive(Serialize)]
pub struct StoredMatch {
    id: String,
    game: String,
    room: String,
    #[serde(serialize_with = "rfc_3339")]
    started_at: i64,
    #[serde(serialize_with = "rfc_3339")]
    ended_at: i64,
    reason: String,
    players: Vec<StoredPlayer>,
}

#[derive(Serialize)]
struct StoredPlayer {
    id: String,
    name: String,
    seat: i64,
    score: i64,
    won: bool,
    bot: bool,
}

fn rfc_3339<S: Serializer>(utc_ms: &i64, serializer: S) -> Result<S::Ok, S::Error> {
    let time = Timestamp::from_millisecond(*utc_ms).map_err(serde::ser::Error::custom)?;
    serializer.collect_str(&format_args!("{time:.3}"))
}

/// The last match of a page. Newer matches do not move what comes after it.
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
    type Err = ();

    fn from_str(text: &str) -> Result<Cursor, ()> {
        let (ended_at, id) = text.split_once('_').ok_or(())?;
        Ok(Cursor { ended_at: ended_at.parse().map_err(drop)?, id: id.into() })
    }
}

impl Store {
    /// A page of matches, newest first, and the cursor for the next if there is one.
    pub async fn matches(
        &self,
        after: Option<Cursor>,
        limit: u32,
    ) -> sqlx::Result<(Vec<StoredMatch>, Option<Cursor>)> {
        let after = after.unwrap_or(Cursor { ended_at: i64::MAX, id: String::new() });
        let rows = self.fetch(sql(
            "SELECT page.*, player_id, name, seat, score, won, bot FROM (SELECT id, game, room, started_at, ended_at, reason FROM matches
                            WHERE (ended_at, id) < ($1, $2) ORDER BY ended_at DESC, id DESC LIMIT $3) page
             JOIN match_players ON match_id = id ORDER BY page.ended_at DESC, id DESC, seat",
        )
        .bind(after.ended_at)
        .bind(after.id)
        .bind(i64::from(limit) + 1))
        .await?;
        let mut matches = group(&rows)?;
        let more = matches.len() > limit as usize;
        matches.truncate(limit as usize);
        let last = matches.last().filter(|_| more);
        let next = last.map(|last| Cursor { ended_at: last.ended_at, id: last.id.clone() });
        Ok((matches, next))
    }

    pub async fn find_match(&self, id: &str) -> sqlx::Result<Option<StoredMatch>> {
        let rows = self
            .fetch(
                sql("SELECT id, game, room, started_at, reason, match_players.*
             FROM matches JOIN match_players ON match_id = id WHERE id = $1 ORDER BY seat")
                .bind(id),
            )
            .await?;
        Ok(group(&rows)?.pop())
    }
}

/// Each row is one player of a match, and a match's rows are together.
fn group(rows: &[Row]) -> sqlx::Result<Vec<StoredMatch>> {
    let mut matches = Vec::<StoredMatch>::new();
    for row in rows {
        let id: String = row.get("id")?;
        let player = StoredPlayer {
            id: row.get("player_id")?,
            name: row.get("name")?,
            seat: row.get("seat")?,
            score: row.get("score")?,
            won: row.get("won")?,
            bot: row.get("bot")?,
        };
        match matches.last_mut() {
            Some(last) if last.id == id => last.players.push(player),
            _ => matches.push(StoredMatch {
                id,
                game: row.get("game")?,
                room: row.get("room")?,
                started_at: row.get("started_at")?,
                ended_at: row.get("ended_at")?,
                reason: row.get("reason")?,
                players: vec![player],
            }),
        }
    }
    Ok(matches)
}
