//! What one match does to its players' ratings: Weng and Lin's Bradley-Terry model, with full pairing.

use std::collections::{BTreeMap, BTreeSet};

use kickabout_core::identity::ERASED_NAME;
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

const FORM_LENGTH: usize = 5;
const CONFIG: WengLinConfig = WengLinConfig { beta: 25.0 / 6.0, uncertainty_tolerance: 0.0001 };

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    pub name: String,
    pub won: i64,
    pub drawn: i64,
    pub lost: i64,
    pub mu: f64,
    pub sigma: f64,
    pub form: String,
}

impl Default for Rating {
    fn default() -> Rating {
        let (name, won, drawn, lost, form) = Default::default();
        Rating { name, won, drawn, lost, mu: 25.0, sigma: 25.0 / 3.0, form }
    }
}

impl Rating {
    /// What they are almost surely worth, so that one lucky match does not top the table.
    pub fn value(&self) -> f64 {
        self.mu - 3.0 * self.sigma
    }
}

pub struct Seat {
    pub player: String,
    pub name: String,
    /// Its team, or else its own number.
    pub side: i64,
    pub won: bool,
    pub stayed: bool,
    pub score: i64,
}

pub struct Step {
    /// How many sides did better.
    pub beaten_by: usize,
    pub change: f64,
}

/// By seat. Empty if the match is not rated: one player had two seats, or a win was credited to nobody.
pub fn rate(seats: &[Seat], ratings: &mut BTreeMap<String, Rating>) -> Vec<Step> {
    let mut merits = BTreeMap::new();
    for seat in seats {
        let merit = merits.entry(seat.side).or_default();
        *merit = (seat.won, seat.stayed, seat.score).max(*merit);
    }
    let beaten_by = |side: &i64| merits.values().filter(|&&other| other > merits[side]).count();
    let is_draw = seats.iter().all(|seat| !seat.won);
    let leaders = merits.keys().filter(|side| beaten_by(side) == 0).count();
    let players: BTreeSet<_> = seats.iter().map(|seat| &seat.player).collect();
    if merits.len() < 2 || players.len() < seats.len() || (is_draw && leaders < 2) {
        return Vec::new();
    }
    let on = |side: i64| seats.iter().filter(move |seat| seat.side == side);
    let before = |seat: &Seat| {
        let Rating { mu, sigma, .. } = ratings.get(&seat.player).cloned().unwrap_or_default();
        WengLinRating { rating: mu, uncertainty: sigma }
    };
    let teams: Vec<Vec<_>> = merits.keys().map(|&side| on(side).map(before).collect()).collect();
    let ranks = merits.keys().map(|side| MultiTeamOutcome::new(beaten_by(side) + 1));
    let ranked: Vec<_> = teams.iter().map(Vec::as_slice).zip(ranks).collect();
    let after = weng_lin_multi_team(&ranked, &CONFIG).into_iter().flatten();
    let after: BTreeMap<_, _> =
        merits.keys().flat_map(|&side| on(side)).map(|seat| &seat.player).zip(after).collect();
    let step = |seat: &Seat| {
        let rating = ratings.entry(seat.player.clone()).or_default();
        let (was, beaten_by) = (rating.value(), beaten_by(&seat.side));
        (rating.mu, rating.sigma) = (after[&seat.player].rating, after[&seat.player].uncertainty);
        let (count, letter) = match seat.won {
            true => (&mut rating.won, 'w'),
            false if is_draw && beaten_by == 0 => (&mut rating.drawn, 'd'),
            false => (&mut rating.lost, 'l'),
        };
        *count += 1;
        rating.form.push(letter);
        rating.form.drain(..rating.form.len().saturating_sub(FORM_LENGTH));
        // A new name must not label erased matches.
        if rating.name != ERASED_NAME {
            rating.name.clone_from(&seat.name);
        }
        Step { beaten_by, change: rating.value() - was }
    };
    seats.iter().map(step).collect()
}
