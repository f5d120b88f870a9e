//! Every event ends, nobody is at two tables, and the standings follow from the stored matches.

use std::collections::BTreeSet;

use kickabout_core::virtual_time::MemoryStore;
use kickabout_game::Reason;
use kickabout_protocol::{Format, Progress};
use serde_json::Value;

use crate::tally::Tally;

/// The matches that a room's saved state has running.
pub fn running(state: &Value) -> Vec<&Value> {
    let tables = state["tables"].as_array().unwrap().iter().chain([state]);
    tables.map(|table| &table["play"]["running"]).filter(|it| !it.is_null()).collect()
}

pub fn check_tables(running: &[&Value], tally: &mut Tally) {
    let mut seen = BTreeSet::new();
    for player in running.iter().flat_map(|it| it["players"].as_array().unwrap()) {
        assert!(seen.insert(player["player"].as_str()), "{player} is at two tables");
    }
    if running.len() > 1 {
        tally.count("events", "had several tables");
    }
}

/// Call once all is at rest.
pub fn check_standings(store: &MemoryStore, tally: &mut Tally) {
    for event in store.results.iter().filter_map(|record| record.event.as_ref()) {
        assert!(store.events.contains_key(event), "a match's event was never stored");
    }
    for event in store.events.values().map(|record| &record.state) {
        assert_eq!(event.state, Progress::Over, "an event never ended");
        let records = store.results.iter().filter(|it| it.event.as_ref() == Some(&event.id));
        let results: Vec<_> = records.map(|record| &record.result).collect();
        for row in &event.standings {
            // A team that stays together shares its figures.
            let mates =
                event.standings.iter().filter(|it| it.team.is_some() && it.team == row.team);
            let side: BTreeSet<_> = mates.chain([row]).map(|it| &it.player).collect();
            let (mut played, mut won) = (0, 0);
            for result in results.iter().filter(|result| result.reason != Reason::Abandoned) {
                let own = (0..).zip(&result.players).filter(|(_, it)| side.contains(&it.player));
                let seats: Vec<u8> = own.map(|(seat, _)| seat).collect();
                played += u32::from(!seats.is_empty());
                won += u32::from(seats.iter().any(|seat| result.winners.contains(seat)));
            }
            assert_eq!((row.played, row.won), (played, won), "a result is lost or counted twice");
            (0..row.walkovers).for_each(|_| tally.count("events", "gave a walkover"));
        }
        if event.format == Format::RoundRobin {
            let pairs = results.iter().map(|it| it.players.iter().map(|it| &it.player).collect());
            let pairs: BTreeSet<BTreeSet<_>> = pairs.collect();
            assert_eq!(pairs.len(), results.len(), "a pair met twice");
        }
        results.iter().for_each(|_| tally.count("matches in events", event.format.as_str()));
    }
}
