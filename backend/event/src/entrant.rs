//! One entrant, and what a result means for them.

use std::collections::BTreeSet;

use kickabout_game::Reason;
use kickabout_protocol::{MatchOver, MatchPlayer};
use serde::{Deserialize, Serialize};

use crate::{Entry, Millis, PlayerId, Side};

/// How long an absent entrant is waited for, from when someone has nobody else to play.
pub const GRACE_MS: Millis = 60_000;
pub(super) const WIN_POINTS: u32 = 2;
const DRAW_POINTS: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Availability {
    Here,
    /// Not connected, or sitting out.
    #[default]
    Away,
    /// Not in the room, so not waited for.
    Left,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub bot: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Entrant {
    pub side: Side,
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
    pub fn new(side: Side) -> Entrant {
        Entrant { side, ..Entrant::default() }
    }

    pub fn has(&self, id: &str) -> bool {
        self.side.players.iter().any(|player| player.id == id)
    }

    /// A team can play while one of its people can.
    pub fn set_availability(&mut self, of: impl Fn(&str) -> Availability, now: Millis) {
        let best = self.side.players.iter().map(|player| (player.bot, of(&player.id))).min();
        let availability = best.map_or(Availability::Left, |(_, availability)| availability);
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
    /// One for each of `entries`. A team's is the best of its players'.
    pub fn all(entries: &[Entry], result: &MatchOver, entrants: &[Entrant]) -> Vec<Placing> {
        let MatchOver { players, scores, winners, reason, .. } = result;
        let (seats, best) = (|| (0..).zip(players.iter().zip(scores)), scores.iter().max());
        let leaders = seats().filter(|(_, (_, score))| Some(*score) == best);
        let sides: BTreeSet<_> = leaders.map(|(seat, (it, _))| it.team.unwrap_or(seat)).collect();
        let is_draw = *reason == Reason::Finished && winners.is_empty() && sides.len() > 1;
        let placing = |entry, (seat, (player, score)): (u8, (&MatchPlayer, &u32))| {
            let is_remover = entries.iter().any(|&it| entrants[it].removed_by == Some(entry));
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
        let best_of = |&entry: &Entry| {
            let own = seats().filter(|(_, (player, _))| entrants[entry].has(&player.player));
            own.map(|seat| placing(entry, seat)).max_by_key(|placing| placing.merit)
        };
        entries.iter().filter_map(best_of).collect()
    }
}
