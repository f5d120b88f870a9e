use kickabout_game::Level::{self, Easy, Hard, Normal};
use kickabout_game::bytes::Reader;
use kickabout_game::{RealtimeBot, RealtimeView, Rng, Rules};
use kickabout_volleyball::physics::STANDING_Y;
use kickabout_volleyball::{Ball, Bot, Phase, State, step_physics};

const SIDES: [u8; 4] = [1, 0, 0, 1];

/// Drops the ball on a blob's head, long enough after the last touch to count.
fn touch(state: State, seat: usize) -> State {
    let ball = |y| Ball { x: state.blobs[seat].x, y, vx: 0.0, vy: 0.0 };
    let high = State { ball: ball(0.0), phase: Phase::Rally, timer: 0, ..state };
    let rested = (0..10).fold(high, |state, _| step_physics(&state, []));
    step_physics(&State { ball: ball(STANDING_Y - 70.0), ..rested }, [])
}

#[test]
fn a_team_has_three_touches_between_its_two_players() {
    let play = |seats: &[usize]| seats.iter().copied().fold(State::between(&SIDES, 1, 1), touch);
    let three = play(&[1, 2, 1]);
    assert_eq!((three.phase, three.touches_of(0)), (Phase::Rally, 3));
    assert_eq!(play(&[1, 2, 1, 3, 2]).touches_of(0), 1);

    let over = (0..100).fold(play(&[1, 2, 1, 2]), |state, _| step_physics(&state, []));
    assert_eq!((over.winners(), Rules::scores(&over)), (Some(vec![0, 3]), vec![1, 0, 0, 1]));
}

#[test]
fn partners_who_go_for_one_ball_spend_one_touch() {
    let mut state = State::between(&SIDES, 1, 1);
    state.blobs[2].x = state.blobs[1].x + 20.0;
    let mut touched = touch(state, 1);
    touched.ball = Ball { x: state.blobs[2].x, y: STANDING_Y - 70.0, vx: 0.0, vy: 0.0 };
    let again = step_physics(&touched, []);
    assert!(again.blobs[2].cooldown > 0 && again.touches_of(0) == 1, "{again:?}");
}

/// The winning side, and how often a touch followed a partner's.
fn play(levels: [Level; 2], seed: u64) -> (u8, u32) {
    let mut rng = Rng::from_number(seed);
    let bot =
        |(seat, side): (u8, u8)| Bot::new(levels[usize::from(side)], seat, Rng::new(rng.seed()));
    let mut bots: Vec<_> = (0..).zip(SIDES).map(bot).collect();
    let (mut state, mut last, mut passes) = (State::between(&SIDES, 7, 2), 0, 0);
    for _ in 0..200_000 {
        let next =
            step_physics(&state, bots.iter_mut().map(|it| it.input(&state)).collect::<Vec<_>>());
        if let Some(seat) = (0..4).find(|&it| next.blobs[it].hits != state.blobs[it].hits) {
            passes += u32::from(seat != last && next.touches_of(SIDES[seat]) > 1);
            last = seat;
        }
        let mut bytes = Vec::new();
        next.pack(&mut bytes);
        assert_eq!((bytes.len(), State::unpack(&mut Reader::new(&bytes))), (50, Some(next)));
        state = next;
        if state.phase == Phase::Over {
            return (state.server, passes);
        }
    }
    panic!("{levels:?} with seed {seed} never ends");
}

#[test]
fn bots_pass_to_their_partners_and_the_better_pair_wins() {
    for (levels, better) in [([Hard, Easy], 0), ([Easy, Normal], 1), ([Normal, Hard], 1)] {
        let matches: Vec<_> = (0..10).map(|seed| play(levels, seed)).collect();
        println!("{levels:?}: {matches:?}");
        assert!(matches.iter().filter(|&&(side, _)| side == better).count() >= 8, "{matches:?}");
        assert!(matches.iter().map(|(_, passes)| passes).sum::<u32>() > 50, "{matches:?}");
    }
}
