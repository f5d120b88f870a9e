use kickabout_game::{Keys, Options, RealtimeGame, RealtimeView, Rules, Setup};
use kickabout_volleyball::physics::STANDING_Y;
use kickabout_volleyball::{MAX_SCORE, Phase, State};

use crate::{IDLE, after, rally, until};

fn reach(state: State, phase: Phase) -> (State, u16) {
    until(state, IDLE, |state| state.phase == phase)
}

/// A ball about to land on the right, far from the blob.
fn left_scores() -> State {
    rally(750.0, 460.0, 0.0, 10.0)
}

#[test]
fn a_match_takes_its_options() {
    let specs = State::OPTIONS;
    let start = |options| State::start(&Setup::new([0; 32], options, 2));
    assert_eq!(start(Options::defaults(specs)), State::new(15, 2));
    let changes = [("points".into(), 3.into()), ("win_by".into(), 1.into())].into();
    assert_eq!(start(Options::defaults(specs).with(specs, &changes).unwrap()), State::new(3, 1));
}

#[test]
fn nobody_moves_for_three_seconds() {
    let start = State::new(15, 2);
    let (serve, ticks) = until(start, [Keys::RIGHT | Keys::UP; 2], |state| state.is_live(0));
    assert_eq!((serve.phase, ticks, serve.scene()), (Phase::Serve, 180, start.scene()));
    assert_eq!(serve.players(), start.players());
}

#[test]
fn a_serve_hangs_for_eight_seconds_and_then_drops() {
    let (serve, _) = reach(State::new(15, 2), Phase::Serve);
    let (dropped, ticks) = reach(serve, Phase::Rally);
    assert_eq!((ticks, dropped.ball), (480, serve.ball));
    assert!(after(dropped, 5, IDLE).ball.y > serve.ball.y);
}

#[test]
fn a_new_ball_cannot_be_touched_for_half_a_second() {
    let (mut state, _) = reach(State::new(15, 2), Phase::Serve);
    let mut ticks = 0;
    while state.phase == Phase::Serve {
        (state.blobs[0].y, state.blobs[0].vy) = (340.0, 0.0);
        state = after(state, 1, IDLE);
        ticks += 1;
    }
    assert_eq!((ticks, state.blobs[0].touches), (31, 1));
}

#[test]
fn a_held_jump_goes_twice_as_high() {
    let height = |held| {
        let leap = after(left_scores(), 1, [Keys::UP; 2]);
        STANDING_Y - until(leap, [held; 2], |state| state.blobs[0].vy >= 0.0).0.blobs[0].y
    };
    assert!((245.0..255.0).contains(&height(Keys::UP)));
    assert!((125.0..140.0).contains(&height(Keys::NONE)));
}

#[test]
fn blobs_stop_at_the_net_and_the_walls() {
    let places = |keys| [0, 1].map(|seat| after(left_scores(), 100, keys).blobs[seat].x);
    assert_eq!(places([Keys::RIGHT, Keys::LEFT]), [360.0, 440.0]);
    assert_eq!(places([Keys::LEFT, Keys::RIGHT]), [33.0, 767.0]);
}

#[test]
fn a_grounded_ball_is_the_other_sides_point_and_serve() {
    let (down, _) = reach(rally(60.0, 400.0, 0.0, 5.0), Phase::Down);
    assert_eq!((down.scores, down.server, down.bounces), ([0, 0], 1, 1));
    let (point, ticks) = until(down, IDLE, |state| state.scores != [0, 0]);
    assert_eq!((point.phase, point.scores, ticks), (Phase::Point, [0, 1], 14));
    let (serve, ticks) = reach(down, Phase::Serve);
    assert_eq!((serve.ball.x, serve.ball.y, serve.scene(), ticks), (600.0, 300.0, 1, 60));
}

#[test]
fn blobs_walk_on_through_the_pause_and_the_serve() {
    let mut state = left_scores();
    state.blobs[0].x = 360.0 - 56.0 * 5.625;
    let (down, _) = reach(state, Phase::Down);
    let serve = after(after(down, 6, IDLE), 55, [Keys::RIGHT, Keys::NONE]);
    assert_eq!((serve.phase, serve.blobs[0].x), (Phase::Serve, 360.0 - 5.625));
}

#[test]
fn the_fourth_touch_loses_and_a_dead_ball_is_not_touched() {
    let (down, _) = reach(rally(200.0, 300.0, 0.0, 0.0), Phase::Down);
    assert_eq!((down.blobs[0].touches, down.blobs[0].hits, down.server), (4, 4, 1));
    let mut overlapping = down;
    (overlapping.ball.y, overlapping.ball.vy, overlapping.blobs[0].cooldown) = (400.0, 1.0, 0);
    let next = after(overlapping, 1, IDLE);
    assert!(next.ball.vy > 0.0 && next.blobs[0].hits == 4);
}

#[test]
fn a_touch_clears_the_other_sides_count() {
    let mut state = rally(600.0, 390.0, 0.0, 1.0);
    state.blobs[0].touches = 3;
    assert_eq!([0, 1].map(|seat| after(state, 1, IDLE).blobs[seat].touches), [0, 1]);
}

#[test]
fn contacts_under_nine_ticks_apart_are_one_touch() {
    let contact = rally(200.0, 390.0, 0.0, 1.0);
    let touches = |gap| {
        let later = after(contact, gap, IDLE);
        after(State { ball: contact.ball, ..later }, 1, IDLE).blobs[0].touches
    };
    assert_eq!((touches(8), touches(9)), (1, 2));
}

#[test]
fn a_match_ends_at_its_points_with_its_lead() {
    let winners = |scores, win_by| {
        let (point, _) = reach(State { scores, win_by, ..left_scores() }, Phase::Point);
        assert_eq!(point.winners(), None);
        after(point, 46, IDLE).winners()
    };
    assert_eq!(winners([13, 0], 2), None);
    assert_eq!(winners([14, 13], 2), Some(vec![0]));
    assert_eq!(winners([14, 14], 2), None);
    assert_eq!(winners([14, 14], 1), Some(vec![0]));
    assert_eq!(winners([20, 19], 2), Some(vec![0]));
    assert_eq!(winners([MAX_SCORE - 1; 2], 2), Some(vec![0]));
}

#[test]
fn a_guess_keeps_the_last_keys_except_ones_own() {
    let state = after(rally(300.0, 100.0, 3.0, 0.0), 1, [Keys::LEFT, Keys::RIGHT | Keys::UP]);
    let mut guessed = state;
    State::guess(&mut guessed, Some((0, Keys::RIGHT)));
    assert_eq!(guessed, after(state, 1, [Keys::RIGHT, Keys::RIGHT | Keys::UP]));
}

#[test]
fn a_guess_moves_blobs_but_gives_no_point_and_no_serve() {
    for phase in [Phase::Down, Phase::Point] {
        let (state, _) = reach(left_scores(), phase);
        let mut guessed = state;
        for _ in 0..100 {
            State::guess(&mut guessed, Some((0, Keys::RIGHT)));
        }
        assert_eq!((guessed.phase, guessed.scores, guessed.scene()), (phase, state.scores, 0));
        assert_eq!(guessed.blobs[0].x, 360.0);
    }
}
