use kickabout_game::Level::{self, Easy, Hard, Normal};
use kickabout_game::{Keys, RealtimeBot, Rng};
use kickabout_volleyball::physics::STANDING_Y;
use kickabout_volleyball::{Bot, Phase, SERVE_TICKS, Skill, State, step_physics};

use crate::{rally, side_of};

const LEVELS: [Level; 3] = [Easy, Normal, Hard];
const HOUR_TICKS: u32 = 60 * 60 * 60;

#[derive(Debug, Default)]
struct Tally {
    wins: [u32; 2],
    points: [u32; 2],
    touches: u32,
    crossings: u32,
    rally_ticks: u32,
    /// Touches that sent the ball downwards from high up.
    smashes: [u32; 2],
}

/// Plays a match to 15 for each seed.
fn play(levels: [Level; 2], seeds: std::ops::Range<u64>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let mut rng = Rng::from_number(seed);
        let mut bots =
            [0, 1].map(|seat| Bot::new(levels[usize::from(seat)], seat, Rng::new(rng.seed())));
        let mut state = State::new(15, 2);
        for _ in 0..HOUR_TICKS {
            let next = step_physics(&state, bots.each_mut().map(|bot| bot.input(&state)));
            tally.count(&state, &next);
            state = next;
            if state.phase == Phase::Over {
                break;
            }
        }
        assert_eq!(state.phase, Phase::Over, "{levels:?} with seed {seed}: {state:?}");
        tally.wins[usize::from(state.server)] += 1;
    }
    tally
}

impl Tally {
    fn count(&mut self, state: &State, next: &State) {
        for seat in 0..2 {
            self.points[seat] += u32::from(next.scores[seat] - state.scores[seat]);
            if next.blobs[seat].hits != state.blobs[seat].hits {
                self.touches += 1;
                self.smashes[seat] += u32::from(next.ball.y < 250.0 && next.ball.vy > -3.0);
            }
        }
        if next.phase == Phase::Rally {
            self.rally_ticks += 1;
            self.crossings += u32::from(side_of(state.ball.x) != side_of(next.ball.x));
        }
    }

    fn per_rally(&self, count: u32) -> f64 {
        f64::from(count) / f64::from(self.points[0] + self.points[1])
    }
}

/// With `--nocapture` it prints the table by which the levels are tuned.
#[test]
fn every_match_between_bots_ends_and_has_rallies() {
    for levels in LEVELS.into_iter().flat_map(|left| LEVELS.map(|right| [left, right])) {
        let tally = play(levels, 0..5);
        let crossings = tally.per_rally(tally.crossings);
        println!(
            "{levels:?}: wins {:?}, points {:?}, smashes {:?}; a rally has {crossings:.1} \
             crossings, {:.1} touches, {:.1} s",
            tally.wins,
            tally.points,
            tally.smashes,
            tally.per_rally(tally.touches),
            tally.per_rally(tally.rally_ticks) / 60.0,
        );
        assert!((1.5..30.0).contains(&crossings), "{levels:?}: {tally:?}");
    }
}

#[test]
fn hard_beats_easy_in_90_of_100_matches_from_the_left() {
    let tally = play([Hard, Easy], 0..100);
    assert!(tally.wins[0] >= 90 && tally.smashes[0] > 100, "{tally:?}");
}

#[test]
fn hard_beats_easy_in_90_of_100_matches_from_the_right() {
    let tally = play([Easy, Hard], 100..200);
    assert!(tally.wins[1] >= 90 && tally.smashes[1] > 100, "{tally:?}");
}

#[test]
fn normal_lies_between_easy_and_hard() {
    for levels in [[Easy, Normal], [Normal, Hard]] {
        let tally = play(levels, 0..10);
        assert!(tally.wins[1] >= 8, "{levels:?}: {tally:?}");
    }
}

#[test]
fn every_level_serves_over_the_net_from_anywhere() {
    for level in LEVELS {
        let serves_over = |&seed: &u64| {
            let mut bot = Bot::new(level, 0, Rng::from_number(seed));
            let mut state = State { phase: Phase::Serve, timer: SERVE_TICKS, ..State::new(15, 2) };
            state.blobs[0].x = 40.0 + 6.25 * seed as f32;
            // Well before the ball would drop by itself.
            (0..SERVE_TICKS).any(|_| {
                state = step_physics(&state, [bot.input(&state), Keys::NONE]);
                state.phase == Phase::Rally && side_of(state.ball.x) == 1
            })
        };
        let good = (0..50).filter(serves_over).count();
        assert!(good >= 45, "{level:?} served {good} of 50");
    }
}

#[test]
fn a_bot_waits_for_its_reaction_time() {
    for reaction_ticks in [0, 12, 25] {
        let skill = Skill { reaction_ticks, ..Normal.into() };
        let mut bot = Bot::with_skill(skill, 0, Rng::from_number(1));
        let mut state = rally(70.0, 200.0, 0.0, -12.0);
        let first_move = (0..60).find(|_| {
            state = step_physics(&state, [bot.input(&state), Keys::NONE]);
            (state.blobs[0].x, state.blobs[0].y) != (200.0, STANDING_Y)
        });
        assert_eq!(first_move, Some(reaction_ticks));
    }
}
