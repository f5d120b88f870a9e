//! Totals over many matches: a player's record, and a leaderboard.
//!
//! A player's erased matches are summed apart from any that they have played since, so that a new
//! name never labels them.

use kickabout_core::identity::ERASED_NAME;
use serde::Serialize;
use utoipa::ToSchema;

use super::sql::{Row, sql};
use super::{Filter, NamedPlayer, Store};

const MAX_OPPONENTS: u32 = 100;
const PLAYED_AND_WON: &str =
    "COUNT(DISTINCT match_id) AS played, COUNT(DISTINCT CASE WHEN won THEN match_id END) AS won";

#[derive(Serialize, ToSchema)]
pub struct PlayerRecord {
    id: String,
    /// In their newest match.
    name: String,
    games: Vec<GameRecord>,
    /// The 100 people that they met most.
    opponents: Vec<Opponent>,
}

#[derive(Serialize, ToSchema)]
struct GameRecord {
    game: String,
    played: i64,
    won: i64,
}

#[derive(Serialize, ToSchema)]
struct Opponent {
    id: String,
    name: String,
    played: i64,
    /// Matches that the player won and this opponent did not.
    won: i64,
    /// Matches that this opponent won and the player did not.
    lost: i64,
}

#[derive(Serialize, ToSchema)]
pub struct Standing {
    pub id: String,
    name: String,
    played: i64,
    won: i64,
    /// In the club's current season, if the filter names a club and a game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
}

/// The matches in which `$1` held a seat, at the end or before.
pub(super) const HELD: &str =
    "(SELECT match_id, ended_at, name, won FROM match_players WHERE player_id = $1
    UNION ALL SELECT match_id, ended_at, name, FALSE FROM match_holders WHERE player_id = $1) held";

pub(super) fn is_erased(name: &str) -> String {
    format!("({name} = '{ERASED_NAME}')")
}

/// For a row of `totals`, which has `id` and `erased`.
pub(super) fn newest_name(totals: &str) -> String {
    format!(
        "CASE WHEN {totals}.erased THEN '{ERASED_NAME}' ELSE (
           SELECT name FROM match_players WHERE player_id = {totals}.id AND NOT {}
           ORDER BY ended_at DESC, match_id DESC LIMIT 1) END",
        is_erased("name")
    )
}

impl Store {
    /// `None` for a player with no stored match.
    pub async fn player_record(&self, id: &str) -> sqlx::Result<Option<PlayerRecord>> {
        let Some((NamedPlayer { name, .. }, _)) = self.newest_seat(id).await? else {
            return Ok(None);
        };
        let games = format!(
            "SELECT game, {PLAYED_AND_WON} FROM {HELD} JOIN matches ON id = match_id
             WHERE {} = $2 GROUP BY game ORDER BY game",
            is_erased("name")
        );
        let game = |row: &Row| {
            Ok(GameRecord {
                game: row.get("game")?,
                played: row.get("played")?,
                won: row.get("won")?,
            })
        };
        let opponents = format!(
            "SELECT met.*, ({}) AS name FROM (
               SELECT them.player_id AS id, COUNT(DISTINCT me.match_id) AS played, {} AS erased,
                      COUNT(DISTINCT CASE WHEN me.won AND NOT them.won THEN me.match_id END) AS won,
                      COUNT(DISTINCT CASE WHEN them.won AND NOT me.won THEN me.match_id END) AS lost
               FROM match_players me JOIN match_players them ON them.match_id = me.match_id
               WHERE me.player_id = $1 AND them.player_id <> $1 AND NOT them.bot AND {} = $2
               GROUP BY 1, 3 ORDER BY 2 DESC, 1, 3 LIMIT {MAX_OPPONENTS}
             ) met ORDER BY played DESC, id, erased",
            newest_name("met"),
            is_erased("them.name"),
            is_erased("me.name")
        );
        let opponent = |row: &Row| {
            let Standing { id, name, played, won, .. } = standing(row)?;
            Ok(Opponent { id, name, played, won, lost: row.get("lost")? })
        };
        let theirs = |query: String| sql(query).bind(id).bind(name == ERASED_NAME);
        let games = self.fetch_as(theirs(games), game).await?;
        let opponents = self.fetch_as(theirs(opponents), opponent).await?;
        Ok(Some(PlayerRecord { id: id.into(), name, games, opponents }))
    }

    /// People by their wins, and then by the fewest matches that those took.
    pub async fn leaderboard(&self, filter: &Filter, limit: u32) -> sqlx::Result<Vec<Standing>> {
        let best = if filter.is_summed() {
            // These values are the program's own, so they can be written into the SQL.
            let (game, with_bots) =
                (filter.game.as_deref().unwrap_or_default(), filter.bots.is_none());
            format!(
                "SELECT player_id AS id, played, won, erased FROM player_sums
                 WHERE game = '{game}' AND with_bots = {with_bots}"
            )
        } else {
            format!(
                "SELECT player_id AS id, {PLAYED_AND_WON}, {} AS erased
                 FROM matches CROSS JOIN match_players WHERE match_id = id AND NOT bot AND {} GROUP BY 1, 4",
                is_erased("name"),
                filter.condition()
            )
        };
        let query = format!(
            "SELECT best.*, ({}) AS name FROM ({best} ORDER BY 3 DESC, 2, 1, 4 LIMIT {limit}) best
             ORDER BY won DESC, played, id, erased",
            newest_name("best"),
        );
        self.fetch_as(filter.statement(query), standing).await
    }
}

fn standing(row: &Row) -> sqlx::Result<Standing> {
    Ok(Standing {
        id: row.get("id")?,
        name: row.get("name")?,
        played: row.get("played")?,
        won: row.get("won")?,
        rating: None,
    })
}
