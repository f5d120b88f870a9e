mod bots;
mod properties;
mod rules;

use kickabout_football::{Action, Spot, State};
use kickabout_game::typescript::{Declarations, assert_fresh};

/// The position after these steps from the centre.
fn after(steps: &[Spot]) -> State {
    let mut state = State::default();
    for &to in steps {
        assert_eq!(state.play(&Action { to }), Some(()), "the step to {to:?} in {steps:?}");
    }
    state
}

#[test]
fn generated_types_are_fresh() {
    assert_fresh(
        "page/generated/types.ts",
        &Declarations::of::<(kickabout_football::View, Action)>(),
    );
}
