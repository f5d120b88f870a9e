//! Whether a seat or a team wins more than its share.

use std::collections::BTreeMap;

use kickabout_game::Seat;
use serde::Serialize;
use utoipa::ToSchema;

use super::scope::{Period, Scope};
use super::team_of;
use crate::{Filter, Store};

const USUAL_DAYS: i64 = 90;
const Z_95: f64 = 1.96;

#[derive(Serialize, ToSchema)]
pub struct Edges {
    period: Period,
    lineups: Vec<Lineup>,
}

/// The matches of one game with one number of sides, in which a fair share is the same.
#[derive(Serialize, ToSchema)]
struct Lineup {
    game: String,
    /// Whether its sides are teams, and not seats.
    teams: bool,
    /// Those that exactly one side won.
    matches: i64,
    /// By seat or team, from 0.
    sides: Vec<WinShare>,
}

#[derive(Serialize, ToSchema)]
struct WinShare {
    won: i64,
    /// The ends of the 95% interval (Wilson's) for its share of the wins, from 0 to 1.
    low: f64,
    high: f64,
}

impl Store {
    pub async fn edges(&self, filter: &Filter, now_ms: i64) -> sqlx::Result<Edges> {
        let scope = Scope::new(filter, now_ms).or_last_days(USUAL_DAYS);
        // A match in which a team stood empty has no lineup to be compared in.
        let query = format!(
            "SELECT game, teams, sides, winner, COUNT(*) AS won FROM (
               SELECT game, COUNT(team) > 0 AS teams, COUNT(DISTINCT COALESCE(team, seat)) AS sides,
                      MAX(COALESCE(team, seat)) AS last_side,
                      CAST(MIN(CASE WHEN won THEN COALESCE(team, seat) END) AS BIGINT) AS winner,
                      MAX(CASE WHEN won THEN COALESCE(team, seat) END) AS last_winner
               FROM (SELECT id, game, seat, won, {} AS team FROM matches {} WHERE {}
                     LIMIT {} OFFSET 0) seats
               GROUP BY id, game
             ) results WHERE winner = last_winner AND sides = last_side + 1 AND sides BETWEEN 2 AND {}
             GROUP BY 1, 2, 3, 4",
            team_of("match_players"),
            self.rows_of_each_match("match_players"),
            scope.filter.condition(),
            // With OFFSET, neither database looks the team up anew for each use of it.
            i64::MAX,
            Seat::MAX,
        );
        let mut wins = BTreeMap::<(String, bool, i64), BTreeMap<i64, i64>>::new();
        for row in self.fetch(scope.filter.statement(query)).await? {
            let lineup = (row.get("game")?, row.get("teams")?, row.get("sides")?);
            wins.entry(lineup).or_default().insert(row.get("winner")?, row.get("won")?);
        }
        let lineups = wins.into_iter().map(|((game, teams, sides), wins)| {
            let matches = wins.values().sum();
            let share = |side| win_share(wins.get(&side).copied().unwrap_or(0), matches);
            Lineup { game, teams, matches, sides: (0..sides).map(share).collect() }
        });
        Ok(Edges { period: scope.period(), lineups: lineups.collect() })
    }
}

/// Unlike the usual ± 1.96 standard errors, Wilson's interval holds for few matches and for no wins.
fn win_share(won: i64, matches: i64) -> WinShare {
    let (wins, all, z_squared) = (won as f64, matches as f64, Z_95 * Z_95);
    let centre = (wins + z_squared / 2.0) / (all + z_squared);
    let margin = Z_95 * (wins * (all - wins) / all + z_squared / 4.0).sqrt() / (all + z_squared);
    WinShare { won, low: (centre - margin).max(0.0), high: (centre + margin).min(1.0) }
}
