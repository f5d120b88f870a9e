//! The `lag_compensation` flag: honours what a player did in time on their own screen.
//!
//! Each function is given the steps that a claim may reach, up to the present. Nothing is adopted
//! if an opponent touches the ball in either version of them.

use kickabout_games::{Keys, RealtimeGame, RealtimeView, Seat};

use super::simulation::Step;
use crate::wire::input::Input;

/// Whether a chosen seat has met the ball, or been given a touch, in `steps`, which lead to `end`.
fn touched<G: RealtimeGame>(steps: &[Step<G>], end: &G, chosen: impl Fn(Seat) -> bool) -> bool {
    let afters = steps.iter().skip(1).map(|step| &step.before).chain([end]);
    steps.iter().zip(afters).any(|(step, after)| {
        let view = after.view(0);
        let met = |seat| chosen(seat) && view.touches(seat).ticks_ago == Some(0);
        (0..step.keys.len() as Seat).any(met)
            || step.touch.as_ref().is_some_and(|&(seat, _)| chosen(seat))
    })
}

/// Plays `steps` again from the first one's state, and gives the state that they lead to.
fn replay<G: RealtimeGame>(steps: &mut [Step<G>]) -> Option<G> {
    let mut state = steps.first()?.before.clone();
    for step in steps {
        step.before = state.clone();
        step.play(&mut state);
    }
    Some(state)
}

/// With prediction: puts late inputs on their own ticks, and adopts the result.
/// If it does, it gives the keys of those that were too old for that.
pub(super) fn replay_late_inputs<G: RealtimeGame>(
    steps: &mut [Step<G>],
    state: &mut G,
    seat: Seat,
    inputs: &[Input],
) -> Option<Keys> {
    let first_tick = steps.first()?.tick;
    let mut revised = steps.to_vec();
    for step in &mut revised {
        if let Some(input) = inputs.iter().rfind(|input| input.tick <= step.tick) {
            let keys = if input.tick == step.tick { input.keys } else { input.keys.held() };
            step.keys[usize::from(seat)] = keys;
        }
    }
    if revised.iter().zip(&*steps).any(|(new, old)| new.keys != old.keys) {
        let end = replay(&mut revised)?;
        let opponent = |other| other != seat;
        if touched(steps, state, opponent) || touched(&revised, &end, opponent) {
            return None;
        }
        steps.clone_from_slice(&revised);
        *state = end;
    }
    let too_old = inputs.iter().filter(|input| input.tick < first_tick);
    Some(too_old.fold(Keys::NONE, |keys, input| keys | input.keys))
}

/// Without prediction: looks for a touch that the player would have made, had their keys worked
/// from the tick on their screen. If the real ticks had none, gives the view whose ball to adopt.
pub(super) fn seek_touch<G: RealtimeGame>(
    steps: &[Step<G>],
    state: &G,
    seat: Seat,
    keys: Keys,
) -> Option<G::View> {
    if steps.is_empty() || touched(steps, state, |_| true) {
        return None;
    }
    let mut imagined = steps.to_vec();
    for step in &mut imagined {
        step.keys[usize::from(seat)] = keys;
    }
    let end = replay(&mut imagined)?;
    let own = |other| other == seat;
    let alone = touched(&imagined, &end, own) && !touched(&imagined, &end, |other| !own(other));
    alone.then(|| end.view(0))
}
