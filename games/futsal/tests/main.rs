mod bots;
mod rules;

use kickabout_futsal::State;
use kickabout_game::typescript::{Declarations, assert_fresh};

/// Teams alternate by seat.
fn new_match(team_size: usize, goals: u8, minutes: u16) -> State {
    State::new(&[0, 1].repeat(team_size), goals, minutes)
}

#[test]
fn generated_types_are_fresh() {
    assert_fresh("page/generated/types.ts", &Declarations::of::<State>());
}
