//! How an event stands, for everyone and for one.

use std::cmp::Reverse;

use kickabout_protocol::{BracketTable, EntrantStatus, NextStep, Standing};

use super::knockout::Node;
use crate::{Availability, Entry, Event, GRACE_MS, Millis, Plan, Player, PlayerId};

/// More than this are no longer named.
const MAX_POSSIBLE_OPPONENTS: usize = 4;

/// What comes next for one member, and when.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    pub step: NextStep,
    pub opponents: Vec<PlayerId>,
    pub at: Option<Millis>,
}

impl Event {
    /// Points, and then what parts those who are level on them.
    fn merit(&self, own: Entry) -> [u32; 3] {
        let (all, entrant) = (&self.field.entrants, &self.field.entrants[own]);
        let (first, second) = match &self.plan {
            Plan::Arena { .. } => (entrant.won, 0),
            Plan::RoundRobin(table) => {
                let level = (0..all.len()).filter(|&other| all[other].points == entrant.points);
                (level.map(|other| table.points_against(own, other)).sum(), entrant.won)
            }
            Plan::Knockout(bracket) if bracket.is_in(own) => (1, 0),
            Plan::Knockout(bracket) if bracket.reached_the_final(own) => (0, entrant.outplaced),
            Plan::Knockout(_) => (0, 0),
        };
        [entrant.points, first, second]
    }

    /// A row for each player, best first, and a knockout's bracket in terms of that order.
    pub fn standings(&self) -> (Vec<Standing>, Vec<Vec<BracketTable>>) {
        let merits: Vec<_> = (0..self.field.entrants.len()).map(|it| self.merit(it)).collect();
        let mut order: Vec<Entry> = (0..merits.len()).collect();
        order.sort_by_key(|&entry| Reverse(merits[entry]));
        let players = |&entry: &Entry| {
            self.field.entrants[entry].side.players.iter().map(move |it| (entry, it))
        };
        let rows: Vec<_> = order.iter().flat_map(players).collect();
        let standing = |&(own, player): &(Entry, &Player)| {
            let entrant = &self.field.entrants[own];
            let results = match &self.plan {
                Plan::RoundRobin(table) => Some(
                    rows.iter().map(|&(other, _)| char::from(table.letter(own, other))).collect(),
                ),
                _ => None,
            };
            Standing {
                player: player.id.clone(),
                name: player.name.clone(),
                rank: 1 + order.partition_point(|&other| merits[other] > merits[own]) as u32,
                points: entrant.points,
                played: entrant.played,
                won: entrant.won,
                drawn: entrant.drawn,
                walkovers: entrant.walkovers,
                bot: player.bot,
                team: entrant.side.team,
                status: match (&self.plan, entrant.availability) {
                    (Plan::Knockout(bracket), _) if !bracket.is_in(own) => EntrantStatus::Out,
                    (_, Availability::Here) => EntrantStatus::In,
                    (_, Availability::Away) => EntrantStatus::Away,
                    (_, Availability::Left) => EntrantStatus::Left,
                },
                results,
            }
        };
        let rows_of = |entries: &[Entry]| {
            let own = |&entry: &Entry| (0..).zip(&rows).filter(move |(_, row)| row.0 == entry);
            entries.iter().flat_map(own).map(|(index, _)| index).collect()
        };
        let table = |node: &Node| BracketTable {
            players: rows_of(&node.players),
            through: rows_of(&node.through),
            decided: node.decided,
        };
        let bracket = match &self.plan {
            Plan::Knockout(it) => it.rounds().map(|all| all.iter().map(table).collect()).collect(),
            _ => Vec::new(),
        };
        (rows.iter().map(standing).collect(), bracket)
    }

    pub fn outlook(&self, id: &str) -> Outlook {
        let field = &self.field;
        let outlook = |step, with: &[Entry], at| Outlook { step, opponents: field.ids(with), at };
        let Some(own) = field.find(id) else { return outlook(NextStep::Watching, &[], None) };
        if let Some(meeting) = field.meeting_of(own) {
            let others: Vec<_> = meeting.players.iter().copied().filter(|&it| it != own).collect();
            let start = field.start_time(&meeting.players);
            if meeting.has_begun {
                return outlook(NextStep::Playing, &others, None);
            } else if self.closes_at().is_none_or(|end| start < end) {
                return outlook(NextStep::Paired, &others, Some(start));
            }
        }
        let rivals = match &self.plan {
            Plan::Arena { .. } => Some(Vec::new()),
            Plan::RoundRobin(table) => {
                Some(table.unmet(own).collect::<Vec<_>>()).filter(|unmet| !unmet.is_empty())
            }
            Plan::Knockout(bracket) => bracket.rivals(own),
        };
        let Some(mut rivals) = rivals.filter(|_| !self.closed) else {
            return outlook(NextStep::Done, &[], None);
        };
        let given_up_at = |entry: Entry| {
            Some(field.entrants[entry].awaited_since? + GRACE_MS).filter(|&at| at > field.now)
        };
        if let Some(at) = given_up_at(own) {
            return outlook(NextStep::Called, &[], Some(at));
        }
        let awaited: Vec<_> =
            rivals.iter().copied().filter(|&it| given_up_at(it).is_some()).collect();
        if !awaited.is_empty() && !rivals.iter().any(|&rival| field.is_here(rival)) {
            let at = awaited.iter().filter_map(|&entry| given_up_at(entry)).max();
            return outlook(NextStep::Walkover, &awaited, at);
        }
        if rivals.len() > MAX_POSSIBLE_OPPONENTS {
            rivals.clear();
        }
        outlook(NextStep::Waiting, &rivals, None)
    }
}
