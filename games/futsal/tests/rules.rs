use kickabout_futsal::{DEAD_TICKS, Disc, GOLDEN_TICKS, Leg, Phase, State};
use kickabout_game::bytes::Reader;
use kickabout_game::{Input, Point, RealtimeGame, RealtimeView, Rng, Rules, Stick};

use crate::new_match;

fn stick(x: f32, y: f32, button: bool) -> Stick {
    Stick::new(Point { x, y }, button)
}

fn disc(x: f32, y: f32, vx: f32, vy: f32) -> Disc {
    Disc { x, y, vx, vy }
}

/// One a side, to two goals in a minute.
fn in_play(ball: Disc) -> State {
    State { ball, phase: Phase::Play, timer: 0, ..new_match(1, 2, 1) }
}

/// Gives the ticks that it took.
fn until(state: &mut State, sticks: &[Stick], done: impl Fn(&State) -> bool) -> u32 {
    let reached = (1..30_000).find(|_| {
        state.step(sticks);
        done(state)
    });
    reached.unwrap_or_else(|| panic!("it never happened: {state:?}"))
}

fn score(state: &mut State, team: u8) {
    let way = if team == 0 { 1.0 } else { -1.0 };
    (state.ball, state.phase) = (disc(340.0 * way, 30.0, 6.0 * way, 0.0), Phase::Play);
    until(state, &[], |state| matches!(state.phase, Phase::KickOff | Phase::Over));
}

#[test]
fn a_player_gathers_speed_glides_to_a_stop_and_is_no_faster_on_a_diagonal() {
    let mut state = in_play(disc(0.0, -150.0, 0.0, 0.0));
    let run_up = until(&mut state, &[stick(1.0, 0.0, false)], |it| it.players[0].disc.vx == 2.75);
    let from = state.players[0].disc.x;
    until(&mut state, &[Stick::default()], |it| it.players[0].disc.vx == 0.0);
    assert!((25..60).contains(&run_up), "{run_up}");
    assert!((30.0..70.0).contains(&(state.players[0].disc.x - from)));
    (0..60).for_each(|_| state.step(&[stick(-1.0, 1.0, false)]));
    assert!((state.players[0].disc.speed().length() - 2.75).abs() < 0.05);
}

#[test]
fn a_held_button_kicks_once_as_soon_as_the_ball_is_in_reach() {
    let (mut state, held) = (in_play(Disc::default()), [stick(1.0, 0.0, true)]);
    state.players[1].disc.y = 150.0;
    until(&mut state, &held, |it| it.players[0].kicks == 1);
    assert!(state.ball.vx > 6.0 && state.ball.vy == 0.0 && state.players[0].leg == Leg::Spent);

    let ahead = |state: &State| disc(state.players[0].disc.x + 28.0, 0.0, 0.0, 0.0);
    for _ in 0..20 {
        state.ball = ahead(&state);
        state.step(&held);
    }
    assert_eq!(state.players[0].kicks, 1);
    state.step(&[Stick::default()]);
    state.ball = ahead(&state);
    state.step(&held);
    assert_eq!(state.players[0].kicks, 2);
}

#[test]
fn kicks_in_one_tick_favour_no_seat() {
    let mut state = in_play(Disc::default());
    (state.players[0].disc.x, state.players[1].disc.x) = (-28.0, 28.0);
    state.step(&[stick(0.0, 0.0, true); 2]);
    assert_eq!(
        (state.ball, state.players[0].kicks, state.players[1].kicks),
        (Disc::default(), 1, 1)
    );
}

#[test]
fn a_press_that_could_not_know_of_an_opponents_kick_still_meets_the_ball() {
    for (ticks_late, kicks) in [(6, 1), (7, 0)] {
        let mut state = in_play(Disc::default());
        (state.players[0].disc, state.players[1].disc) =
            (disc(-28.0, 0.0, 0.0, 0.0), disc(0.0, 30.0, 0.0, 0.0));
        (0..ticks_late).for_each(|_| state.step(&[stick(0.0, 0.0, true)]));
        state.step(&[stick(0.0, 0.0, true); 2]);
        assert_eq!((state.players[1].kicks, state.ball.vy < -5.0), (kicks, kicks == 1));
    }
}

#[test]
fn walls_and_posts_send_the_ball_back() {
    for (y, bounces, post_hits) in [(120.0, 1, 0), (76.0, 0, 1)] {
        let mut state = in_play(disc(300.0, y, 8.0, 0.0));
        until(&mut state, &[], |it| it.ball.vx < 0.0);
        assert_eq!(
            (state.phase, state.bounces, state.post_hits),
            (Phase::Play, bounces, post_hits)
        );
    }
}

#[test]
fn a_goal_is_given_once_no_input_can_undo_it_and_the_other_team_kicks_off() {
    let mut state = in_play(disc(340.0, 0.0, 6.0, 0.0));
    until(&mut state, &[], |it| it.phase == Phase::Dead);
    let mut guessed = state.clone();
    (0..500).for_each(|_| State::guess(&mut guessed, None));
    assert_eq!((guessed.scores, guessed.scene()), ([0, 0], state.scene()));
    assert_eq!(until(&mut state, &[], |it| it.scores == [1, 0]), u32::from(DEAD_TICKS));

    until(&mut state, &[], |it| it.phase == Phase::KickOff);
    let clock = state.clock;
    (0..200).for_each(|_| state.step(&[stick(1.0, 0.0, true)]));
    assert_eq!((state.ball, state.clock, state.scene()), (Disc::default(), clock, 1));
    assert!(state.players[0].disc.place().length() > state.pitch.centre_radius);
    until(&mut state, &[Stick::default()], |it| it.phase == Phase::Play);
}

#[test]
fn a_match_ends_at_its_goals_or_its_time_or_a_golden_goal_or_else_in_a_draw() {
    let mut state = in_play(Disc::default());
    score(&mut state, 1);
    let mut by_goals = state.clone();
    score(&mut by_goals, 1);
    assert_eq!((by_goals.winners(), Rules::scores(&by_goals)), (Some(vec![1]), vec![0, 2]));
    let mut by_time = state.clone();
    until(&mut by_time, &[], |it| it.phase == Phase::Over);
    assert_eq!((by_time.winners(), by_time.golden, by_time.clock), (Some(vec![1]), false, 0));

    let mut level = in_play(Disc::default());
    assert_eq!(until(&mut level, &[], |it| it.golden), 3600);
    let mut golden = level.clone();
    score(&mut golden, 0);
    assert_eq!(golden.winners(), Some(vec![0]));
    assert!(until(&mut level, &[], |it| it.phase == Phase::Over) > GOLDEN_TICKS.into());
    assert_eq!(level.winners(), Some(vec![]));
}

/// Players who mostly run at the ball squeeze it into walls, posts and one another.
#[test]
fn in_any_scrum_the_ball_stays_in_and_the_state_packs_without_loss() {
    for seed in 0..60 {
        let (mut rng, mut state) =
            (Rng::from_number(seed), new_match(1 + seed as usize % 6, 10, 1));
        let mut sticks = vec![Stick::default(); state.players.len()];
        for _ in 0..4000 {
            for (stick, player) in sticks.iter_mut().zip(&state.players) {
                match rng.below(40) {
                    0 => *stick = Stick::from_bits(rng.below(512)),
                    1..4 => {
                        *stick = Stick::new(
                            (state.ball.place() - player.disc.place()).direction_or(Point::UP),
                            rng.below(4) == 0,
                        )
                    }
                    _ => {}
                }
            }
            let before = state.clone();
            state.step(&sticks);
            let (Disc { x, y, .. }, pitch) = (state.ball, state.pitch);
            let in_goal =
                y.abs() < pitch.goal_half_width && x.abs() < pitch.half_width + pitch.goal_depth;
            assert!(
                in_goal || (x.abs() <= pitch.half_width && y.abs() < pitch.half_height),
                "{state:?}"
            );
            let moved = (state.ball.place() - before.ball.place()).length();
            assert!(moved < 30.0 || state.scene() != before.scene(), "{before:?} {state:?}");
            let mut bytes = Vec::new();
            state.pack(&mut bytes);
            assert_eq!(State::unpack(&mut Reader::new(&bytes)).as_ref(), Some(&state));
        }
    }
}

#[test]
fn any_bytes_that_unpack_can_be_guessed_from() {
    let (mut rng, mut sound, mut unpacked) = (Rng::from_number(1), Vec::new(), 0);
    new_match(3, 3, 3).pack(&mut sound);
    for _ in 0..2000 {
        let damage = |&byte: &u8| if rng.below(6) == 0 { rng.below(256) as u8 } else { byte };
        let bytes: Vec<_> = sound.iter().map(damage).collect();
        if let Some(mut view) = State::unpack(&mut Reader::new(&bytes)) {
            (0..300).for_each(|_| State::guess(&mut view, Some((7, stick(1.0, 1.0, true)))));
            unpacked += u32::from(RealtimeView::scores(&view).len() == view.players().len());
        }
    }
    assert!(unpacked > 200, "{unpacked}");
}
