//! An arena: whoever is free is paired again, near their own standing.

use super::{Entry, Field, Millis};

/// How long people wait for a better table than the one that they could have now.
const PATIENCE_MS: Millis = 30_000;

/// Only its clock completes an arena, so this gives false.
pub(super) fn arrange(field: &mut Field) -> bool {
    let (fewest, size) = field.seats;
    let (mut free, announced) = (field.free(), field.meetings.len());
    free.sort_by_key(|&entry| field.entrants[entry].rested_at);
    while free.len() >= fewest {
        // Whoever has waited longest chooses, so nobody is the odd one out twice running.
        let chooser = free.remove(0);
        let mut nearest = free.clone();
        nearest.sort_by_key(|&other| {
            let gap = field.entrants[chooser].points.abs_diff(field.entrants[other].points);
            (have_just_met(field, chooser, other), gap)
        });
        let mut players: Vec<_> = [chooser].into_iter().chain(nearest).take(size).collect();
        let chosen = players.clone();
        let could_be_better = if is_repeat(field, &players) {
            !trade_a_seat(field, announced, &mut players) && !field.meetings.is_empty()
        } else {
            players.len() < size && announced > 0
        };
        if could_be_better && !field.has_come(field.start_time(&players) + PATIENCE_MS) {
            continue;
        }
        free.retain(|entry| !chosen.contains(entry));
        field.arrange_with_fair_sides(players);
    }
    false
}

fn have_just_met(field: &Field, one: Entry, other: Entry) -> bool {
    field.entrants[one].last_met.contains(&other) || field.entrants[other].last_met.contains(&one)
}

/// Whether someone would meet all their last opponents again.
fn is_repeat(field: &Field, players: &[Entry]) -> bool {
    players.iter().map(|&entry| &field.entrants[entry].last_met).any(|last_met| {
        !last_met.is_empty() && last_met.iter().all(|other| players.contains(other))
    })
}

/// Swaps a player with a match that nobody has been told of, if neither is then a repeat.
fn trade_a_seat(field: &mut Field, announced: usize, players: &mut Vec<Entry>) -> bool {
    let traded = |index: usize| {
        let (mut ours, mut theirs) = (players.clone(), field.meetings[index].players.clone());
        std::mem::swap(ours.last_mut()?, theirs.last_mut()?);
        let mends = !is_repeat(field, &ours) && !is_repeat(field, &theirs);
        mends.then_some((index, ours, theirs))
    };
    let Some((index, ours, theirs)) = (announced..field.meetings.len()).rev().find_map(traded)
    else {
        return false;
    };
    field.meetings.remove(index);
    field.arrange_with_fair_sides(theirs);
    *players = ours;
    true
}
