use std::time::{Duration, Instant};

use kickabout_football::State;
use kickabout_game::Level::{self, Easy, Hard, Normal};
use kickabout_game::{Rng, Rules, Stage, TurnGame};

use crate::after;

/// `None` plays at random.
type Player = Option<Level>;

fn step(state: &mut State, player: Player, rng: &mut Rng) {
    let legal = state.actions();
    let place = match player {
        Some(level) => State::bot(&state.view(state.mover()), &legal, level, rng),
        None => rng.below(legal.len() as u32) as usize,
    };
    assert_eq!(state.play(&legal[place]), Some(()));
}

fn plain_step(state: &mut State) {
    let legal = state.actions();
    let place = State::plain_move(&state.view(state.mover()), &legal);
    assert_eq!(state.play(&legal[place]), Some(()));
}

/// The games that the first player wins, from each side in turn, and how long each step took it.
fn duel(first: Level, second: Player, games: u64) -> (u64, Vec<Duration>) {
    let (mut wins, mut times) = (0, Vec::new());
    for seed in 0..games {
        let (mut state, mut rng) = (State::default(), Rng::from_number(seed));
        let seat = (seed % 2) as u8;
        while let Some(mover) = state.mover() {
            let started = Instant::now();
            step(&mut state, if mover == seat { Some(first) } else { second }, &mut rng);
            times.extend((mover == seat).then(|| started.elapsed()));
        }
        wins += u64::from(state.winners() == Some(vec![seat]));
    }
    (wins, times)
}

/// Every position of some random games in which someone is to move.
fn positions(games: u64) -> Vec<State> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let (mut state, mut rng) = (State::default(), Rng::from_number(seed));
        while state.mover().is_some() {
            positions.push(state.clone());
            step(&mut state, None, &mut rng);
        }
    }
    positions
}

#[test]
fn hard_beats_random_play() {
    let (wins, _) = duel(Hard, None, 200);
    assert!(wins >= 190, "{wins} of 200");
}

#[test]
fn each_level_beats_the_one_below() {
    for (better, worse) in [(Hard, Normal), (Normal, Easy)] {
        let (wins, _) = duel(better, Some(worse), 30);
        assert!(wins >= 20, "{better:?} won {wins} of 30 against {worse:?}");
    }
}

/// The games of 200 won against `level` by one who heads for goal and sees one step ahead.
fn beginner_wins(level: Level) -> usize {
    let wins = |&seed: &u64| {
        let (mut state, mut rng) = (State::default(), Rng::from_number(seed));
        let seat = (seed % 2) as u8;
        while let Some(mover) = state.mover() {
            if mover == seat {
                let nexts = state.actions().into_iter().map(|action| {
                    let mut next = state.clone();
                    assert_eq!(next.play(&action), Some(()));
                    let [x, y] = action.to;
                    let forward = if seat == 0 { y } else { -y };
                    ((next.winners() != Some(vec![1 - seat]), forward, -x.abs()), next)
                });
                state = nexts.max_by_key(|(appeal, _)| *appeal).expect("a legal step").1;
            } else {
                step(&mut state, Some(level), &mut rng);
            }
        }
        state.winners() == Some(vec![seat])
    };
    (0..200).filter(wins).count()
}

#[test]
fn a_beginner_beats_easy_more_often_than_not() {
    let wins = beginner_wins(Easy);
    assert!(wins > 100, "{wins} of 200");
}

#[test]
fn a_bot_scores_off_the_post_when_it_can() {
    for level in [Easy, Normal, Hard] {
        let mut state = after(&[[1, 1], [2, 2], [2, 3], [2, 4]]);
        for _ in 0..2 {
            step(&mut state, Some(level), &mut Rng::from_number(0));
        }
        assert_eq!(state.winners(), Some(vec![0]), "{level:?}");
    }
}

#[test]
fn a_bot_keeps_to_one_plan_after_its_first_step() {
    let mut long_turns = 0;
    for mut start in positions(20).into_iter().filter(|state| state.stage() == Stage::Turn) {
        step(&mut start, Some(Easy), &mut Rng::from_number(0));
        let [one, other] = [1, 2].map(|seed| {
            let (mut state, mut rng) = (start.clone(), Rng::from_number(seed));
            while state.stage() == Stage::MidTurn {
                step(&mut state, Some(Easy), &mut rng);
            }
            state
        });
        assert_eq!(one, other);
        long_turns += usize::from(one.view(None).path.len() > start.view(None).path.len() + 1);
    }
    assert!(long_turns > 20, "only {long_turns} turns had three steps or more");
}

/// Tries every way to finish the turn.
fn can_survive(state: &State, seat: u8) -> bool {
    state.actions().iter().any(|action| {
        let mut next = state.clone();
        next.play(action).is_some() && survives(&next, seat)
    })
}

fn survives(state: &State, seat: u8) -> bool {
    match state.mover() {
        None => state.winners() == Some(vec![seat]),
        Some(mover) => mover != seat || can_survive(state, seat),
    }
}

#[test]
fn plain_moves_lose_only_when_every_turn_does() {
    for start in positions(100) {
        let (mut state, seat) = (start.clone(), start.mover().unwrap());
        while state.mover() == Some(seat) {
            plain_step(&mut state);
        }
        assert!(survives(&state, seat) || !can_survive(&start, seat), "{:?}", start.view(None));
    }
}

#[test]
#[ignore = "a measurement, for docs/figures.md"]
fn by_hand_measure_the_bots() {
    for level in [Easy, Normal] {
        println!("Beginner v {level:?}: {}/200", beginner_wins(level));
    }
    for (first, second) in [
        (Easy, None),
        (Normal, None),
        (Normal, Some(Easy)),
        (Hard, None),
        (Hard, Some(Easy)),
        (Hard, Some(Normal)),
    ] {
        let (wins, mut times) = duel(first, second, 200);
        times.sort();
        let [median, p99] = [50, 99].map(|percent| times[times.len() * percent / 100]);
        let second = second.map_or("Random".into(), |level| format!("{level:?}"));
        println!("{first:?} v {second}: {wins}/200; a step: median {median:.1?}, p99 {p99:.1?}");
    }
}
