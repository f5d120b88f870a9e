//! Whose connections were poor, and when, by what their pages reported.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::scope::{HOUR_MS, Period, Scope, day_named};
use crate::sql::Row;
use crate::standings::{is_erased, newest_name};
use crate::{Filter, Store};

const USUAL_DAYS: i64 = 30;
const MAX_PLAYERS: u32 = 20;
const POOR_FROM: Quality = Quality { rtt_ms: 150.0, jitter_ms: 30.0, loss_pct: 2.0 };

#[derive(Serialize, ToSchema)]
pub struct Connections {
    period: Period,
    /// A player's time in a match is poor if one of its means reaches these.
    poor_from: Quality,
    /// The 20 with the most poor minutes, and then the highest ping.
    players: Vec<PlayerConnection>,
    /// By the date on which the match ended.
    days: BTreeMap<String, Minutes>,
    /// By the hour in which the match ended, from 0 to 23.
    hours: Vec<Minutes>,
}

#[derive(Serialize, ToSchema)]
struct Quality {
    rtt_ms: f64,
    jitter_ms: f64,
    loss_pct: f64,
}

#[derive(Serialize, ToSchema)]
struct PlayerConnection {
    id: String,
    name: String,
    minutes: Minutes,
    /// Weighted by time, as `udp_pct` is.
    means: Quality,
    udp_pct: f64,
}

/// Of reported play, summed over players.
#[derive(Clone, Default, Serialize, ToSchema)]
struct Minutes {
    all: f64,
    poor: f64,
}

impl Store {
    /// A filter's player leaves only their own reports, and not their opponents'.
    pub async fn connections(&self, filter: &Filter, now_ms: i64) -> sqlx::Result<Connections> {
        let scope = Scope::new(filter, now_ms).or_last_days(USUAL_DAYS);
        let Quality { rtt_ms, jitter_ms, loss_pct } = POOR_FROM;
        let minutes = format!(
            "SUM(seconds) / 60 AS minutes, SUM(CASE WHEN rtt_ms >= {rtt_ms} OR jitter_ms >= {jitter_ms}
               OR loss_pct >= {loss_pct} THEN seconds ELSE 0.0 END) / 60 AS poor"
        );
        let reports = format!(
            "FROM matches {} {} WHERE match_players.seat = match_netcode.seat AND seconds > 0
             AND {} AND ($4 = '' OR player_id = $4 OR name_folded = $5)",
            self.rows_of_each_match("match_netcode"),
            self.rows_of_each_match("match_players"),
            scope.filter.condition()
        );
        let mean = |name| format!("SUM({name} * seconds) / SUM(seconds) AS {name}");
        let worst_first = "ORDER BY poor DESC, rtt_ms DESC, id, erased";
        let by_player = format!(
            "SELECT worst.*, ({}) AS name FROM (
               SELECT * FROM (SELECT player_id AS id, {} AS erased, {minutes}, {} {reports} GROUP BY 1, 2) each_player
               {worst_first} LIMIT {MAX_PLAYERS}
             ) worst {worst_first}",
            newest_name("worst"),
            is_erased("name"),
            ["rtt_ms", "jitter_ms", "loss_pct", "udp_pct"].map(mean).join(", "),
        );
        let players = self.fetch_as(scope.filter.statement(by_player), player).await?;

        let ended = scope.local_ms("matches.ended_at");
        let by_hour = format!("SELECT {ended} / {HOUR_MS} AS hour, {minutes} {reports} GROUP BY 1");
        let (mut days, mut hours) = (BTreeMap::new(), vec![Minutes::default(); 24]);
        let add = |row: Row| {
            let hour: i64 = row.get("hour")?;
            let day = days.entry(day_named(hour.div_euclid(24))).or_default();
            for sum in [&mut hours[hour.rem_euclid(24) as usize], day] {
                sum.all += row.get::<f64>("minutes")?;
                sum.poor += row.get::<f64>("poor")?;
            }
            Ok(())
        };
        self.for_each_row(scope.filter.statement(by_hour), add).await?;
        Ok(Connections { period: scope.period(), poor_from: POOR_FROM, players, days, hours })
    }
}

fn player(row: &Row) -> sqlx::Result<PlayerConnection> {
    Ok(PlayerConnection {
        id: row.get("id")?,
        name: row.get("name")?,
        minutes: Minutes { all: row.get("minutes")?, poor: row.get("poor")? },
        means: Quality {
            rtt_ms: row.get("rtt_ms")?,
            jitter_ms: row.get("jitter_ms")?,
            loss_pct: row.get("loss_pct")?,
        },
        udp_pct: row.get("udp_pct")?,
    })
}
