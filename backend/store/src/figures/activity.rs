//! Play by day and game.

use serde::Serialize;
use utoipa::ToSchema;

use super::scope::{Period, Scope, day_named};
use crate::sql::Row;
use crate::{Filter, Store};

const USUAL_DAYS: i64 = 30;

#[derive(Serialize, ToSchema)]
pub struct Activity {
    period: Period,
    /// Those on which matches ended, oldest first.
    days: Vec<Day>,
}

#[derive(Serialize, ToSchema)]
struct Day {
    #[schema(format = Date)]
    date: String,
    game: String,
    matches: i64,
    minutes: f64,
}

impl Store {
    pub async fn activity(&self, filter: &Filter, now_ms: i64) -> sqlx::Result<Activity> {
        let scope = Scope::new(filter, now_ms).or_last_days(USUAL_DAYS);
        let query = format!(
            "SELECT {} AS day, game, COUNT(*) AS played,
                    CAST(SUM(COALESCE((SELECT played_ms FROM match_times WHERE match_id = id),
                                      ended_at - started_at)) AS BIGINT) AS ms
             FROM matches WHERE {} GROUP BY 1, 2 ORDER BY 1, 2",
            scope.day(),
            scope.filter.condition()
        );
        let day = |row: &Row| {
            Ok(Day {
                date: day_named(row.get("day")?),
                game: row.get("game")?,
                matches: row.get("played")?,
                minutes: row.get::<i64>("ms")? as f64 / 60_000.0,
            })
        };
        let days = self.fetch_as(scope.filter.statement(query), day).await?;
        Ok(Activity { period: scope.period(), days })
    }
}
