//! What a game provides in order to be played in turns. It knows nothing of sockets or time.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Allowed, Level, OptionSpec, Rng, Rules, Seat};

pub trait TurnGame: Rules {
    type Action: PartialEq + Serialize + DeserializeOwned + Send;
    type View: Serialize + Send;

    /// `None` once the match is over.
    fn to_move(&self) -> Option<Seat>;

    /// What the player to move may do: at most 256 actions, and at least one until the match is
    /// over. The log holds places in this list, so its order is part of the rules version.
    fn legal(&self) -> Vec<Self::Action>;

    /// Takes exactly the actions in `legal`. A refusal changes nothing.
    fn apply(&mut self, action: &Self::Action) -> Result<(), IllegalAction>;

    /// What the player in `seat`, or a spectator, may know. Nothing else leaves the server.
    fn view(&self, seat: Option<Seat>) -> Self::View;

    fn stage(&self) -> Stage;

    /// A bot's choice, as a place in `legal`. It runs off the tick, on a bounded budget of work.
    fn bot(view: &Self::View, legal: &[Self::Action], level: Level, rng: &mut Rng) -> usize;

    /// The choice made for a player whose clock ran out. It runs in the tick, so it must be cheap.
    fn plain_move(view: &Self::View, legal: &[Self::Action]) -> usize;
}

/// What the next action begins. It sets how long bots pause, so that people can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Nothing: the same player goes on with their turn.
    MidTurn,
    Turn,
    /// A round after the first, while people still read the last one's result.
    Round,
}

#[derive(Debug, PartialEq, Eq)]
pub struct IllegalAction;

/// Every turn game lists this among its options.
pub const TURN_SECONDS: OptionSpec = OptionSpec {
    name: "turn_seconds",
    allowed: Allowed::Numbers { ranges: &[(0, 0), (10, 300)], default: 60 },
};
