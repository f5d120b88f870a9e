//! Two players' matches with each other, by day and game.

use kickabout_core::identity::ERASED_NAME;
use serde::Serialize;
use utoipa::ToSchema;

use super::scope::{Period, Scope, day_named};
use super::team_of;
use crate::sql::Row;
use crate::standings::is_erased;
use crate::{Filter, NamedPlayer, Store};

#[derive(Serialize, ToSchema)]
pub struct HeadToHead {
    period: Period,
    player: NamedPlayer,
    opponent: NamedPlayer,
    /// Oldest first.
    days: Vec<Meetings>,
}

#[derive(Serialize, ToSchema)]
struct Meetings {
    #[schema(format = Date)]
    date: String,
    game: String,
    /// Matches on different sides. Those that are neither won nor lost had no winner between them.
    played: i64,
    /// The player won and the opponent did not.
    won: i64,
    /// The opponent won and the player did not.
    lost: i64,
    /// Matches in one team, which count in nothing else.
    together: i64,
}

impl Store {
    /// It walks the player's matches, so the period needs no start.
    pub async fn head_to_head(
        &self,
        filter: &Filter,
        [player, opponent]: [NamedPlayer; 2],
        now_ms: i64,
    ) -> sqlx::Result<HeadToHead> {
        let scope = Scope::new(&Filter { player: None, ..filter.clone() }, now_ms);
        let count = |when| format!("COUNT(DISTINCT CASE WHEN {when} THEN id END)");
        let query = format!(
            "SELECT day, game, {} AS played, {} AS won, {} AS lost, {} AS together FROM (
               SELECT id, {} AS day, game, me.won AS i_won, them.won AS they_won,
                      ({} = {}) IS TRUE AS allied
               FROM match_players me CROSS JOIN match_players them CROSS JOIN matches
               WHERE me.player_id = $7 AND {} = $8 AND me.ended_at >= $1 AND me.ended_at < $2
                 AND them.player_id = $9 AND {} = $10 AND them.ended_at = me.ended_at
                 AND them.match_id = me.match_id AND id = me.match_id AND ({}) IS TRUE
             ) met GROUP BY 1, 2 ORDER BY 1, 2",
            count("NOT allied"),
            count("NOT allied AND i_won AND NOT they_won"),
            count("NOT allied AND they_won AND NOT i_won"),
            count("allied"),
            scope.day(),
            team_of("me"),
            team_of("them"),
            is_erased("me.name"),
            is_erased("them.name"),
            scope.filter.condition()
        );
        let statement =
            [&player, &opponent].iter().fold(scope.filter.statement(query), |all, one| {
                all.bind(&one.id).bind(one.name == ERASED_NAME)
            });
        let meetings = |row: &Row| {
            Ok(Meetings {
                date: day_named(row.get("day")?),
                game: row.get("game")?,
                played: row.get("played")?,
                won: row.get("won")?,
                lost: row.get("lost")?,
                together: row.get("together")?,
            })
        };
        let days = self.fetch_as(statement, meetings).await?;
        Ok(HeadToHead { period: scope.period(), player, opponent, days })
    }
}
