//! How many people come back each week.

use jiff::Span;
use serde::Serialize;
use utoipa::ToSchema;

use super::scope::{DAY_MS, Period, Scope, day_named};
use crate::sql::Row;
use crate::{Filter, Store};

/// With the days back to a Monday, this makes twelve weeks.
const USUAL_DAYS: i64 = 11 * 7 + 1;
/// 1970 began on a Thursday.
const DAYS_FROM_MONDAY: i64 = 3;

#[derive(Serialize, ToSchema)]
pub struct Returning {
    /// It starts on a Monday.
    period: Period,
    /// Those with play, oldest first.
    weeks: Vec<Week>,
}

/// Each person who played is in one of the three counts.
#[derive(Serialize, ToSchema)]
struct Week {
    #[schema(format = Date)]
    monday: String,
    /// Their first stored match, of any kind, was in this week.
    new: i64,
    /// They played in the week before too.
    stayed: i64,
    /// They had played earlier, but not in the week before.
    returned: i64,
}

impl Store {
    pub async fn returning(&self, filter: &Filter, now_ms: i64) -> sqlx::Result<Returning> {
        let mut scope = Scope::new(filter, now_ms).or_last_days(USUAL_DAYS);
        let first = scope.first_day();
        let monday =
            first.saturating_sub(Span::new().days(first.weekday().to_monday_zero_offset()));
        scope.start_on(monday);
        let period = scope.period();
        // The week before tells who stayed in the first.
        scope.start_on(monday.saturating_sub(Span::new().days(7)));

        let week =
            |utc_ms| format!("({} / {DAY_MS} + {DAYS_FROM_MONDAY}) / 7", scope.local_ms(utc_ms));
        let query = format!(
            "SELECT week, COUNT(*) AS people, COUNT(CASE WHEN {} = week THEN 1 END) AS first_timers,
                    COUNT(CASE WHEN week_before = week - 1 THEN 1 END) AS stayed
             FROM (SELECT week, LAG(week) OVER (PARTITION BY player_id ORDER BY week) AS week_before,
                          (SELECT MIN(ended_at) FROM match_players
                           WHERE player_id = active.player_id) AS first_ms
                   FROM (SELECT DISTINCT player_id, {} AS week FROM matches {}
                         WHERE {} AND NOT bot AND NOT (has_bots AND EXISTS (
                           SELECT 1 FROM match_programs WHERE match_id = id AND seat = match_players.seat))
                   ) active
             ) visits GROUP BY week ORDER BY week",
            week("first_ms"),
            week("matches.ended_at"),
            self.rows_of_each_match("match_players"),
            scope.filter.condition()
        );
        let read = |row: &Row| {
            let (new, stayed) = (row.get("first_timers")?, row.get("stayed")?);
            let monday = day_named(row.get::<i64>("week")? * 7 - DAYS_FROM_MONDAY);
            Ok(Week { monday, new, stayed, returned: row.get::<i64>("people")? - new - stayed })
        };
        let mut weeks = self.fetch_as(scope.filter.statement(query), read).await?;
        weeks.retain(|week| week.monday >= monday.to_string());
        Ok(Returning { period, weeks })
    }
}
