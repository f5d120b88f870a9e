//! The figures that players' pages reported in a match, beside the flags that were in force.

use std::collections::BTreeMap;

use kickabout_games::Seat;
use kickabout_netcode::{Flags, PlayReport};
use kickabout_protocol::{LinkReport, Transport};
use serde::{Deserialize, Serialize};

use super::Store;
use super::sql::{Statement, sql};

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

#[derive(Clone, Default, Serialize, Deserialize)]
struct Means {
    seconds: f64,
    figures: [f64; FIGURES.len()],
}

/// One entry for each seat and set of flags, so its size is bounded however many reports come.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct NetcodeFigures {
    /// By seat, and then by the flags' bits.
    reports: BTreeMap<Seat, BTreeMap<u8, Means>>,
    /// By the flags' bits: how many rallies, and their touches in all.
    rallies: BTreeMap<u8, (u32, u32)>,
}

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
        let means = self.reports.entry(seat).or_default().entry(flags.bits()).or_default();
        means.seconds += play.seconds;
        for (mean, figure) in means.figures.iter_mut().zip(figures) {
            *mean += (figure - *mean) * play.seconds / means.seconds;
        }
    }

    pub fn add_rally(&mut self, flags: Flags, touches: u32) {
        let (rallies, all_touches) = self.rallies.entry(flags.bits()).or_default();
        (*rallies, *all_touches) = (*rallies + 1, *all_touches + touches);
    }

    fn each(&self) -> impl Iterator<Item = (Seat, u8, &Means)> {
        self.reports
            .iter()
            .flat_map(|(&seat, sets)| sets.iter().map(move |(&flags, means)| (seat, flags, means)))
    }

    pub fn rows(&self) -> Vec<NetcodeRow> {
        let row = |(seat, flags, means): (Seat, u8, &Means)| NetcodeRow {
            seat,
            flags: Flags::from_bits(flags),
            seconds: means.seconds,
            figures: FIGURES.into_iter().zip(means.figures).collect(),
        };
        self.each().map(row).collect()
    }

    pub(super) fn statements(&self, match_id: &str) -> Vec<Statement> {
        let places: Vec<_> = (1..=4 + FIGURES.len()).map(|number| format!("${number}")).collect();
        let insert = format!(
            "INSERT INTO match_netcode (match_id, seat, flags, seconds, {}) VALUES ({}) ON CONFLICT DO NOTHING",
            FIGURES.join(", "),
            places.join(", ")
        );
        let reports = self.each().map(|(seat, flags, means)| {
            let statement = sql(&insert).bind(match_id).bind(seat).bind(flags).bind(means.seconds);
            means.figures.into_iter().fold(statement, Statement::bind)
        });
        let rallies = self.rallies.iter().map(|(&flags, &(rallies, touches))| {
            let insert = "INSERT INTO match_rallies VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
            sql(insert).bind(match_id).bind(flags).bind(rallies).bind(touches)
        });
        reports.chain(rallies).collect()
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
        let query = sql("SELECT * FROM match_netcode WHERE match_id = $1").bind(match_id);
        let mut all = NetcodeFigures::default();
        for row in self.fetch(query).await? {
            let mut means = Means { seconds: row.get("seconds")?, ..Means::default() };
            for (figure, name) in means.figures.iter_mut().zip(FIGURES) {
                *figure = row.get(name)?;
            }
            let [seat, flags] = [row.get::<i64>("seat")?, row.get("flags")?];
            all.reports.entry(seat as Seat).or_default().insert(flags as u8, means);
        }
        Ok(all)
    }
}
