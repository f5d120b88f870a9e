//! Seeded games, checked against a model that keeps the lines in a set.

use std::collections::HashSet;

use kickabout_football::{Action, Spot, State};
use kickabout_game::{Rng, Rules, TurnGame};

const OUTLINE: [Spot; 13] = [
    [-4, 5],
    [-1, 5],
    [-1, 6],
    [1, 6],
    [1, 5],
    [4, 5],
    [4, -5],
    [1, -5],
    [1, -6],
    [-1, -6],
    [-1, -5],
    [-4, -5],
    [-4, 5],
];

fn line(from: Spot, to: Spot) -> [Spot; 2] {
    [from.min(to), from.max(to)]
}

fn border() -> HashSet<[Spot; 2]> {
    let mut lines = HashSet::new();
    for side in OUTLINE.windows(2) {
        let mut from = side[0];
        while from != side[1] {
            let to = [0, 1].map(|axis| from[axis] + (side[1][axis] - from[axis]).signum());
            lines.insert(line(from, to));
            from = to;
        }
    }
    lines
}

fn stays_inside(from: Spot, to: Spot) -> bool {
    let [x, y] = to.map(i32::from);
    let near = (x - i32::from(from[0])).abs().max((y - i32::from(from[1])).abs()) == 1;
    near && (x.abs() <= 4 && y.abs() <= 5 || x.abs() <= 1 && from[0].abs() <= 1)
}

#[test]
fn exactly_the_legal_steps_are_taken_and_every_game_ends() {
    let mut finishes = HashSet::new();
    for seed in 0..1000 {
        let (mut state, mut rng) = (State::default(), Rng::from_number(seed));
        let mut lines = border();
        loop {
            let (ball, legal, mover) = (state.view(None).ball, state.actions(), state.mover());
            let around = |at: i8| [i8::MIN, at - 2, at - 1, at, at + 1, at + 2, i8::MAX];
            let mut tried = state.clone();
            for to in around(ball[0]).into_iter().flat_map(|x| around(ball[1]).map(|y| [x, y])) {
                let allowed =
                    ball[1].abs() < 6 && stays_inside(ball, to) && !lines.contains(&line(ball, to));
                assert_eq!(legal.contains(&Action { to }), allowed, "seed {seed}, to {to:?}");
                assert_eq!(tried.play(&Action { to }).is_some(), allowed, "seed {seed}, to {to:?}");
                assert_eq!(tried != state, allowed, "seed {seed}, to {to:?}");
                if allowed {
                    tried = state.clone();
                }
            }
            assert_eq!(legal.is_empty(), mover.is_none(), "seed {seed}");
            let Some(action) = rng.pick(&legal) else { break };
            let touched = lines.iter().any(|line| line.contains(&action.to));
            // There are only so many lines, so this also bounds the game.
            assert!(lines.insert(line(ball, action.to)), "seed {seed} drew a line twice");
            state.play(action).unwrap();
            if state.mover().is_some() {
                assert_eq!(state.mover() == mover, touched, "seed {seed}");
            }
        }
        assert_eq!(state.scores().iter().sum::<u32>(), 1, "seed {seed}");
        finishes.insert(format!("{:?}", state.view(None).ending.unwrap()));
    }
    assert_eq!(finishes.len(), 6, "each side should win in each way: {finishes:?}");
}
