//! One entrant, and what a result means for them.

use kickabout_game::Reason;
use kickabout_protocol::{MatchOver, MatchPlayer};
use serde::{Deserialize, Serialize};

use super::{Entry, Millis};
use crate::{Person, PlayerId};

/// How long an absent entrant is waited for, from when someone has nobody else to play.
pub const GRACE_MS: Millis = 60_000;
pub(super) const WIN_POINTS: u32 = 2;
const DRAW_POINTS: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Availability {
    Here,
    /// Not connected, or sitting out.
    #[default]
    Away,
    /// Not in the room, so not waited for.
    Left,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Entrant {
    pub id: PlayerId,
    pub name: String,
    pub bot: bool,
    pub availability: Availability,
    pub points: u32,
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    pub walkovers: u32,
    /// How much more often they have had the first seat than another.
    pub first_seats: i32,
    pub last_met: Vec<Entry>,
    /// How many of those they did better than.
    pub outplaced: u32,
    /// When their next match may begin.
    pub rested_at: Millis,
    pub awaited_since: Option<Millis>,
    pub removed_by: Option<Entry>,
}

impl Entrant {
    pub fn new(Person { id, name }: Person, bot: bool) -> Entrant {
        Entrant { id, name, bot, ..Entrant::default() }
    }

    pub fn set_availability(&mut self, availability: Availability, now: Millis) {
        if availability == Availability::Here && self.availability != Availability::Here {
            // Time spent away does not count as time spent waiting.
            (self.rested_at, self.awaited_since) = (self.rested_at.max(now), None);
        }
        self.removed_by.take_if(|_| availability != Availability::Left);
        self.availability = availability;
    }

    pub fn count(&mut self, own: &Placing, all: &[Placing], rested_at: Millis) {
        self.played += u32::from(own.verdict != Verdict::Void);
        self.won += u32::from(own.verdict == Verdict::Won);
        self.drawn += u32::from(own.verdict == Verdict::Drawn);
        self.first_seats += if all[0].entry == own.entry { 1 } else { -1 };
        self.last_met = all.iter().map(|it| it.entry).filter(|&it| it != own.entry).collect();
        self.outplaced = all.iter().filter(|other| other.merit < own.merit).count() as u32;
        self.rested_at = rested_at;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Won,
    Drawn,
    Lost,
    /// The match was abandoned.
    Void,
}

impl Verdict {
    pub fn points(self) -> u32 {
        match self {
            Verdict::Won => WIN_POINTS,
            Verdict::Drawn => DRAW_POINTS,
            Verdict::Lost | Verdict::Void => 0,
        }
    }
}

pub(super) struct Placing {
    pub entry: Entry,
    pub verdict: Verdict,
    /// Whether they won, and their score. `None` for one who may not be credited.
    pub merit: Option<(bool, u32)>,
}

impl Placing {
    /// `players` are by seat.
    pub fn all(players: &[Entry], result: &MatchOver, entrants: &[Entrant]) -> Vec<Placing> {
        let MatchOver { scores, winners, reason, .. } = result;
        let best = scores.iter().max();
        let is_draw = *reason == Reason::Finished
            && winners.is_empty()
            && scores.iter().filter(|&score| Some(score) == best).count() > 1;
        let placing = |((seat, &entry), (player, score)): ((u8, &Entry), (&MatchPlayer, &u32))| {
            let is_remover = players.iter().any(|&it| entrants[it].removed_by == Some(entry));
            let won = winners.contains(&seat);
            let counts =
                won || (player.left_by.is_none() && player.stand_in_pct <= 50 && !is_remover);
            let (verdict, score) = match reason {
                Reason::Abandoned => (Verdict::Void, 0),
                _ if won => (Verdict::Won, *score),
                _ if counts && is_draw && Some(score) == best => (Verdict::Drawn, *score),
                _ => (Verdict::Lost, *score),
            };
            Placing { entry, verdict, merit: counts.then_some((won, score)) }
        };
        (0..).zip(players).zip(result.players.iter().zip(scores)).map(placing).collect()
    }
}
