mod bots;
mod doubles;
mod properties;
mod rules;

use kickabout_game::Keys;
use kickabout_game::typescript::{Declarations, assert_fresh};
use kickabout_volleyball::physics::Court;
use kickabout_volleyball::{Ball, Phase, State, step_physics};

const NET_X: f32 = Court::DUEL.net_x();
const IDLE: [Keys; 2] = [Keys::NONE; 2];

fn side_of(x: f32) -> u8 {
    Court::DUEL.side_of(x)
}

/// A rally to 15, with both blobs at their starting places.
fn rally(x: f32, y: f32, vx: f32, vy: f32) -> State {
    State { ball: Ball { x, y, vx, vy }, phase: Phase::Rally, timer: 0, ..State::new(15, 2) }
}

fn after(state: State, ticks: u16, keys: [Keys; 2]) -> State {
    (0..ticks).fold(state, |state, _| step_physics(&state, keys))
}

/// The first state that is `done`, and the ticks that it took.
fn until(mut state: State, keys: [Keys; 2], done: impl Fn(&State) -> bool) -> (State, u16) {
    for ticks in 0..2000 {
        if done(&state) {
            return (state, ticks);
        }
        state = step_physics(&state, keys);
    }
    panic!("it never happened: {state:?}");
}

#[test]
fn generated_types_are_fresh() {
    assert_fresh("page/generated/types.ts", &Declarations::of::<State>());
}
