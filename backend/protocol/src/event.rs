//! Events: many matches in one room, which start by themselves.

use kickabout_game::{Seat, Team};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A table's number in its room. That of an event's table is never used again.
pub type TableId = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// One table, at which the winner stays.
    #[default]
    Single,
    Arena,
    RoundRobin,
    Knockout,
}

impl Format {
    pub const ALL: [Format; 4] = [Self::Single, Self::Arena, Self::RoundRobin, Self::Knockout];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Arena => "arena",
            Self::RoundRobin => "round_robin",
            Self::Knockout => "knockout",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct FormatSettings {
    pub format: Format,
    /// An arena's length.
    pub minutes: u8,
    pub table_size: Seat,
    /// The pause before a player's next match.
    pub break_seconds: u8,
}

impl Default for FormatSettings {
    fn default() -> FormatSettings {
        FormatSettings { format: Format::Single, minutes: 20, table_size: 2, break_seconds: 10 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct EventState {
    pub id: String,
    pub format: Format,
    pub game: String,
    pub state: Progress,
    /// Best first.
    pub standings: Vec<Standing>,
    /// Those with a match in play.
    pub tables: Vec<TableInPlay>,
    /// A knockout's rounds, the final last. Tables 2n and 2n + 1 feed table n of the next round.
    pub bracket: Vec<Vec<BracketTable>>,
    /// In a running arena, the time until no more matches start.
    pub ends_in_ms: Option<u32>,
    /// How long an absent entrant is waited for.
    pub grace_seconds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Running,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Standing {
    pub player: String,
    pub name: String,
    /// From 1. Those whom nothing parts share one.
    pub rank: u32,
    pub points: u32,
    /// Stored matches that were not abandoned.
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    /// Won without play.
    pub walkovers: u32,
    pub bot: bool,
    pub status: EntrantStatus,
    /// Where teams stay together. Team-mates are neighbours, and share a rank and all figures.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub team: Option<Team>,
    /// In a round robin, a letter for each row of the standings: `w`, `d` or `l`, `+` or `-` for a
    /// walkover, `0` if it counted for neither, `.` if it is to come, and `x` for this row.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub results: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum EntrantStatus {
    In,
    /// Not connected, or sitting out.
    Away,
    Left,
    /// Knocked out.
    Out,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct TableInPlay {
    pub table: TableId,
    #[serde(rename = "match")]
    pub id: String,
    /// Ids, by seat.
    pub players: Vec<String>,
    pub scores: Vec<u32>,
    /// By seat; empty without teams.
    #[serde(default)]
    pub teams: Vec<Team>,
}

/// Entrants are given by their index in the standings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct BracketTable {
    pub players: Vec<u16>,
    pub through: Vec<u16>,
    pub decided: bool,
}

/// What a running event holds for one member.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Next {
    pub step: NextStep,
    /// Ids. Empty if they could be any of many.
    pub opponents: Vec<String>,
    pub in_ms: Option<u32>,
    /// They have sent `LEAVE_SEAT`, or never asked for a seat.
    pub sitting_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NextStep {
    Playing,
    /// Their match starts in `in_ms`.
    Paired,
    /// For some of `opponents` to be free.
    Waiting,
    /// `opponents` are absent, and give a walkover in `in_ms`.
    Walkover,
    /// They sit out while others wait for them, and give a walkover in `in_ms`.
    Called,
    /// They have no more matches.
    Done,
    /// They are not an entrant.
    Watching,
}
