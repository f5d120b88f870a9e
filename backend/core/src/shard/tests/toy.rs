//! A game for tests: each in turn adds to their score, and the first to the target wins.

use std::ops::RangeInclusive;

use kickabout_game::{Game, Level, OptionSpec, Options, Rng, Rules, Seat, Setup, Team, TurnGame};
use serde::Serialize;

pub const RACE_1: Game = Game::turns::<Race<1>>();
/// Steps count double, the target cannot be under 10, and there may be teams.
pub const RACE_2: Game = Game::turns::<Race<2>>().replacing(&RACE_1);

/// Version 3 has more legal actions than a byte can count.
#[derive(Clone, Serialize)]
pub struct Race<const VERSION: u16> {
    scores: Vec<u32>,
    teams: Vec<Team>,
    target: u32,
    moves: usize,
}

impl<const VERSION: u16> Rules for Race<VERSION> {
    const ID: &str = "race";
    const VERSION: u16 = VERSION;
    const OPTIONS: &[OptionSpec] = match VERSION {
        1 => &[OptionSpec::range("target", 3..=99, 3)],
        _ => &[
            OptionSpec::range("target", 10..=99, 10),
            OptionSpec::ranges("teams", &[(0, 0), (2, 3)], 0),
        ],
    };

    fn seats(_: &Options) -> RangeInclusive<u8> {
        2..=6
    }

    fn teams(options: &Options) -> u8 {
        options.number("teams").unwrap_or(0) as u8
    }

    fn start(Setup { options, seats, teams, .. }: &Setup) -> Self {
        let target = options.number("target").unwrap();
        Race { scores: vec![0; usize::from(*seats)], teams: teams.clone(), target, moves: 0 }
    }

    fn scores(&self) -> Vec<u32> {
        self.scores.clone()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        let first = self.scores.iter().position(|&score| score >= self.target)?;
        let is_mate = |seat: usize| self.teams.get(seat).is_some_and(|&it| it == self.teams[first]);
        Some(
            (0..self.scores.len())
                .filter(|&seat| seat == first || is_mate(seat))
                .map(|seat| seat as Seat)
                .collect(),
        )
    }

    fn write_state(&self, out: &mut Vec<u8>) {
        out.extend(self.scores.iter().flat_map(|score| score.to_le_bytes()));
    }
}

impl<const VERSION: u16> TurnGame for Race<VERSION> {
    type Action = u32;
    type View = Vec<u32>;

    fn to_move(&self) -> Vec<Seat> {
        vec![(self.moves % self.scores.len()) as Seat]
    }

    fn legal(&self, _: Seat) -> Vec<u32> {
        (1..=if VERSION == 3 { 400 } else { 2 }).collect()
    }

    fn apply(&mut self, seat: Seat, step: &u32) {
        self.scores[usize::from(seat)] += step * u32::from(VERSION);
        self.moves += 1;
    }

    fn view(&self, _: Option<Seat>) -> Vec<u32> {
        self.scores()
    }

    fn bot(_: &Vec<u32>, _: &[u32], _: Level, _: &mut Rng) -> usize {
        1
    }
}
