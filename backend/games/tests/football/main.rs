mod bots;
mod properties;
mod rules;

use kickabout_games::TurnGame;
use kickabout_games::football::{Action, Spot, State};

/// The position after these steps from the centre.
fn after(steps: &[Spot]) -> State {
    let mut state = State::default();
    for &to in steps {
        assert_eq!(state.apply(&Action { to }), Ok(()), "the step to {to:?} in {steps:?}");
    }
    state
}
