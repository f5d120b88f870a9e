//! A knockout: a tree of tables, two of which feed the next. The better half of each goes on.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::entrant::{Placing, WIN_POINTS};
use super::{Entry, Field};

/// After this many matches have left a table undecided, its seeding decides it.
const MAX_PLAYS: u8 = 4;
const FINAL: usize = 1;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Node {
    /// All who reached it.
    pub players: Vec<Entry>,
    /// Those who are neither through nor out.
    contenders: Vec<Entry>,
    pub through: Vec<Entry>,
    plays: u8,
    pub decided: bool,
}

/// Node n is fed by 2n and 2n + 1. Node 0 takes the winner.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Bracket(Vec<Node>);

impl Bracket {
    pub fn new(count: usize, table_size: usize) -> Bracket {
        let tables = count.div_ceil(table_size).next_power_of_two();
        let mut nodes = vec![Node::default(); 2 * tables];
        for entry in 0..count {
            // With its bits reversed, the count deals the byes evenly over the tree.
            let table = (entry % tables).reverse_bits().rotate_left(tables.ilog2());
            nodes[tables + table].take_in(entry);
        }
        Bracket(nodes)
    }

    /// The first round first.
    pub fn rounds(&self) -> impl Iterator<Item = &[Node]> {
        (0..self.0.len().ilog2()).rev().map(|depth| &self.0[1 << depth..2 << depth])
    }

    fn node_of(&self, entry: Entry) -> Option<usize> {
        self.0.iter().position(|node| node.contenders.contains(&entry))
    }

    pub fn is_in(&self, entry: Entry) -> bool {
        self.node_of(entry).is_some()
    }

    pub fn reached_the_final(&self, entry: Entry) -> bool {
        self.0[FINAL].players.contains(&entry)
    }

    /// Whoever may be at their next table. `None` if they have none.
    pub fn rivals(&self, entry: Entry) -> Option<Vec<Entry>> {
        let own = self.node_of(entry).filter(|&node| node >= FINAL)?;
        let feeds_it = |&node: &usize| node >> (node.ilog2() - own.ilog2()) == own;
        let all = (own..self.0.len()).filter(feeds_it).flat_map(|node| &self.0[node].contenders);
        Some(all.copied().filter(|&other| other != entry).collect())
    }

    fn places_left(&self, node: usize, table_size: usize) -> usize {
        let Node { players, through, .. } = &self.0[node];
        let half = players.len().div_ceil(2).min(table_size / 2);
        if node == FINAL { 1 } else { half }.saturating_sub(through.len())
    }

    /// Gives whether it is complete.
    pub fn arrange(&mut self, field: &mut Field) -> bool {
        for node in (FINAL..self.0.len()).rev() {
            let is_fed = self.0.iter().skip(2 * node).take(2).all(|feeder| feeder.decided);
            let is_arranged =
                self.0[node].contenders.iter().any(|&it| field.meeting_of(it).is_some());
            if is_fed && !is_arranged && !self.0[node].decided {
                self.play_or_decide(node, field);
            }
        }
        self.0[FINAL].decided
    }

    fn play_or_decide(&mut self, node: usize, field: &mut Field) {
        let (fewest, size) = field.seats;
        let (places, contenders) = (self.places_left(node, size), self.0[node].contenders.clone());
        if contenders.len() <= places {
            return self.decide(node, contenders, field);
        }
        let (mut here, absent): (Vec<_>, Vec<_>) =
            contenders.iter().partition(|&&entry| field.is_here(entry));
        // Each is asked, since that starts their grace.
        if absent.iter().filter(|&&entry| !field.is_given_up(entry)).count() > 0 {
            return;
        }
        here.retain(|&own| absent.iter().all(|&it| field.entrants[it].removed_by != Some(own)));
        if here.len() > places && here.len() >= fewest && self.0[node].plays < MAX_PLAYS {
            self.0[node].contenders.clone_from(&here);
            return field.arrange_with_fair_sides(here);
        }
        if here.len() <= places {
            here.iter().for_each(|&entry| field.entrants[entry].walkovers += 1);
        }
        here.sort();
        here.truncate(places);
        self.decide(node, here, field);
    }

    fn decide(&mut self, node: usize, through: Vec<Entry>, field: &mut Field) {
        through.into_iter().for_each(|entry| self.send_on(node, entry, field));
        (self.0[node].contenders, self.0[node].decided) = (Vec::new(), true);
    }

    /// A bye counts too, so that points follow the round that was reached.
    fn send_on(&mut self, node: usize, entry: Entry, field: &mut Field) {
        self.0[node].through.push(entry);
        self.0[node / 2].take_in(entry);
        field.entrants[entry].points += WIN_POINTS;
    }

    /// Those who are level across the cut stay contenders, and play again.
    pub fn record(&mut self, placings: &[Placing], field: &mut Field) {
        let Some(node) = placings.first().and_then(|it| self.node_of(it.entry)) else { return };
        let mut best_first: Vec<_> = placings.iter().filter(|it| it.merit.is_some()).collect();
        best_first.sort_by_key(|placing| Reverse(placing.merit));
        let places = self.places_left(node, field.seats.1);
        let first_out = best_first.get(places).and_then(|placing| placing.merit);
        let (clear, rest): (Vec<_>, Vec<_>) =
            best_first.into_iter().partition(|placing| placing.merit > first_out);
        clear.iter().for_each(|placing| self.send_on(node, placing.entry, field));
        let level = rest.iter().filter(|it| it.merit == first_out && clear.len() < places);
        self.0[node].contenders = level.map(|placing| placing.entry).collect();
        self.0[node].plays += 1;
    }
}

impl Node {
    fn take_in(&mut self, entry: Entry) {
        self.players.push(entry);
        self.contenders.push(entry);
    }
}
