use game_demo_turns::{Action, GAME, State};
use kickabout::{Options, Rules, Setup, TurnGame};

#[test]
fn it_keeps_the_engines_promises() {
    kickabout::check!(GAME);
}

#[test]
fn a_slanting_line_wins_even_when_its_middle_comes_last() {
    let mut state = State::start(&Setup::new([0; 32], Options::default(), 2));
    for column in [0, 1, 1, 3, 3, 2, 2, 3, 3, 6, 2] {
        assert_eq!(state.winners(), None);
        state.apply(state.to_move()[0], &Action { column });
    }
    assert_eq!(state.winners(), Some(vec![0]));
}
