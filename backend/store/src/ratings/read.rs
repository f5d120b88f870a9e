//! A club's standings, and one player's way there.

use serde::Serialize;

use super::rating;
use crate::Store;
use crate::dates::rfc_3339;
use crate::sql::{Row, Statement, sql};

/// With fewer matches than this, a rating is provisional.
const SETTLED_AFTER: i64 = 5;
const MAX_PLAYERS: u32 = 1000;
const MAX_STEPS: u32 = 500;
const IN_SEASON: &str = "club = $1 AND season = $2 AND game = $3";

/// One game's standings in one season of a club.
pub struct Season<'a> {
    /// Its id.
    pub club: &'a str,
    pub number: u32,
    pub game: &'a str,
}

impl Season<'_> {
    fn statement(&self, text: String) -> Statement {
        sql(text).bind(self.club).bind(self.number).bind(self.game)
    }
}

#[derive(Debug, PartialEq, Serialize)]
pub struct RatedPlayer {
    pub player: String,
    pub name: String,
    pub played: i64,
    pub won: i64,
    pub drawn: i64,
    pub lost: i64,
    pub mu: f64,
    pub sigma: f64,
    pub rating: f64,
    pub provisional: bool,
    pub form: String,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct RatingHistory {
    /// The newest, oldest first.
    pub steps: Vec<RatingStep>,
    /// In those matches, the one met most first.
    pub opponents: Vec<HeadToHead>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct RatingStep {
    #[serde(rename = "match")]
    id: String,
    at: String,
    rating: f64,
    change: f64,
}

/// How often the player did better than this opponent, as well, and worse.
#[derive(Debug, PartialEq, Serialize)]
pub struct HeadToHead {
    pub player: String,
    pub won: i64,
    pub drawn: i64,
    pub lost: i64,
}

impl Store {
    /// Best first.
    pub async fn standings(&self, season: &Season<'_>) -> sqlx::Result<Vec<RatedPlayer>> {
        let select = format!(
            "SELECT * FROM ratings WHERE {IN_SEASON} ORDER BY mu - 3 * sigma DESC, player_id LIMIT {MAX_PLAYERS}"
        );
        let player = |row: &Row| {
            let it = rating(row)?;
            let played = it.won + it.drawn + it.lost;
            Ok(RatedPlayer {
                player: row.get("player_id")?,
                rating: it.value(),
                provisional: played < SETTLED_AFTER,
                name: it.name,
                played,
                won: it.won,
                drawn: it.drawn,
                lost: it.lost,
                mu: it.mu,
                sigma: it.sigma,
                form: it.form,
            })
        };
        self.fetch_as(season.statement(select), player).await
    }

    /// Those with standings in that season.
    pub async fn rated_games(&self, club: &str, season: u32) -> sqlx::Result<Vec<String>> {
        let select =
            "SELECT DISTINCT game FROM ratings WHERE club = $1 AND season = $2 ORDER BY game";
        self.fetch_as(sql(select).bind(club).bind(season), |it| it.get("game")).await
    }

    pub async fn rating_history(
        &self,
        season: &Season<'_>,
        player: &str,
    ) -> sqlx::Result<RatingHistory> {
        let own = format!(
            "(SELECT * FROM rating_steps WHERE {IN_SEASON} AND player_id = $4 ORDER BY place DESC LIMIT {MAX_STEPS}) own"
        );
        let step = |row: &Row| {
            let (id, at) = (row.get("match_id")?, rfc_3339(row.get("ended_at")?));
            Ok(RatingStep { id, at, rating: row.get("rating")?, change: row.get("change")? })
        };
        let steps = season.statement(format!("SELECT * FROM {own} ORDER BY place")).bind(player);
        let count =
            |sign| format!("COUNT(CASE WHEN own.beaten_by {sign} other.beaten_by THEN 1 END)");
        let opponents = format!(
            "SELECT other.player_id, {} AS won, {} AS drawn, {} AS lost
             FROM {own} CROSS JOIN rating_steps other WHERE other.match_id = own.match_id AND other.side <> own.side
             GROUP BY 1 ORDER BY COUNT(*) DESC, 1 LIMIT {MAX_PLAYERS}",
            count("<"),
            count("="),
            count(">"),
        );
        let opponent = |row: &Row| {
            let (won, drawn, lost) = (row.get("won")?, row.get("drawn")?, row.get("lost")?);
            Ok(HeadToHead { player: row.get("player_id")?, won, drawn, lost })
        };
        Ok(RatingHistory {
            steps: self.fetch_as(steps, step).await?,
            opponents: self.fetch_as(season.statement(opponents).bind(player), opponent).await?,
        })
    }

    /// For each player of one of the club's matches, their rating after it and its change.
    pub async fn rating_changes(
        &self,
        club: &str,
        id: &str,
    ) -> sqlx::Result<Vec<(String, f64, f64)>> {
        let select = "SELECT * FROM rating_steps WHERE match_id = $2 AND club = $1 ORDER BY beaten_by, player_id";
        let change =
            |row: &Row| Ok((row.get("player_id")?, row.get("rating")?, row.get("change")?));
        self.fetch_as(sql(select).bind(club).bind(id), change).await
    }
}
