//! These live inside the crate, since they stack the deck and look at hidden cards.

mod bots;
mod properties;
mod rules;

use super::State;
use kickabout_game::typescript::{Declarations, assert_fresh};
use kickabout_game::{Options, Rng, Rules, Setup};

fn start(seed: u64, seats: u8, target: u32) -> State {
    let specs = State::OPTIONS;
    let options = Options::defaults(specs).with(specs, &[("target".into(), target.into())].into());
    let options = options.expect("the target is in range");
    State::start(&Setup::new(Rng::from_number(seed).seed(), options, seats))
}

#[test]
fn generated_types_are_fresh() {
    assert_fresh("page/generated/types.ts", &Declarations::of::<(crate::View, crate::Action)>());
}
