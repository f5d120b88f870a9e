//! Dates and times as people type them.

use std::ops::Range;

use jiff::Timestamp;
use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DateError {
    #[error(
        "is ambiguous, since the day or the month could come first; write it as 2026-12-25 or 25 Dec 2026"
    )]
    Ambiguous,
    #[error("is not a day or time that exists")]
    Impossible,
    #[error("is not a date; write it as 2026-12-25, 25 Dec 2026 or 2026-12-25T18:30:00+01:00")]
    Unreadable,
}

/// The UTC milliseconds that a text covers: a whole day for a date alone, a whole minute for a
/// time with no seconds, or else an instant.
pub fn parse(text: &str, zone: &TimeZone, now: Timestamp) -> Result<Range<i64>, DateError> {
    let text = text.trim().to_ascii_lowercase();
    let today = zone.to_datetime(now).date();
    let date = |text: &str| match text.trim_end_matches([' ', ',']) {
        "today" => Ok(today),
        "yesterday" => today.yesterday().map_err(|_| DateError::Impossible),
        _ => date(text),
    };
    let Some(colon) = text.find(':') else {
        let day = date(&text)?;
        let next = day.tomorrow().map_err(|_| DateError::Impossible)?;
        return Ok(start_of(day, zone)?..start_of(next, zone)?);
    };
    let day = text[..colon].trim_end_matches(|c: char| c.is_ascii_digit());
    let (time, length_ms, offset) = clock(&text[day.len()..])?;
    let day = day.strip_suffix('t').unwrap_or(day);
    let local = date(day)?.to_datetime(time);
    let instant = match offset {
        Some(seconds) => {
            TimeZone::UTC.to_timestamp(local).map(|utc| utc.as_millisecond() - seconds * 1000)
        }
        None => zone.to_timestamp(local).map(|instant| instant.as_millisecond()),
    };
    instant.map(|ms| ms..ms + length_ms).map_err(|_| DateError::Impossible)
}

/// Where clocks skip midnight, the day starts when they land.
pub fn start_of(day: Date, zone: &TimeZone) -> Result<i64, DateError> {
    let start = zone.to_timestamp(day.to_datetime(Time::MIN));
    start.map(|start| start.as_millisecond()).map_err(|_| DateError::Impossible)
}

/// In UTC, as all stored times are.
pub fn now_ms() -> i64 {
    Timestamp::now().as_millisecond()
}

pub fn day_of(utc_ms: i64, zone: &TimeZone) -> Date {
    zone.to_datetime(timestamp(utc_ms)).date()
}

pub fn rfc_3339(utc_ms: i64) -> String {
    format!("{:.3}", timestamp(utc_ms))
}

pub(crate) fn timestamp(utc_ms: i64) -> Timestamp {
    let nearest = if utc_ms < 0 { Timestamp::MIN } else { Timestamp::MAX };
    Timestamp::from_millisecond(utc_ms).unwrap_or(nearest)
}

fn date(text: &str) -> Result<Date, DateError> {
    let parts: Vec<_> =
        text.split(['-', '/', '.', ',', ' ']).filter(|part| !part.is_empty()).collect();
    let [first, second, third] = parts[..] else { return Err(DateError::Unreadable) };
    let (year, month, day) = if first.len() == 4 && month_named(first).is_none() {
        (first, month_named(second).map_or_else(|| number(second), Ok)?, day_number(third)?)
    } else if let Some(month) = month_named(first) {
        (third, month, day_number(second)?)
    } else if let Some(month) = month_named(second) {
        (third, month, day_number(first)?)
    } else {
        match (number(first)?, number(second)?) {
            (day @ 13.., month) | (month, day @ 13..) => (third, month, day),
            (day, month) if day == month => (third, month, day),
            _ => return Err(DateError::Ambiguous),
        }
    };
    let year = year.parse().ok().filter(|_| year.len() == 4 && is_digits(year));
    Date::new(year.ok_or(DateError::Unreadable)?, month, day).map_err(|_| DateError::Impossible)
}

fn month_named(text: &str) -> Option<i8> {
    let named = |name: &str| text.len() >= 3 && name.starts_with(text);
    (1..).zip(MONTHS).find_map(|(number, name)| named(name).then_some(number))
}

fn day_number(text: &str) -> Result<i8, DateError> {
    number(["st", "nd", "rd", "th"].iter().find_map(|end| text.strip_suffix(end)).unwrap_or(text))
}

fn number(text: &str) -> Result<i8, DateError> {
    text.parse().ok().filter(|_| text.len() <= 2 && is_digits(text)).ok_or(DateError::Unreadable)
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A time of day, the milliseconds that it covers, and its offset in seconds if it has one.
fn clock(text: &str) -> Result<(Time, i64, Option<i64>), DateError> {
    let end = text.find(|c: char| !c.is_ascii_digit() && c != ':' && c != '.');
    let (time, suffix) = text.split_at(end.unwrap_or(text.len()));
    let (time, fraction) = time.split_once('.').unwrap_or((time, "0"));
    let (hour, minute, second, length_ms) = match time.split(':').collect::<Vec<_>>()[..] {
        [hour, minute] => (number(hour)?, number(minute)?, 0, 60_000),
        [hour, minute, second] => (number(hour)?, number(minute)?, number(second)?, 1),
        _ => return Err(DateError::Unreadable),
    };
    let nanoseconds = format!("{fraction:0<9.9}").parse().map_err(|_| DateError::Unreadable)?;
    let (hour, offset) = match suffix.trim() {
        "" => (hour, None),
        "am" if (1..=12).contains(&hour) => (hour % 12, None),
        "pm" if (1..=12).contains(&hour) => (hour % 12 + 12, None),
        "z" | "utc" | "gmt" => (hour, Some(0)),
        other => (hour, Some(offset_seconds(other)?)),
    };
    let time = Time::new(hour, minute, second, nanoseconds).map_err(|_| DateError::Impossible)?;
    Ok((time, length_ms, offset))
}

/// No sign means `+`, which a query string turns into a space.
fn offset_seconds(text: &str) -> Result<i64, DateError> {
    let (sign, digits) = match text.strip_prefix('-') {
        Some(digits) => (-1, digits),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let (hours, minutes) =
        digits.split_once(':').or(digits.split_at_checked(2)).ok_or(DateError::Unreadable)?;
    match (number(hours)?, if minutes.is_empty() { 0 } else { number(minutes)? }) {
        (hours @ ..24, minutes @ ..60) => {
            Ok(sign * (i64::from(hours) * 3600 + i64::from(minutes) * 60))
        }
        _ => Err(DateError::Impossible),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR_MS: i64 = 3_600_000;

    fn read(text: &str, zone: &str) -> Result<(String, i64), DateError> {
        let now = "2026-12-25T23:30:00Z".parse().unwrap();
        let period = parse(text, &TimeZone::get(zone).unwrap(), now)?;
        Ok((rfc_3339(period.start), period.end - period.start))
    }

    #[test]
    fn a_date_alone_is_that_whole_day_in_the_zone() {
        for text in [
            "2026-12-25",
            "2026/12/25",
            "2026.12.25",
            "25 Dec 2026",
            "Dec 25, 2026",
            "25 December 2026",
            "DECEMBER 25th 2026",
            "25-dec-2026",
            "2026 Dec 25",
            " \t2026-12-25 ",
            "25/12/2026",
            "12/25/2026",
            " Yesterday",
        ] {
            let day = ("2026-12-24T23:00:00.000Z".into(), 24 * HOUR_MS);
            assert_eq!(read(text, "Europe/Oslo"), Ok(day), "{text}");
        }
        assert_eq!(read("today", "UTC"), read("2026-12-25", "UTC"));
        for text in ["June 6, 2026", "2026-6-6", "06/06/2026"] {
            assert_eq!(read(text, "UTC").unwrap().0, "2026-06-06T00:00:00.000Z", "{text}");
        }
    }

    #[test]
    fn a_time_is_in_its_own_offset_or_else_in_the_zone() {
        for text in [
            "2026-12-25 18:30",
            "25 Dec 2026 6:30 PM",
            "Dec 25, 2026, 6:30pm",
            "2026-12-25 17:30 UTC",
            "2026-12-25T19:30+02",
            "yesterday 18:30",
        ] {
            let minute = ("2026-12-25T17:30:00.000Z".into(), 60_000);
            assert_eq!(read(text, "Europe/Oslo"), Ok(minute), "{text}");
        }
        for text in [
            "2026-12-25T18:30:00",
            "2026-12-25T17:30:00Z",
            "2026-12-25t17:30:00.000z",
            "2026-12-25T23:00:00+05:30",
            "2026-12-25T23:00:00 05:30",
            "2026-12-25 23:00:00.0 0530",
            "2026-12-25T09:30:00-08:00",
        ] {
            let instant = ("2026-12-25T17:30:00.000Z".into(), 1);
            assert_eq!(read(text, "Europe/Oslo"), Ok(instant), "{text}");
        }
        let exact = "2026-12-25T17:30:07.250Z";
        assert_eq!(read("2026-12-25T17:30:07.2501234567Z", "UTC").unwrap().0, exact);
    }

    #[test]
    fn a_day_on_which_clocks_change_has_its_true_length() {
        for (text, zone, start, hours) in [
            ("2026-03-29", "Europe/Oslo", "2026-03-28T23:00:00.000Z", 23),
            ("2026-10-25", "Europe/Oslo", "2026-10-24T22:00:00.000Z", 25),
            // This day had no midnight.
            ("2018-11-04", "America/Sao_Paulo", "2018-11-04T03:00:00.000Z", 23),
        ] {
            assert_eq!(read(text, zone), Ok((start.into(), hours * HOUR_MS)), "{text}");
        }
    }

    #[test]
    fn a_bad_date_is_refused_with_its_cause() {
        let cases: [(DateError, &[&str]); 3] = [
            (DateError::Ambiguous, &["03/04/2026", "3.4.2026", "03-04-2026 10:00", "03/04/26"]),
            (
                DateError::Impossible,
                &["2026-02-30", "13/13/2026", "2026-12-25 25:00", "2026-12-25T10:00+30:00"],
            ),
            (
                DateError::Unreadable,
                &["soon", "2026", "2026-12", "25 Dec 26", "18:30", "é:é", "2026-12-25 1:00 語"],
            ),
        ];
        for (cause, texts) in cases {
            for text in texts {
                assert_eq!(read(text, "UTC").as_ref(), Err(&cause), "{text}");
            }
        }
    }
}
