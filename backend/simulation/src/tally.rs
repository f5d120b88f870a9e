//! What happened in a run. A check means little unless what it guards came about.

use std::collections::BTreeMap;
use std::fmt;

use kickabout_game::{LeftBy, Reason};

use crate::GAMES;

/// A topic, and what happened in it.
type Kind = (&'static str, &'static str);

const EXPECTED: [Kind; 40] = [
    ("actions", "applied"),
    ("actions", "refused as repeats"),
    ("card views", "checked"),
    ("chat lines", "checked"),
    ("connections", "moved to another shard"),
    ("connections", "relayed to another pod"),
    ("connections", "replaced"),
    ("connections", "went silent"),
    ("credit", "withheld for too little play"),
    ("credit", "withheld from a remover"),
    ("credit", "withheld from a stand-in"),
    ("credit", "withheld from one who left"),
    ("datagrams", "lost"),
    ("events", "gave a walkover"),
    ("events", "had several tables"),
    ("limits", "bots-per-address"),
    ("limits", "connections-per-address"),
    ("limits", "load"),
    ("limits", "messages-per-second"),
    ("limits", "rooms-per-address"),
    ("matches in events", "arena"),
    ("matches in events", "knockout"),
    ("matches in events", "round_robin"),
    ("nonsense", "refused"),
    ("pods", "deposed while alive"),
    ("pods", "outlived an expired lease"),
    ("realtime matches", "resumed after a crash"),
    ("realtime matches", "resumed after a stop"),
    ("results", "announced before they were stored"),
    ("rooms", "adopted"),
    ("rooms", "claimed for a player"),
    ("rooms", "closed"),
    ("rooms", "placed on another pod"),
    ("seats", "changed hands"),
    ("transactions", "failed"),
    ("transactions", "fenced off"),
    ("transactions", "stalled"),
    ("turn matches", "cut back by a crash"),
    ("turn matches", "resumed after a crash"),
    ("turn matches", "resumed after a stop"),
];

#[derive(Debug, Default, PartialEq)]
pub struct Tally(BTreeMap<Kind, u64>);

impl Tally {
    pub fn count(&mut self, topic: &'static str, what: &'static str) {
        self.add((topic, what), 1);
    }

    pub fn add(&mut self, kind: Kind, count: u64) {
        *self.0.entry(kind).or_default() += count;
    }

    pub fn absorb(&mut self, other: Tally) {
        for (kind, count) in other.0 {
            self.add(kind, count);
        }
    }

    pub fn missing(&self) -> Vec<String> {
        let finished = GAMES.iter().map(|game| (game.id(), Reason::Finished.as_str()));
        let endings = Reason::ALL.map(|reason| ("results", reason.as_str()));
        let exits = LeftBy::ALL.map(|by| ("players out as", by.as_str()));
        let expected = EXPECTED.into_iter().chain(finished).chain(endings).chain(exits);
        let missing = expected.filter(|kind| !self.0.contains_key(kind));
        missing.map(|(topic, what)| format!("{topic} {what}")).collect()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|((topic, what), count)| writeln!(out, "{count:>10} {topic} {what}"))
    }
}
