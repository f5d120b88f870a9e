//! Crazy Eights for two to six: rounds are dealt until someone reaches the target.

mod bot;
mod card;
mod round;
#[cfg(test)]
mod tests;
mod view;

pub use card::{Card, Suit};
pub use round::Action;
pub use view::{Move, MoveKind, RoundResult, View};

use serde::Serialize;

use std::ops::RangeInclusive;

use kickabout_game::{Game, Level, OptionSpec, Options, Rng, Rules, Seat, Setup, Stage, TurnGame};
use round::Round;

pub const GAME: Game = Game::turns::<State>();

#[cfg(target_arch = "wasm32")]
kickabout_wasm::export!(GAME);

const TARGET: OptionSpec = OptionSpec::range("target", 1..=500, 100);
const MIN_SEATS: u8 = 2;
const MAX_SEATS: u8 = 6;

#[derive(Clone, Debug, Serialize)]
pub struct State {
    round: Round,
    round_number: u32,
    scores: Vec<u32>,
    target: u32,
    last: Option<Move>,
    last_round: Option<RoundResult>,
}

impl State {
    pub fn mover(&self) -> Option<Seat> {
        self.winner().is_none().then(|| self.round.mover() as Seat)
    }

    pub fn actions(&self) -> Vec<Action> {
        if self.winner().is_none() { self.round.legal() } else { Vec::new() }
    }

    /// `None`, with nothing changed, unless it is among the `actions`.
    pub fn play(&mut self, action: &Action) -> Option<()> {
        let seat = self.mover().filter(|_| self.actions().contains(action))?;
        let kind = match action {
            Action::Play { .. } => MoveKind::Play,
            Action::Draw => MoveKind::Draw,
            Action::Pass if self.round.drawn => MoveKind::Keep,
            Action::Pass => MoveKind::Pass,
        };
        self.last = Some(Move { seat, kind });
        self.round.apply(*action);
        if let Some(winner) = self.round.winner() {
            self.end_round(winner);
        }
        Some(())
    }

    fn winner(&self) -> Option<Seat> {
        self.scores.iter().position(|&score| score >= self.target).map(|seat| seat as Seat)
    }

    /// Every round gives its winner at least a point, so every match ends.
    fn end_round(&mut self, winner: Seat) {
        let Round { hands, top, opener, .. } = &self.round;
        let (seats, seat) = (hands.len(), usize::from(winner));
        let left = self.round.hand_points();
        let points = left.iter().sum::<u32>() - left[seat];
        let out_with = hands[seat].is_empty().then_some((top.rank, top.suit));
        self.scores[seat] += points;
        self.last_round = Some(RoundResult { winner, points, left, out_with });
        if self.winner().is_none() {
            self.round = Round::deal(seats, (opener + 1) % seats, self.round.rng.clone());
            self.round_number += 1;
            self.last = None;
        }
    }
}

impl Rules for State {
    const ID: &str = "cards";
    const OPTIONS: &[OptionSpec] = &[TARGET];

    fn seats(_: &Options) -> RangeInclusive<u8> {
        MIN_SEATS..=MAX_SEATS
    }

    fn start(setup: &Setup) -> State {
        // A setup may come from a stored match, and more seats would run out of cards.
        let seats = setup.seats.clamp(MIN_SEATS, MAX_SEATS).into();
        State {
            round: Round::deal(seats, 0, Rng::new(setup.seed)),
            round_number: 1,
            scores: vec![0; seats],
            target: TARGET.number(&setup.options),
            last: None,
            last_round: None,
        }
    }

    fn scores(&self) -> Vec<u32> {
        self.scores.clone()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.winner().map(|seat| vec![seat])
    }

    fn write_state(&self, out: &mut Vec<u8>) {
        let numbers = self.scores.iter().chain([&self.target, &self.round_number]);
        out.extend(numbers.flat_map(|number| number.to_le_bytes()));
        self.round.write_state(out);
    }
}

impl TurnGame for State {
    type Action = Action;
    type View = View;

    fn to_move(&self) -> Vec<Seat> {
        self.mover().into_iter().collect()
    }

    fn legal(&self, _: Seat) -> Vec<Action> {
        self.actions()
    }

    fn apply(&mut self, _: Seat, action: &Action) {
        self.play(action);
    }

    fn view(&self, seat: Option<Seat>) -> View {
        View::new(self, seat)
    }

    fn stage(&self) -> Stage {
        if self.round.drawn {
            Stage::MidTurn
        } else if self.last.is_none() && self.round_number > 1 {
            Stage::Round
        } else {
            Stage::Turn
        }
    }

    fn bot(view: &View, legal: &[Action], level: Level, rng: &mut Rng) -> usize {
        match level {
            Level::Easy => bot::easy(legal, rng),
            Level::Normal => bot::normal(view, legal),
            Level::Hard => bot::hard(view, legal),
        }
    }

    fn plain_move(view: &View, legal: &[Action]) -> usize {
        bot::normal(view, legal)
    }
}
