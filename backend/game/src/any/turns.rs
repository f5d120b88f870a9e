use serde::Serialize;
use serde_json::Value;

use super::AnyState;
use crate::{BotSearch, IllegalAction, Level, Rng, Seat, Setup, Stage, TurnGame};

/// An action is known by its place among the legal ones.
pub trait TurnState: AnyState {
    fn to_move(&self) -> Option<Seat>;
    fn legal(&self) -> Vec<Value>;
    /// `None` unless it is a legal action.
    fn place_of(&self, action: Value) -> Option<usize>;
    fn play(&mut self, place: usize) -> Result<(), IllegalAction>;
    fn view(&self, seat: Option<Seat>) -> Value;
    fn stage(&self) -> Stage;
    fn bot(&self, level: Level, rng: Rng) -> BotSearch<usize>;
    fn plain_move(&self) -> usize;
}

dyn_clone::clone_trait_object!(TurnState);

pub(crate) fn start_turns<G: TurnGame>(setup: &Setup) -> Box<dyn TurnState> {
    Box::new(G::start(setup))
}

fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

/// A bot that answers with no action gets the last.
fn within<T>(legal: &[T], place: usize) -> usize {
    place.min(legal.len().saturating_sub(1))
}

impl<G: TurnGame> TurnState for G {
    fn to_move(&self) -> Option<Seat> {
        TurnGame::to_move(self)
    }

    fn legal(&self) -> Vec<Value> {
        TurnGame::legal(self).iter().map(json).collect()
    }

    fn place_of(&self, action: Value) -> Option<usize> {
        let action: G::Action = serde_json::from_value(action).ok()?;
        TurnGame::legal(self).iter().position(|legal| *legal == action)
    }

    fn play(&mut self, place: usize) -> Result<(), IllegalAction> {
        self.apply(TurnGame::legal(self).get(place).ok_or(IllegalAction)?)
    }

    fn view(&self, seat: Option<Seat>) -> Value {
        json(&TurnGame::view(self, seat))
    }

    fn stage(&self) -> Stage {
        TurnGame::stage(self)
    }

    fn bot(&self, level: Level, mut rng: Rng) -> BotSearch<usize> {
        let (view, legal) = (TurnGame::view(self, TurnGame::to_move(self)), TurnGame::legal(self));
        Box::new(move || within(&legal, <G as TurnGame>::bot(&view, &legal, level, &mut rng)))
    }

    fn plain_move(&self) -> usize {
        let (view, legal) = (TurnGame::view(self, TurnGame::to_move(self)), TurnGame::legal(self));
        within(&legal, <G as TurnGame>::plain_move(&view, &legal))
    }
}
