//! Any game, without its types. The engine uses only these, so it is compiled once and names no
//! game. Each method is explained where a game's author implements it.

mod realtime;
mod turns;
mod view;

use std::any::Any;

use dyn_clone::DynClone;

pub use self::realtime::{AnyBot, Realtime, RealtimeState};
pub use self::turns::{Move, Refused, Turns};
pub use self::view::{AnyView, View};
use crate::{Rules, Seat};

pub trait AnyState: Any + DynClone + Send {
    fn scores(&self) -> Vec<u32>;
    fn winners(&self) -> Option<Vec<Seat>>;
    fn state_hash(&self) -> u64;
}

impl<G: Rules> AnyState for G {
    fn scores(&self) -> Vec<u32> {
        Rules::scores(self)
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        Rules::winners(self)
    }

    fn state_hash(&self) -> u64 {
        Rules::state_hash(self)
    }
}

/// The whole state of a match of either kind.
#[derive(Clone)]
pub enum State {
    Realtime(Box<dyn RealtimeState>),
    Turns(Turns),
}

impl std::ops::Deref for State {
    type Target = dyn AnyState;

    fn deref(&self) -> &dyn AnyState {
        match self {
            State::Realtime(state) => &**state,
            State::Turns(turns) => turns.state(),
        }
    }
}

impl dyn AnyState {
    /// For one who knows which game it is.
    pub fn downcast<G: Rules>(&self) -> Option<&G> {
        (self as &dyn Any).downcast_ref()
    }
}
