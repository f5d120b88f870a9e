use game_demo_realtime::{GAME, State};
use kickabout::{Options, Point, Rules, Setup, SimpleRealtime, Stick};

#[test]
fn it_keeps_the_engines_promises() {
    kickabout::check!(GAME);
}

#[test]
fn one_who_runs_off_the_edge_gives_the_other_a_point() {
    let mut state = State::start(&Setup::new([0; 32], Options::default(), 2));
    let left = Stick::new(Point { x: -1.0, y: 0.0 }, false);
    (0..180).for_each(|_| state.step(&[left, Stick::default()]));
    assert_eq!(state.scores(), [0, 1]);
}
