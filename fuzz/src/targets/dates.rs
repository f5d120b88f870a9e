//! Dates as people type them. The first byte picks the zone.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::date_reader::{day_of, parse, rfc_3339};

/// With clock changes at midnight, by half an hour, and by a whole day.
const ZONES: [&str; 5] =
    ["UTC", "Europe/Oslo", "America/Sao_Paulo", "Australia/Lord_Howe", "Pacific/Apia"];

pub fn run(bytes: &[u8]) -> bool {
    let Some((&zone, text)) = bytes.split_first() else { return false };
    let zone = TimeZone::get(ZONES[usize::from(zone) % ZONES.len()]).expect("a bundled zone");
    let parse = |text: &str| parse(text, &zone, Timestamp::UNIX_EPOCH);
    let Ok(period) = parse(&String::from_utf8_lossy(text)) else { return false };
    assert!(period.start <= period.end);
    let written = rfc_3339(period.start);
    // An offset can carry an instant out of the years that have four digits.
    if (1..9999).contains(&day_of(period.start, &zone).year()) {
        assert_eq!(parse(&written), Ok(period.start..period.start + 1), "{written}");
    }
    true
}

pub fn seeds() -> Vec<Vec<u8>> {
    let texts = [
        &rfc_3339(1_800_000_000_250),
        "2018-11-04",
        "2011/12/30",
        "25 Dec 2026 6:30 PM",
        "December 25th, 2026, 6:30am",
        "25.12.2026 17:30 UTC",
        "9999-12-29T23:00:00.5+05:30",
        "0001-01-01 09:30-0800",
    ];
    let in_zones = |text: &str| [0, 2, 4].map(|zone| [&[zone], text.as_bytes()].concat());
    texts.into_iter().flat_map(in_zones).collect()
}
