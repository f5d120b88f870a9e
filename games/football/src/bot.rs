//! The three levels of bot, and the move made for a player whose clock ran out.

use super::pitch::{Pitch, Spot};
use super::search::{Skill, plan, shortest_safe_step};
use super::{Step, View};
use kickabout_game::{Level, Rng};

fn skill(level: Level) -> Skill {
    match level {
        Level::Easy => Skill { depth: 1, routes: 1, sight: Some(2), error: 90, budget: 0 },
        Level::Normal => Skill { depth: 2, routes: 1, sight: None, error: 25, budget: 20_000 },
        Level::Hard => Skill { depth: 8, routes: 6, sight: None, error: 3, budget: 40_000 },
    }
}

/// A bot is asked afresh for each step and has no memory. So only a turn's first step uses `rng`:
/// each later one makes the same plan again from that step, with a seed that the path gives.
pub(super) fn step(view: &View, level: Level, rng: &mut Rng) -> Option<Spot> {
    let (seat, skill) = (view.mover(), skill(level));
    let taken = view.path.iter().rev().take_while(|step| step.seat == seat).count();
    if taken > 0 {
        let (opening, since) = view.path.split_at(view.path.len() - taken + 1);
        let steps = plan(drawn(opening), seat, &skill, &mut Rng::from_number(digest(opening)));
        // It can be off the plan if the bot took over from a person in mid-turn.
        let on_plan = since.iter().zip(&steps).all(|(step, &to)| step.to == to);
        if let Some(&next) = steps.get(since.len()).filter(|_| on_plan) {
            return Some(next);
        }
    }
    plan(drawn(&view.path), seat, &skill, rng).first().copied()
}

pub(super) fn plain_step(view: &View) -> Option<Spot> {
    shortest_safe_step(drawn(&view.path), view.mover())
}

fn drawn(path: &[Step]) -> Pitch {
    let mut pitch = Pitch::new();
    for step in path {
        pitch.step_to(step.to);
    }
    pitch
}

fn digest(path: &[Step]) -> u64 {
    let mix = |sum: u64, part: i8| sum.wrapping_mul(31).wrapping_add(part.cast_unsigned().into());
    path.iter().flat_map(|step| step.to).fold(0, mix)
}
