//! The format that a host has chosen, and whether the game can be played in it.

use std::ops::RangeInclusive;

use kickabout_protocol::{Format, FormatSettings, Refusal};
use serde::{Deserialize, Serialize};

const MINUTES: RangeInclusive<u8> = 1..=180;
const BREAK_SECONDS: RangeInclusive<u8> = 0..=120;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct FormatChoice {
    format: Format,
    minutes: Option<u8>,
    table_size: Option<u8>,
    break_seconds: Option<u8>,
}

/// How entrants fill a table.
#[derive(Clone, Copy)]
pub struct Shape {
    /// How many players enter together.
    pub team_size: u8,
    /// The fewest entrants that a match can have, and how many it should.
    pub fewest: u8,
    pub table: u8,
}

impl FormatChoice {
    /// `seats` and `teams` are what the game and its options allow.
    pub fn new(
        name: &str,
        [minutes, table_size, break_seconds]: [Option<i64>; 3],
        seats: RangeInclusive<u8>,
        teams: u8,
    ) -> Result<FormatChoice, Refusal> {
        let letters = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let format = Format::ALL.into_iter().find(|it| letters(it.as_str()) == letters(name));
        let formats = || Refusal::unknown_format(&Format::ALL.map(Format::as_str).join(", "));
        let option = |name| move |allowed: &str| Refusal::option_out_of_range(name, allowed);
        let choice = FormatChoice {
            format: format.ok_or_else(formats)?,
            minutes: within(minutes, MINUTES, option("minutes"))?,
            table_size: within(table_size, tables(&seats), Refusal::bad_table_size)?,
            break_seconds: within(break_seconds, BREAK_SECONDS, option("break_seconds"))?,
        };
        choice.shape(seats, teams).map(|_| choice)
    }

    pub fn is_event(self) -> bool {
        self.format != Format::Single
    }

    /// The size of a table follows a change of game or options as far as it must.
    pub fn settings(self, seats: RangeInclusive<u8>) -> FormatSettings {
        let (default, sizes) = (FormatSettings::default(), tables(&seats));
        FormatSettings {
            format: self.format,
            minutes: self.minutes.unwrap_or(default.minutes),
            table_size: self.table_size.unwrap_or(0).max(*sizes.start()).min(*sizes.end()),
            break_seconds: self.break_seconds.unwrap_or(default.break_seconds),
        }
    }

    /// In an arena people come and go, so they enter alone even in a game with teams.
    pub fn shape(self, seats: RangeInclusive<u8>, teams: u8) -> Result<Shape, Refusal> {
        let (least, size) = (*seats.start(), self.settings(seats).table_size);
        let table = if teams == 0 || self.format == Format::Arena { size } else { size.min(teams) };
        let team_size = size / table.max(1);
        let shape = Shape { team_size, fewest: least.div_ceil(team_size.max(1)).max(2), table };
        match (self.format, table) {
            (Format::Single, _) | (_, 2) => Ok(shape),
            (_, 0 | 1) => Err(Refusal::event_needs_opponents()),
            (Format::RoundRobin, _) if teams > 0 => Err(Refusal::round_robin_is_for_two_teams()),
            (Format::RoundRobin, _) => Err(Refusal::round_robin_is_for_two()),
            _ => Ok(shape),
        }
    }
}

/// Even in a game that one can play alone, an event's matches have an opponent.
fn tables(seats: &RangeInclusive<u8>) -> RangeInclusive<u8> {
    (*seats.start()).max(2).min(*seats.end())..=*seats.end()
}

fn within(
    value: Option<i64>,
    range: RangeInclusive<u8>,
    refuse: impl Fn(&str) -> Refusal,
) -> Result<Option<u8>, Refusal> {
    let allowed = match (range.start(), range.end()) {
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("from {least} to {most}"),
    };
    let fitting = |value| u8::try_from(value).ok().filter(|value| range.contains(value));
    value.map(|value| fitting(value).ok_or_else(|| refuse(&allowed))).transpose()
}
