//! The figures that players' pages reported in a match, beside the flags that were in force.

use std::collections::BTreeMap;

use kickabout_games::Seat;
use kickabout_netcode::{Flags, PlayReport};
use kickabout_protocol::{LinkReport, Transport};
use serde::Serialize;
use sqlx::{AssertSqlSafe, Row, SqliteConnection};

use super::Store;

/// The columns, and the names in the admin API.
const FIGURES: [&str; 12] = [
    "udp_pct",
    "rtt_ms",
    "jitter_ms",
    "loss_pct",
    "fps",
    "interp_delay_ms",
    "dry_per_min",
    "corrections_per_min",
    "jank_pct",
    "mean_movement_px",
    "down_bytes_per_s",
    "up_bytes_per_s",
];

#[derive(Clone, Default)]
struct Means {
    seconds: f64,
    figures: [f64; FIGURES.len()],
}

/// One entry for each seat and set of flags, so its size is bounded however many reports come.
#[derive(Clone, Default)]
pub struct NetcodeFigures(BTreeMap<(Seat, u8), Means>);

impl NetcodeFigures {
    /// `play.seconds` must be over 0.
    pub fn add(&mut self, seat: Seat, flags: Flags, link: &LinkReport, play: &PlayReport) {
        let figures = [
            if link.transport == Transport::Udp { 100.0 } else { 0.0 },
            link.rtt_ms,
            link.jitter_ms,
            link.loss_pct,
            play.fps,
            play.interp_delay_ms,
            play.dry_count * 60.0 / play.seconds,
            play.corrections * 60.0 / play.seconds,
            play.jank_pct,
            play.mean_movement_px,
            play.down_bytes_per_s,
            play.up_bytes_per_s,
        ];
        let means = self.0.entry((seat, flags.bits())).or_default();
        means.seconds += play.seconds;
        for (mean, figure) in means.figures.iter_mut().zip(figures) {
            *mean += (figure - *mean) * play.seconds / means.seconds;
        }
    }

    pub fn rows(&self) -> Vec<NetcodeRow> {
        let row = |(&(seat, flags), means): (&(Seat, u8), &Means)| NetcodeRow {
            seat,
            flags: Flags::from_bits(flags),
            seconds: means.seconds,
            figures: FIGURES.into_iter().zip(means.figures).collect(),
        };
        self.0.iter().map(row).collect()
    }

    pub(super) async fn save(
        &self,
        match_id: &str,
        database: &mut SqliteConnection,
    ) -> sqlx::Result<()> {
        let places: Vec<_> = (1..=4 + FIGURES.len()).map(|number| format!("${number}")).collect();
        let sql = format!(
            "INSERT INTO match_netcode (match_id, seat, flags, seconds, {}) VALUES ({}) ON CONFLICT DO NOTHING",
            FIGURES.join(", "),
            places.join(", ")
        );
        for (&(seat, flags), means) in &self.0 {
            let query = sqlx::query(AssertSqlSafe(&*sql)).bind(match_id);
            let query = query.bind(i64::from(seat)).bind(i64::from(flags)).bind(means.seconds);
            means
                .figures
                .iter()
                .fold(query, |query, figure| query.bind(figure))
                .execute(&mut *database)
                .await?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
pub struct NetcodeRow {
    seat: Seat,
    flags: Flags,
    seconds: f64,
    #[serde(flatten)]
    figures: BTreeMap<&'static str, f64>,
}

impl Store {
    pub async fn netcode(&self, match_id: &str) -> sqlx::Result<NetcodeFigures> {
        let query = sqlx::query("SELECT * FROM match_netcode WHERE match_id = $1").bind(match_id);
        let mut all = NetcodeFigures::default();
        for row in query.fetch_all(&self.pool).await? {
            let mut means = Means { seconds: row.try_get("seconds")?, ..Means::default() };
            for (figure, name) in means.figures.iter_mut().zip(FIGURES) {
                *figure = row.try_get(name)?;
            }
            let [seat, flags] = [row.try_get::<i64, _>("seat")?, row.try_get("flags")?];
            all.0.insert((seat as Seat, flags as u8), means);
        }
        Ok(all)
    }
}
