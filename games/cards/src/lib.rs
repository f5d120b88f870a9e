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

use kickabout_game::{
    Allowed, Game, GameInfo, IllegalAction, Level, OptionSpec, Rng, Rules, Seat, Setup, Stage,
    TURN_SECONDS, TurnGame,
};
use round::Round;

pub const GAME: Game = Game::turns::<State>();

#[cfg(target_arch = "wasm32")]
kickabout_wasm::export!(GAME);

const DEFAULT_TARGET: u32 = 100;
const MIN_SEATS: u8 = 2;
const MAX_SEATS: u8 = 6;

#[derive(Clone, Debug)]
pub struct State {
    round: Round,
    round_number: u32,
    scores: Vec<u32>,
    target: u32,
    last: Option<Move>,
    last_round: Option<RoundResult>,
}

impl State {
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
    const INFO: GameInfo = GameInfo {
        id: "cards",
        rules_version: 1,
        options: &[
            OptionSpec {
                name: "target",
                allowed: Allowed::Numbers { ranges: &[(1, 500)], default: DEFAULT_TARGET },
            },
            TURN_SECONDS,
        ],
        seats: |_| MIN_SEATS..=MAX_SEATS,
    };

    fn start(setup: &Setup) -> State {
        // A setup may come from a stored match, and more seats would run out of cards.
        let seats = setup.seats.clamp(MIN_SEATS, MAX_SEATS).into();
        State {
            round: Round::deal(seats, 0, Rng::new(setup.seed)),
            round_number: 1,
            scores: vec![0; seats],
            target: setup.options.number("target").unwrap_or(DEFAULT_TARGET),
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

    fn to_move(&self) -> Option<Seat> {
        self.winner().is_none().then(|| self.round.mover() as Seat)
    }

    fn legal(&self) -> Vec<Action> {
        if self.winner().is_none() { self.round.legal() } else { Vec::new() }
    }

    fn apply(&mut self, action: &Action) -> Result<(), IllegalAction> {
        let seat = self.to_move().filter(|_| self.legal().contains(action)).ok_or(IllegalAction)?;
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
        Ok(())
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
