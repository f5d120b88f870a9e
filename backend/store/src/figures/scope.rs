//! The period that a figure covers, and its days in the filter's zone.

use jiff::Span;
use jiff::civil::{Date, date};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Filter, dates};

pub const HOUR_MS: i64 = 3_600_000;
pub const DAY_MS: i64 = 24 * HOUR_MS;
/// A century of summer time.
const MAX_CLOCK_CHANGES: usize = 200;

/// The days in `tz` that a figure covers, with both ends.
#[derive(Serialize, ToSchema)]
pub struct Period {
    /// Null if it reaches back to the start of history.
    #[schema(required, format = Date)]
    from: Option<String>,
    #[schema(format = Date)]
    to: String,
}

pub struct Scope {
    pub filter: Filter,
    now_ms: i64,
}

impl Scope {
    pub fn new(filter: &Filter, now_ms: i64) -> Scope {
        Scope { filter: filter.clone(), now_ms }
    }

    /// Gives a start to a period that has none.
    pub fn or_last_days(mut self, days: i64) -> Scope {
        if self.filter.ended.start == i64::MIN {
            let last = self.day_of(self.now_ms.min(self.filter.ended.end - 1));
            self.start_on(last.saturating_sub(Span::new().days(days - 1)));
        }
        self
    }

    pub fn start_on(&mut self, day: Date) {
        self.filter.ended.start = dates::start_of(day, &self.filter.zone).unwrap_or(i64::MIN);
    }

    pub fn first_day(&self) -> Date {
        self.day_of(self.filter.ended.start)
    }

    pub fn period(&self) -> Period {
        let ended = &self.filter.ended;
        let last = if ended.end == i64::MAX { self.now_ms.max(ended.start) } else { ended.end - 1 };
        // No match ended by 1970, so a period that starts then has no start worth drawing.
        let from = (ended.start >= DAY_MS).then(|| self.first_day().to_string());
        Period { from, to: self.day_of(last).to_string() }
    }

    /// SQL for a UTC time of the period as the zone's clocks showed it. SQLite knows no zones.
    pub fn local_ms(&self, utc_ms: &str) -> String {
        let Filter { zone, ended, .. } = &self.filter;
        let offset_at = |ms| i64::from(zone.to_offset(dates::timestamp(ms)).seconds()) * 1000;
        let end = ended.end.min(self.now_ms + 366 * DAY_MS);
        let changes: Vec<_> = (zone.preceding(dates::timestamp(end)).take(MAX_CLOCK_CHANGES))
            .map(|change| change.timestamp().as_millisecond())
            .take_while(|&at| at > ended.start)
            .collect();
        let Some(earliest) = changes.last() else {
            return format!("({utc_ms} + {})", offset_at(end - 1));
        };
        let case = |&at: &i64| format!("WHEN {utc_ms} >= {at} THEN {}", offset_at(at));
        let cases = changes.iter().map(case).collect::<Vec<_>>().join(" ");
        format!("({utc_ms} + CASE {cases} ELSE {} END)", offset_at(earliest - 1))
    }

    /// SQL for the day on which a match ended, as `day_named` takes it.
    pub fn day(&self) -> String {
        format!("{} / {DAY_MS}", self.local_ms("matches.ended_at"))
    }

    fn day_of(&self, utc_ms: i64) -> Date {
        dates::day_of(utc_ms, &self.filter.zone)
    }
}

/// The date of a day counted from 1970.
pub fn day_named(day: i64) -> String {
    let days = Span::new().try_days(day).unwrap_or_default();
    date(1970, 1, 1).saturating_add(days).to_string()
}
