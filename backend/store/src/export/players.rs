//! A row for each player of each match, in the forms that a spreadsheet reads as dates and numbers.

use std::collections::HashMap;
use std::io;

use jiff::tz::TimeZone;
use kickabout_game::Options;

use super::{Chunks, as_text, chunks, csv_bytes};
use crate::sql::{Row, Statement, sql};
use crate::{Filter, Store, StoredMatch, StoredPlayer, dates};

const MATCH_COLUMNS: [&str; 11] = [
    "match",
    "game",
    "date",
    "started_at",
    "ended_at",
    "tz",
    "minutes",
    "room",
    "event",
    "reason",
    "options",
];
const SEAT_COLUMNS: [&str; 11] = [
    "seat",
    "team",
    "player",
    "name",
    "bot",
    "program",
    "score",
    "won",
    "left_by",
    "played_pct",
    "earlier",
];
const FIGURES: [&str; 5] = ["rtt_ms", "jitter_ms", "loss_pct", "udp_pct", "fps"];

/// What a page's rows need beyond its matches, by a match's id.
struct Details {
    options: HashMap<String, String>,
    played_ms: HashMap<String, i64>,
    /// And by seat.
    figures: HashMap<(String, i64), Vec<String>>,
}

pub fn players_csv(store: Store, filter: Filter) -> Chunks {
    let (reader, zone) = (store.clone(), filter.zone.clone());
    chunks(store, filter, move |matches, is_first| {
        let (store, zone) = (reader.clone(), zone.clone());
        async move { Ok(page(&matches, &store.details(&matches).await?, &zone, is_first)?) }
    })
}

fn page(
    matches: &[StoredMatch],
    details: &Details,
    zone: &TimeZone,
    is_first: bool,
) -> io::Result<Vec<u8>> {
    let header = MATCH_COLUMNS.iter().chain(&SEAT_COLUMNS).chain(&FIGURES).map(|&name| name.into());
    let rows = matches.iter().flat_map(|stored| {
        let shared = match_cells(stored, details, zone);
        stored.players.iter().map(move |player| {
            let figures = details.figures.get(&(stored.id.clone(), player.seat)).cloned();
            let figures = figures.unwrap_or_else(|| vec![String::new(); FIGURES.len()]);
            shared.iter().cloned().chain(seat_cells(player)).chain(figures).collect()
        })
    });
    csv_bytes(is_first.then(|| header.collect()), rows)
}

fn match_cells(
    stored: &StoredMatch,
    details: &Details,
    zone: &TimeZone,
) -> [String; MATCH_COLUMNS.len()] {
    let local = |utc_ms| zone.to_datetime(dates::timestamp(utc_ms)).strftime("%F %T").to_string();
    let played_ms = details.played_ms.get(&stored.id).copied();
    let played_ms = played_ms.unwrap_or(stored.ended_at.saturating_sub(stored.started_at));
    [
        as_text(&stored.id),
        as_text(&stored.game),
        dates::day_of(stored.ended_at, zone).to_string(),
        local(stored.started_at),
        local(stored.ended_at),
        zone.iana_name().unwrap_or("UTC").into(),
        format!("{:.2}", played_ms as f64 / 60_000.0),
        as_text(&stored.room),
        as_text(stored.event.as_deref().unwrap_or_default()),
        as_text(&stored.reason),
        as_text(details.options.get(&stored.id).map_or("", String::as_str)),
    ]
}

fn seat_cells(player: &StoredPlayer) -> [String; SEAT_COLUMNS.len()] {
    let earlier: Vec<_> = player.earlier.iter().map(|holder| holder.name.as_str()).collect();
    [
        player.seat.to_string(),
        player.team.map(|team| team.to_string()).unwrap_or_default(),
        as_text(&player.id),
        as_text(&player.name),
        player.bot.to_string(),
        player.program.to_string(),
        player.score.to_string(),
        player.won.to_string(),
        as_text(player.left_by.as_deref().unwrap_or_default()),
        player.played_pct.to_string(),
        as_text(&earlier.join(", ")),
    ]
}

impl Store {
    async fn details(&self, matches: &[StoredMatch]) -> sqlx::Result<Details> {
        let places: String = (1..=matches.len()).map(|place| format!(", ${place}")).collect();
        let select = |columns: &str, table: &str, rest: &str| {
            // The NULL keeps the list valid for a page with no matches.
            let text = format!(
                "SELECT match_id, {columns} FROM {table} WHERE match_id IN (NULL{places}) {rest}"
            );
            matches.iter().map(|stored| &stored.id).fold(sql(text), Statement::bind)
        };
        let options =
            |row: &Row| Ok((row.get("match_id")?, spelled(&row.get::<String>("options")?)));
        let options = self.fetch_as(select("options", "match_logs", ""), options).await?;
        let time = |row: &Row| Ok((row.get("match_id")?, row.get("played_ms")?));
        let times = self.fetch_as(select("played_ms", "match_times", ""), time).await?;

        let means = FIGURES.map(|name| format!("SUM({name} * seconds) / SUM(seconds) AS {name}"));
        let columns = format!("seat, {}", means.join(", "));
        let figures = |row: &Row| {
            let cells = FIGURES.iter().map(|name| Ok(format!("{:.1}", row.get::<f64>(name)?)));
            Ok(((row.get("match_id")?, row.get("seat")?), cells.collect::<sqlx::Result<_>>()?))
        };
        let reports = select(&columns, "match_netcode", "AND seconds > 0 GROUP BY 1, 2");
        Ok(Details {
            options: options.into_iter().collect(),
            played_ms: times.into_iter().collect(),
            figures: self.fetch_as(reports, figures).await?.into_iter().collect(),
        })
    }
}

/// As `points=7 team_size=1`. Options that cannot be read are given as they are stored.
fn spelled(stored: &str) -> String {
    let Ok(options) = serde_json::from_str::<Options>(stored) else { return stored.into() };
    let values = serde_json::json!(options);
    let pairs = values.as_object().into_iter().flatten();
    let pairs = pairs.map(|(name, value)| format!("{name}={value}").replace('"', ""));
    pairs.collect::<Vec<_>>().join(" ")
}
