//! One side of a netcode comparison. A sample is a whole match, since the reports within one
//! share its players and links, and so are not independent.

use std::collections::BTreeMap;

use kickabout_netcode::Flags;
use serde::Serialize;
use utoipa::ToSchema;

use super::sql::Row;
use super::{Filter, Store};

const REPORTED: [&str; 5] =
    ["rtt_ms", "interp_delay_ms", "dry_per_min", "corrections_per_min", "jank_pct"];
const RALLY_TOUCHES: &str = "rally_touches";
const MIN_SAMPLES: i64 = 3;
/// Student's t for a 95% interval, from 2 degrees of freedom.
const T_95: [f64; 9] = [4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];

#[derive(Serialize, ToSchema)]
pub struct Side {
    /// The matches in which a page reported.
    matches: i64,
    players: i64,
    /// Of reported play, summed over players.
    seconds: f64,
    figures: BTreeMap<String, Estimate>,
}

#[derive(Serialize, ToSchema)]
struct Estimate {
    /// Null with no samples.
    #[schema(required)]
    mean: Option<f64>,
    /// Half the width of the 95% interval; null with fewer than 3 samples.
    #[schema(required)]
    margin: Option<f64>,
    samples: i64,
}

impl Store {
    /// With `flags`, only the play while exactly those were on.
    pub async fn netcode_side(&self, filter: &Filter, flags: Option<Flags>) -> sqlx::Result<Side> {
        let mut chosen = filter.condition();
        if let Some(flags) = flags {
            chosen += &format!(" AND flags = {}", flags.bits());
        }
        let weighted = |name| format!("SUM({name} * seconds) / SUM(seconds) AS {name}");
        let reports = format!(
            "SELECT COUNT(*) AS samples, SUM(played) AS seconds, {} FROM (
               SELECT SUM(seconds) AS played, {} FROM matches JOIN match_netcode ON match_id = id
               WHERE seconds > 0 AND {chosen} GROUP BY id
             ) each_match",
            REPORTED.map(moments).join(", "),
            REPORTED.map(weighted).join(", ")
        );
        let rallies = format!(
            "SELECT COUNT(*) AS samples, {} FROM (
               SELECT CAST(SUM(touches) AS DOUBLE PRECISION) / SUM(rallies) AS {RALLY_TOUCHES}
               FROM matches JOIN match_rallies ON match_id = id
               WHERE rallies > 0 AND {chosen} GROUP BY id
             ) each_match",
            moments(RALLY_TOUCHES)
        );
        let players = format!(
            "SELECT COUNT(DISTINCT player_id) AS players
             FROM matches JOIN match_netcode report ON report.match_id = id
             JOIN match_players player ON player.match_id = id AND player.seat = report.seat
             WHERE seconds > 0 AND {chosen}"
        );
        let one = async |query| {
            self.fetch(filter.statement(query)).await?.pop().ok_or(sqlx::Error::RowNotFound)
        };
        let (reports, rallies, players) =
            (one(reports).await?, one(rallies).await?, one(players).await?);
        let mut figures =
            BTreeMap::from([(RALLY_TOUCHES.into(), estimate(&rallies, RALLY_TOUCHES)?)]);
        for name in REPORTED {
            figures.insert(name.into(), estimate(&reports, name)?);
        }
        Ok(Side {
            matches: reports.get("samples")?,
            players: players.get("players")?,
            seconds: reports.get::<Option<f64>>("seconds")?.unwrap_or(0.0),
            figures,
        })
    }
}

fn moments(name: &str) -> String {
    format!("AVG({name}) AS {name}, AVG({name} * {name}) AS {name}_squared")
}

fn estimate(row: &Row, name: &str) -> sqlx::Result<Estimate> {
    let samples: i64 = row.get("samples")?;
    let mean: Option<f64> = row.get(name)?;
    let squared: Option<f64> = row.get(&format!("{name}_squared"))?;
    let margin = mean.zip(squared).filter(|_| samples >= MIN_SAMPLES).map(|(mean, squared)| {
        let freedom = (samples - 1) as f64;
        // Past the table, the first terms of t's expansion are within 0.002 of it.
        let series = 1.96 + 2.372 / freedom + 2.823 / freedom.powi(2);
        let t = T_95.get((samples - MIN_SAMPLES) as usize).copied().unwrap_or(series);
        t * ((squared - mean * mean).max(0.0) / freedom).sqrt()
    });
    Ok(Estimate { mean, margin, samples })
}
