use kickabout_banter::{Action, State, Step, View};
use kickabout_game::typescript::{Declarations, assert_fresh};
use kickabout_game::{Options, Rng, Rules, Setup, Text, TurnGame};
use serde_json::json;

fn answered(seed: u64, order: [u8; 3]) -> State {
    let mut state = State::start(&Setup::new(Rng::from_number(seed).seed(), Options::default(), 3));
    for seat in order {
        state.apply(seat, &Action::Answer { text: Text::own(&format!("by {seat}")) });
    }
    state
}

fn vote(state: &mut State, seat: u8, author: u8) {
    let answer = state.view(Some(author)).own.expect("an answer");
    assert!(state.legal(seat).contains(&Action::Vote { answer }));
    state.apply(seat, &Action::Vote { answer });
}

#[test]
fn a_vote_tells_neither_who_wrote_what_nor_who_was_quick() {
    let shown = |seed, order| json!(answered(seed, order).view(None));
    assert_eq!(shown(1, [0, 1, 2]), shown(1, [2, 0, 1]));
    let firsts: Vec<_> = (0..20).map(|seed| shown(seed, [0, 1, 2])["answers"][0].clone()).collect();
    assert!((0..3).all(|seat| firsts.contains(&json!(format!("by {seat}")))));

    let mut state = answered(1, [0, 1, 2]);
    let before = [None, Some(1)].map(|seat| json!(state.view(seat)));
    vote(&mut state, 0, 1);
    assert_eq!([None, Some(1)].map(|seat| json!(state.view(seat))), before);
}

#[test]
fn each_vote_is_a_point_and_nobody_votes_for_their_own() {
    let mut state = answered(2, [0, 1, 2]);
    let answer = state.view(Some(0)).own.unwrap();
    assert!(!state.legal(0).contains(&Action::Vote { answer }));
    [(0, 2), (1, 2), (2, 0)].into_iter().for_each(|(seat, author)| vote(&mut state, seat, author));
    let View { step, round, last, scores, .. } = state.view(None);
    assert_eq!((step, round, scores), (Step::Answering, 2, vec![1, 0, 2]));
    let best = &last.unwrap().answers[0];
    assert_eq!((best.seat, &best.voters[..]), (2, &[0, 1][..]));

    // With no two answers there is no vote.
    (0..6).for_each(|turn| state.apply(turn % 3, &Action::Pass));
    assert_eq!(state.winners(), Some(vec![2]));
}

#[test]
fn generated_types_are_fresh() {
    assert_fresh("page/generated/types.ts", &Declarations::of::<(View, Action)>());
}
