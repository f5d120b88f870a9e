//! What a game provides in order to be played in turns. It knows nothing of sockets or time.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Field, Level, OptionSpec, Rng, Rules, Seat};

/// Bounds the log, for players who never finish.
pub const MAX_ACTIONS: u64 = 200_000;

/// A game that is played in turns. It needs `to_move`, `legal`, `apply` and `view`; clocks, bots,
/// replays and crash recovery follow from those.
///
/// ```
/// # use kickabout_game as kickabout;
/// use kickabout::{Game, Rules, Seat, Setup, TurnGame};
///
/// /// Take one to three sticks. Whoever takes the last wins.
/// #[derive(Clone, serde::Serialize)]
/// struct Nim {
///     sticks: u8,
///     mover: Seat,
/// }
///
/// impl Rules for Nim {
///     const ID: &str = "nim";
///
///     fn start(_: &Setup) -> Nim {
///         Nim { sticks: 21, mover: 0 }
///     }
///
///     fn scores(&self) -> Vec<u32> {
///         (0..2).map(|seat| u32::from(self.winners() == Some(vec![seat]))).collect()
///     }
///
///     fn winners(&self) -> Option<Vec<Seat>> {
///         (self.sticks == 0).then(|| vec![1 - self.mover])
///     }
/// }
///
/// impl TurnGame for Nim {
///     type Action = u8;
///     type View = u8;
///
///     fn to_move(&self) -> Vec<Seat> {
///         vec![self.mover]
///     }
///
///     fn legal(&self, _: Seat) -> Vec<u8> {
///         (1..=self.sticks.min(3)).collect()
///     }
///
///     fn apply(&mut self, seat: Seat, &taken: &u8) {
///         (self.sticks, self.mover) = (self.sticks - taken, 1 - seat);
///     }
///
///     fn view(&self, _: Option<Seat>) -> u8 {
///         self.sticks
///     }
/// }
///
/// assert_eq!(Game::turns::<Nim>().id(), "nim");
/// ```
pub trait TurnGame: Rules {
    /// One move. The page gets and sends it as JSON.
    type Action: PartialEq + Serialize + DeserializeOwned + Send;
    /// What one reader may know. The page gets it as JSON.
    type View: Serialize + Send;

    /// Set this if the state holds no secret, not even a seed, and bots will choose by playing each
    /// move out at random, with more tries at a higher level. [`bot`](Self::bot) is then not used.
    const BOTS_LOOK_AHEAD: bool = false;

    /// The seats that are to move: at least one. It is not asked once the match has winners.
    ///
    /// Several move at once, in any order and against one clock. Leave each out once it has moved,
    /// and keep its move from the others' views. A *step* lasts until none of them is left.
    fn to_move(&self) -> Vec<Seat>;

    /// What a seat that is to move may do: at least one action. The log holds places in this list,
    /// so its order is part of the rules' version.
    fn legal(&self, seat: Seat) -> Vec<Self::Action>;

    /// Makes a move. The engine passes only a seat that is to move, with an action that is in
    /// `legal`, or is one of those with its [`form`](Self::form) filled in.
    fn apply(&mut self, seat: Seat, action: &Self::Action);

    /// What the player in `seat`, or a spectator, may know. Nothing else leaves the server.
    fn view(&self, seat: Option<Seat>) -> Self::View;

    /// The free input that a seat may give now: up to eight [`Field`]s of its action. The player
    /// sends an entry of `legal` with values of their own in them. Bots and the clock send one as it is.
    fn form(&self, _seat: Seat) -> Vec<Field> {
        Vec::new()
    }

    /// Checks a text that a player has put in the field `name`. An error is shown to them. The
    /// number is logged, and is all that the rules will know of the text: see
    /// [`Text::reading`](crate::Text::reading).
    fn read(&self, _seat: Seat, _name: &str, _text: &str) -> Result<u32, String> {
        Ok(0)
    }

    /// Checks an action whose form is filled in, beyond each field's bounds. An error is shown to
    /// the player, who can try again.
    fn check(&self, _seat: Seat, _action: &Self::Action) -> Result<(), String> {
        Ok(())
    }

    /// What the next action begins.
    fn stage(&self) -> Stage {
        Stage::Turn
    }

    /// A bot's choice, as a place in `legal`; by default, any. It runs on another thread, and
    /// should take some milliseconds at most.
    fn bot(_view: &Self::View, legal: &[Self::Action], _level: Level, rng: &mut Rng) -> usize {
        rng.below(legal.len() as u32) as usize
    }

    /// The choice made for a player whose clock ran out; by default, the first. It must be cheap.
    fn plain_move(_view: &Self::View, _legal: &[Self::Action]) -> usize {
        0
    }
}

/// What the next action begins. It sets how long bots pause, so that people can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Nothing: the same player goes on with their turn.
    MidTurn,
    /// An ordinary turn.
    Turn,
    /// A round after the first, while people still read the last one's result.
    Round,
}

/// The clock of every turn game: 10 to 300 seconds, or 0 for none, and by default 60. For other
/// values, list an option of your own that is named `turn_seconds`.
pub const TURN_SECONDS: OptionSpec = OptionSpec::ranges("turn_seconds", &[(0, 0), (10, 300)], 60);
