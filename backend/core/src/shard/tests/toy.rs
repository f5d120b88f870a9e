//! A game for tests: each in turn adds to their score, and the first to the target wins.

use kickabout_game::{
    Allowed, Game, GameInfo, IllegalAction, Level, OptionSpec, Options, Rng, Rules, Seat, Setup,
    Stage, TURN_SECONDS, Team, TurnGame,
};

pub const RACE_1: Game = Game::turns::<Race<1>>();
/// Steps count double, the target cannot be under 10, and there may be teams.
pub const RACE_2: Game = Game::turns::<Race<2>>().replacing(&RACE_1);

const fn number(name: &'static str, ranges: &'static [(u32, u32)]) -> OptionSpec {
    OptionSpec { name, allowed: Allowed::Numbers { ranges, default: ranges[0].0 } }
}

/// Version 3 has more legal actions than a byte can count.
#[derive(Clone)]
pub struct Race<const VERSION: u16> {
    scores: Vec<u32>,
    teams: Vec<Team>,
    target: u32,
    moves: usize,
}

impl<const VERSION: u16> Rules for Race<VERSION> {
    const INFO: GameInfo = GameInfo {
        id: "race",
        rules_version: VERSION,
        options: match VERSION {
            1 => &const { [number("target", &[(3, 99)]), TURN_SECONDS] },
            _ => {
                &const {
                    [
                        number("target", &[(10, 99)]),
                        TURN_SECONDS,
                        number("teams", &[(0, 0), (2, 3)]),
                    ]
                }
            }
        },
        seats: |_| 2..=6,
    };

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

    fn to_move(&self) -> Option<Seat> {
        self.winners().is_none().then_some((self.moves % self.scores.len()) as Seat)
    }

    fn legal(&self) -> Vec<u32> {
        self.to_move().map_or(Vec::new(), |_| (1..=if VERSION == 3 { 400 } else { 2 }).collect())
    }

    fn apply(&mut self, step: &u32) -> Result<(), IllegalAction> {
        let seat = self.to_move().filter(|_| self.legal().contains(step)).ok_or(IllegalAction)?;
        self.scores[usize::from(seat)] += step * u32::from(VERSION);
        self.moves += 1;
        Ok(())
    }

    fn view(&self, _: Option<Seat>) -> Vec<u32> {
        self.scores()
    }

    fn stage(&self) -> Stage {
        Stage::Turn
    }

    fn bot(_: &Vec<u32>, _: &[u32], _: Level, _: &mut Rng) -> usize {
        1
    }

    fn plain_move(_: &Vec<u32>, _: &[u32]) -> usize {
        0
    }
}
