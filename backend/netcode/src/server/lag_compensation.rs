//! The `lag_compensation` flag: honours what a player did in time on their own screen.
//!
//! Each function is given the steps that a claim may reach, up to the present. Nothing is adopted
//! if an opponent touches the ball in either version of them.

use kickabout_game::any::{RealtimeState, View};
use kickabout_game::{InputBits, Seat};

use super::simulation::Step;
use crate::wire::input::Sample;

/// Whether a chosen seat has met the ball, or been given a touch, in `steps`, which lead to `end`.
fn touched(steps: &[Step], end: &dyn RealtimeState, chosen: impl Fn(Seat) -> bool) -> bool {
    let afters = steps.iter().skip(1).map(|step| &*step.before).chain([end]);
    steps.iter().zip(afters).any(|(step, after)| {
        let view = after.view(0);
        let met = |seat| chosen(seat) && view.touches(seat).ticks_ago == Some(0);
        (0..step.inputs.len() as Seat).any(met)
            || step.touch.as_ref().is_some_and(|&(seat, _)| chosen(seat))
    })
}

/// Plays `steps` again from the first one's state, and gives the state that they lead to.
fn replay(steps: &mut [Step]) -> Option<Box<dyn RealtimeState>> {
    let mut state = steps.first()?.before.clone();
    for step in steps {
        step.before = state.clone();
        step.play(&mut *state);
    }
    Some(state)
}

/// With prediction: puts late inputs on their own ticks, and adopts the result.
/// If it does, it gives the bits of those that were too old for that.
pub(super) fn replay_late_inputs(
    steps: &mut [Step],
    state: &mut Box<dyn RealtimeState>,
    seat: Seat,
    inputs: &[Sample],
) -> Option<InputBits> {
    let (first_tick, layout) = (steps.first()?.tick, state.game().input);
    let mut revised = steps.to_vec();
    for step in &mut revised {
        if let Some(input) = inputs.iter().rfind(|input| input.tick <= step.tick) {
            let bits = if input.tick == step.tick { input.bits } else { layout.held(input.bits) };
            step.inputs[usize::from(seat)] = bits;
        }
    }
    if revised.iter().zip(&*steps).any(|(new, old)| new.inputs != old.inputs) {
        let end = replay(&mut revised)?;
        let opponent = |other| other != seat;
        if touched(steps, &**state, opponent) || touched(&revised, &*end, opponent) {
            return None;
        }
        steps.clone_from_slice(&revised);
        *state = end;
    }
    let too_old = inputs.iter().filter(|input| input.tick < first_tick);
    Some(too_old.fold(0, |bits, input| bits | input.bits))
}

/// Without prediction: looks for a touch that the player would have made, had their input worked
/// from the tick on their screen. If the real ticks had none, gives the view whose ball to adopt.
pub(super) fn seek_touch(
    steps: &[Step],
    state: &dyn RealtimeState,
    seat: Seat,
    input: InputBits,
) -> Option<View> {
    if steps.is_empty() || touched(steps, state, |_| true) {
        return None;
    }
    let mut imagined = steps.to_vec();
    for step in &mut imagined {
        step.inputs[usize::from(seat)] = input;
    }
    let end = replay(&mut imagined)?;
    let own = |other| other == seat;
    let alone = touched(&imagined, &*end, own) && !touched(&imagined, &*end, |other| !own(other));
    alone.then(|| end.view(0))
}
