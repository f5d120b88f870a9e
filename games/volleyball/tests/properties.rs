use kickabout_game::bytes::Reader;
use kickabout_game::{Input, Keys, RealtimeGame, RealtimeView};
use kickabout_volleyball::physics::*;
use kickabout_volleyball::{Ball, Phase, State, step_physics};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{IDLE, NET_X, rally, side_of, until};

const NET_REACH: f32 = NET_RADIUS + BALL_RADIUS;
/// What snapping to the grid can move a ball by.
const SLACK: f32 = 0.05;

fn net_distance(ball: &Ball) -> f32 {
    (ball.x - NET_X).hypot((ball.y - NET_TOP_Y).min(0.0))
}

fn packed(state: &State) -> Vec<u8> {
    let mut bytes = Vec::new();
    state.pack(&mut bytes);
    bytes
}

/// Plays on, and checks on every tick all that must always hold.
fn check(mut state: State, keys: impl IntoIterator<Item = [Keys; 2]>) {
    let mut ticks_on_cap = 0;
    for keys in keys {
        let next = step_physics(&state, keys);
        let (from, to) = (state.ball, next.ball);
        assert!([to.x, to.y, to.vx, to.vy].iter().all(|value| value.is_finite()), "{next:?}");
        assert!(
            (BALL_RADIUS..=Court::DUEL.width - BALL_RADIUS).contains(&to.x),
            "outside: {next:?}"
        );
        assert!(to.y <= GROUND_Y - BALL_RADIUS, "under the ground: {next:?}");
        assert!(net_distance(&to) >= NET_REACH - SLACK, "in the net: {next:?}");
        if next.serves == state.serves {
            // Snapping would turn a NaN into 0, which shows here as a leap.
            assert!((to.x - from.x).hypot(to.y - from.y) < NET_REACH, "leapt: {state:?}");
            let crossed = side_of(from.x) != side_of(to.x);
            assert!(!crossed || from.y.max(to.y) < NET_TOP_Y, "through the net: {state:?}");
        }
        let on_cap = to.y < NET_TOP_Y && net_distance(&to) < NET_REACH + 2.0;
        ticks_on_cap = if on_cap { ticks_on_cap + 1 } else { 0 };
        assert!(ticks_on_cap < 60, "resting on the net: {next:?}");
        let bytes = packed(&next);
        assert_eq!((bytes.len(), State::unpack(&mut Reader::new(&bytes))), (32, Some(next)));
        state = next;
    }
}

/// Runs of held keys.
fn keys() -> impl Strategy<Value = Vec<[Keys; 2]>> {
    let run = |(bits, ticks): ([u8; 2], usize)| {
        vec![bits.map(|bits| Keys::from_bits(bits.into())); ticks]
    };
    prop::collection::vec((any::<[u8; 2]>(), 1..40_usize), 1..40)
        .prop_map(move |runs| runs.into_iter().flat_map(run).collect())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_flight_stays_lawful(
        (x, y) in (32.0..768.0_f32, 0.0..460.0_f32),
        (vx, vy) in (-17.0..17.0_f32, -17.0..17.0_f32),
        keys in keys(),
    ) {
        let state = rally(x, y, vx, vy);
        prop_assume!(net_distance(&state.ball) >= NET_REACH);
        check(state, keys);
    }

    #[test]
    fn a_squeezed_ball_stays_lawful_and_comes_free(
        (x, heading) in prop::sample::select(vec![(31.5, -1.0), (361.5, 1.0), (438.5, -1.0), (768.5, 1.0)]),
        (y, gap, jumps) in (200.0..465.0_f32, 0.0..90.0_f32, any::<bool>()),
    ) {
        let mut state = rally(x, y, 0.0, 0.0);
        state.blobs[usize::from(side_of(x))].x = x - heading * gap;
        let walk = if heading < 0.0 { Keys::LEFT } else { Keys::RIGHT };
        let keys = [if jumps { walk | Keys::UP } else { walk }; 2];
        check(state, [keys; 300]);
        until(state, keys, |state| state.phase == Phase::Down || side_of(state.ball.x) != side_of(x));
    }

    #[test]
    fn blobs_that_crowd_the_net_cannot_break_it(
        (x, y, vx) in (340.0..460.0_f32, 100.0..245.0_f32, -2.0..2.0_f32),
        keys in keys(),
    ) {
        let mut state = rally(x, y, vx, 0.0);
        (state.blobs[0].x, state.blobs[1].x) = (360.0, 440.0);
        let crowd = |[a, b]: [Keys; 2]| [a & Keys::UP | Keys::RIGHT, b & Keys::UP | Keys::LEFT];
        check(state, keys.into_iter().map(crowd));
    }

    #[test]
    fn a_ball_dropped_on_the_net_falls_off(nudge in -2..=2_i8, y in 0.0..245.5_f32) {
        let state = rally(NET_X + f32::from(nudge) / 32.0, y, 0.0, 0.0);
        check(state, [IDLE; 200]);
        let (_, ticks) = until(state, IDLE, |state| state.ball.y > NET_TOP_Y);
        prop_assert!(ticks < 200);
    }

    #[test]
    fn any_bytes_that_unpack_can_be_guessed_from(bytes in any::<[u8; 32]>(), seat: u8, keys: u8) {
        prop_assert_eq!(State::unpack(&mut Reader::new(&bytes[..usize::from(keys % 32)])), None);
        if let Some(state) = State::unpack(&mut Reader::new(&bytes)) {
            let mut guessed = state;
            for _ in 0..600 {
                State::guess(&mut guessed, Some((seat % 3, Keys::from_bits(keys.into()))));
            }
            prop_assert_eq!((guessed.scores, guessed.scene()), (state.scores, state.scene()));
        }
    }
}

#[test]
fn a_ball_at_the_very_centre_of_a_blob_goes_up() {
    let state = rally(200.0, STANDING_Y + 13.0, 0.0, -BALL_GRAVITY / 2.0);
    let ball = step_physics(&state, IDLE).ball;
    assert_eq!((ball.y, ball.vx), (state.ball.y, 0.0));
    assert!((ball.vy + HIT_SPEED).abs() < 0.001);
}

#[test]
fn a_count_at_its_limit_unpacks_only_once_play_has_stopped_for_it() {
    let unpacks = |phase, touches, scores| {
        let mut state = State { phase, scores, ..State::new(25, 2) };
        state.blobs[1].touches = touches;
        State::unpack(&mut Reader::new(&packed(&state))).is_some()
    };
    assert!(unpacks(Phase::Rally, 3, [998, 998]));
    assert!(unpacks(Phase::Down, 4, [998, 998]) && unpacks(Phase::Point, 4, [999, 998]));
    assert!(!unpacks(Phase::Rally, 4, [0, 0]) && !unpacks(Phase::Countdown, 4, [0, 0]));
    assert!(!unpacks(Phase::Down, 0, [999, 0]) && !unpacks(Phase::Point, 0, [0, 999]));
}
