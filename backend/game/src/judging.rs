//! From a match's last state and its log to its result.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::any::AnyState;
use crate::log::Log;
use crate::{Seat, SeatHistory, Setup};

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Finished,
    Resigned,
    Forfeit,
    Abandoned,
}

impl Reason {
    pub const ALL: [Reason; 4] = [Self::Finished, Self::Resigned, Self::Forfeit, Self::Abandoned];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Finished => "finished",
            Self::Resigned => "resigned",
            Self::Forfeit => "forfeit",
            Self::Abandoned => "abandoned",
        }
    }
}

/// How a player came to be out of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LeftBy {
    Resigned,
    Left,
    Removed,
    Absent,
}

impl LeftBy {
    pub const ALL: [LeftBy; 4] = [Self::Resigned, Self::Left, Self::Removed, Self::Absent];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Resigned => "resigned",
            Self::Left => "left",
            Self::Removed => "removed",
            Self::Absent => "absent",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub scores: Vec<u32>,
    pub winners: Vec<Seat>,
    pub reason: Reason,
    pub state_hash: u64,
}

/// Who is credited with what. A match is stored with its version, as with that of its rules, and
/// a released version never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judging {
    V1 = 1,
    V2 = 2,
}

impl Judging {
    /// Oldest first.
    pub const ALL: [Judging; 2] = [Judging::V1, Judging::V2];

    pub fn version(self) -> u16 {
        self as u16
    }

    pub fn of_version(version: u16) -> Option<Judging> {
        Self::ALL.into_iter().find(|judging| judging.version() == version)
    }

    pub fn judge(self, state: &dyn AnyState, setup: &Setup, log: &Log, reason: Reason) -> Outcome {
        let scores = state.scores();
        let winners = match self {
            _ if reason == Reason::Abandoned => Vec::new(),
            Judging::V1 => winners_v1(state.winners(), &scores, log.quit()),
            Judging::V2 => winners_v2(state.winners(), setup, log.seats()),
        };
        Outcome { scores, winners, reason, state_hash: state.state_hash() }
    }
}

/// Those who quit never win. Where that, or an early end, leaves the rules without a winner, the
/// best score among the rest does.
fn winners_v1(by_the_rules: Option<Vec<Seat>>, scores: &[u32], quit: &[Seat]) -> Vec<Seat> {
    let stayed = || (0..).zip(scores.iter().copied()).filter(|(seat, _)| !quit.contains(seat));
    let best = stayed().map(|(_, score)| score).max();
    match by_the_rules {
        Some(winners) if !winners.iter().any(|seat| quit.contains(seat)) => winners,
        _ => stayed().filter(|&(_, score)| Some(score) == best).map(|(seat, _)| seat).collect(),
    }
}

/// The rules name the winners, or else the one side that is left has won. A win that a seat may not
/// be credited with passes to nobody.
fn winners_v2(by_the_rules: Option<Vec<Seat>>, setup: &Setup, seats: &[SeatHistory]) -> Vec<Seat> {
    let stayed = || (0..).zip(seats).filter(|(_, it)| !it.has_quit).map(|(seat, _)| seat);
    let last_side = || stayed().filter(|_| setup.is_one_side(stayed())).collect();
    let mut winners = by_the_rules.unwrap_or_else(last_side);
    winners.retain(|&seat| seats.get(usize::from(seat)).is_some_and(SeatHistory::may_be_credited));
    winners
}
