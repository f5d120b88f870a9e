use kickabout_futsal::{Bot, Phase};
use kickabout_game::Level::{self, Easy, Hard, Normal};
use kickabout_game::{RealtimeBot, RealtimeGame, Rng, Rules};

use crate::new_match;

#[derive(Debug, Default)]
struct Tally {
    matches: u32,
    wins: [u32; 2],
    goalless: u32,
    goals: u32,
    own_goals: u32,
    kicks: u32,
    /// Kicks that a team-mate's kick followed.
    passes: u32,
    play_ticks: u32,
    /// Ticks in which three of a team were at the ball.
    crowded_ticks: u32,
}

/// With the usual options, and `levels` by team.
fn play(team_size: usize, levels: [Level; 2], seeds: std::ops::Range<u64>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let (mut rng, mut state) = (Rng::from_number(seed), new_match(team_size, 3, 3));
        let bot = |seat: usize| Bot::new(levels[seat % 2], seat as u8, Rng::new(rng.seed()));
        let (mut bots, mut kicker): (Vec<_>, _) = ((0..2 * team_size).map(bot).collect(), None);
        while state.winners().is_none() {
            let before = state.clone();
            state.step(&bots.iter_mut().map(|bot| bot.input(&before)).collect::<Vec<_>>());
            for seat in
                (0..bots.len()).filter(|&it| state.players[it].kicks != before.players[it].kicks)
            {
                let last = kicker.replace(seat);
                tally.kicks += 1;
                tally.passes += u32::from(last.is_some_and(|it| it != seat && it % 2 == seat % 2));
            }
            if state.scores != before.scores {
                tally.goals += 1;
                tally.own_goals +=
                    u32::from(state.scorer.expect("a scorer") % 2 == state.kicking_off);
            }
            let near = state
                .players
                .iter()
                .filter(|it| (it.disc.place() - state.ball.place()).length() < 70.0);
            tally.crowded_ticks += u32::from(near.filter(|it| it.team == 0).count() >= 3);
            tally.play_ticks += u32::from(state.phase == Phase::Play);
        }
        tally.matches += 1;
        tally.goalless += u32::from(state.scores == [0, 0]);
        state
            .winners()
            .expect("an end")
            .first()
            .into_iter()
            .for_each(|&seat| tally.wins[usize::from(seat)] += 1);
    }
    println!("{team_size} a side, {levels:?}: {tally:?}");
    tally
}

#[test]
fn six_hard_bots_beat_six_easy_ones_in_90_of_100_matches() {
    let (left, right) = (play(6, [Hard, Easy], 0..50), play(6, [Easy, Hard], 50..100));
    assert!(left.wins[0] + right.wins[1] >= 90);
    assert!(left.goalless + right.goalless <= 2);
}

#[test]
fn in_smaller_teams_too_the_better_level_wins() {
    for team_size in 1..=5 {
        assert!(play(team_size, [Easy, Hard], 0..10).wins[1] >= 9);
    }
    assert!(play(2, [Normal, Easy], 0..20).wins[0] >= 15);
    assert!(play(2, [Normal, Hard], 0..20).wins[1] >= 15);
}

#[test]
fn equal_teams_score_and_pass_and_do_not_all_chase_the_ball() {
    let mut goalless = 0;
    for (team_size, level) in
        [1, 2, 3, 6].into_iter().flat_map(|it| [Easy, Normal, Hard].map(|level| (it, level)))
    {
        let tally = play(team_size, [level; 2], 0..3);
        goalless += tally.goalless;
        assert!(tally.crowded_ticks < tally.play_ticks / 20);
        assert!(team_size == 1 || level == Easy || tally.passes > tally.kicks / 8);
    }
    assert!(goalless <= 2, "{goalless} of 36");
}

/// The figures of the manual.
#[test]
#[ignore = "it takes a minute"]
fn by_hand_every_size_over_100_seeds() {
    for team_size in 1..=6 {
        assert!(play(team_size, [Hard, Easy], 0..100).wins[0] >= 90);
        assert!(play(team_size, [Normal; 2], 0..100).goalless <= 5);
    }
}
