use std::collections::VecDeque;

use kickabout_bomber::{Arena, Bot, Cell, Phase, Powers, State, Tile, Walker};
use kickabout_game::{Keys, Level, RealtimeBot, RealtimeGame, Rng, Rules, Seat};

use crate::{Table, started};

fn play_out(arena: Arena, levels: &[Level], rounds: u8, seed: u64) -> Vec<Seat> {
    let mut table = Table::new(started(arena, levels.len() as u8, rounds, seed), levels, seed);
    loop {
        table.step();
        if let Some(winners) = table.state.winners() {
            return winners;
        }
        assert!(table.ticks < 300_000);
    }
}

#[test]
fn matches_of_bots_end() {
    for (arena, seats, rounds) in [
        (Arena::Classic, 2, 2),
        (Arena::Classic, 8, 2),
        (Arena::Large, 2, 1),
        (Arena::Large, 64, 1),
    ] {
        assert!(play_out(arena, &vec![Level::Normal; seats], rounds, 1).len() <= 1);
    }
}

/// How many of these rounds, each the first of a match, have a winner. In every other one the walls
/// come at once, as when the last person has died.
fn rounds_won(arena: Arena, seats: usize, teams: u8, level: Level, rounds: u64) -> u64 {
    let longest_hurried = std::cell::Cell::new(0);
    let has_winner = |&seed: &u64| {
        let teams: Vec<_> = (0..teams).cycle().take(seats).collect();
        let mut state = started(arena, seats as u8, 1, seed).with_teams(&teams);
        assert!(seed % 2 == 0 || state.hurry());
        let mut table = Table::new(state, &vec![level; seats], seed);
        while table.state.progress.phase == Phase::Play {
            table.step();
        }
        longest_hurried.set(longest_hurried.get().max(table.ticks * (seed % 2) as u32));
        table.state.progress.round_winner.is_some()
    };
    let won = (0..rounds).filter(has_winner).count() as u64;
    let seconds = longest_hurried.get() / 60;
    println!(
        "{arena:?}, {seats} {level:?}, {teams} teams: {won} of {rounds}; {seconds} s if hurried"
    );
    won
}

#[test]
fn nine_rounds_in_ten_have_a_winner() {
    assert!(rounds_won(Arena::Classic, 4, 0, Level::Hard, 30) >= 27);
    assert!(rounds_won(Arena::Medium, 16, 4, Level::Normal, 10) >= 9);
    assert!(rounds_won(Arena::Large, 12, 0, Level::Normal, 10) >= 9);
    assert_eq!(rounds_won(Arena::Large, 64, 0, Level::Normal, 2), 2);
}

/// The figures of the manual.
#[test]
#[ignore = "it takes some minutes"]
fn by_hand_rounds_with_a_winner() {
    use Arena::{Classic, Large, Medium};
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        for (arena, seats, teams, rounds) in [
            (Classic, 2, 0, 100),
            (Classic, 4, 0, 100),
            (Classic, 8, 2, 100),
            (Medium, 16, 0, 50),
            (Large, 12, 0, 30),
            (Large, 64, 0, 10),
        ] {
            assert!(rounds_won(arena, seats, teams, level, rounds) * 10 >= rounds * 9);
        }
    }
}

#[test]
fn a_higher_level_beats_a_lower() {
    use Level::{Easy, Hard, Normal};
    for (better, worse) in [(Hard, Easy), (Normal, Easy), (Hard, Normal)] {
        let winners: Vec<_> =
            (0..40).map(|seed| play_out(Arena::Classic, &[better, worse], 1, seed)).collect();
        let wins = |seat| winners.iter().filter(|winners| winners[..] == [seat]).count();
        println!("{better:?} {} - {} {worse:?}", wins(0), wins(1));
        assert!(2 * wins(0) > 3 * wins(1));
    }
}

/// Seat 1 is walled into a corner, where nothing reaches it.
fn alone(seed: u64) -> State {
    let mut state = started(Arena::Classic, 2, 1, seed);
    if state.players[0].walker.tile() != (Tile { x: 1, y: 1 }) {
        state.players.swap(0, 1);
    }
    assert_eq!(state.players[1].walker, Walker::at(Tile { x: 13, y: 11 }));
    state.put(Tile { x: 12, y: 11 }, Cell::Wall, None);
    state.put(Tile { x: 13, y: 10 }, Cell::Wall, None);
    state
}

fn crates(state: &State) -> usize {
    Arena::Classic.tiles().filter(|&tile| state.cell(tile) == Cell::Crate).count()
}

#[test]
fn a_lone_bot_clears_crates_collects_and_lives_even_with_late_plans() {
    for (level, plan_ticks) in
        [(Level::Easy, 1), (Level::Normal, 1), (Level::Hard, 1), (Level::Hard, 20)]
    {
        let (mut deaths, mut cleared, mut collectors) = (0, 0, 0);
        for seed in 0..20 {
            let mut table = Table { plan_ticks, ..Table::new(alone(seed), &[level], seed) };
            let before = crates(&table.state);
            while table.ticks < 3600 && table.state.progress.phase == Phase::Play {
                table.step();
            }
            deaths += u32::from(table.state.is_out(0));
            cleared += before - crates(&table.state);
            collectors += u32::from(table.state.players[0].powers != Powers::START);
        }
        println!("{level:?}/{plan_ticks}: {deaths} deaths, {cleared} crates, {collectors} collect");
        assert!(deaths <= 1 && cleared >= 200 && collectors >= 15);
    }
}

#[test]
fn a_bot_at_a_screen_walks_in_runs_and_lives_on_an_old_picture() {
    for delay in [6, 18] {
        let (mut deaths, mut walking, mut runs) = (0, 0, 0);
        for seed in 0..20 {
            let (mut state, mut bot) = (alone(seed), Bot::at_a_screen(0, Rng::from_number(seed)));
            let mut in_flight = VecDeque::from(vec![Keys::NONE; delay]);
            for _ in 0..3600 {
                let mut view = state.view(0);
                bot.imagine(&mut view, None, in_flight.make_contiguous());
                let keys = bot.input(&view);
                let is_walking = keys.without(Keys::ACTION) != Keys::NONE;
                walking += u32::from(is_walking);
                runs += u32::from(
                    is_walking
                        && keys.without(Keys::ACTION) != in_flight[delay - 1].without(Keys::ACTION),
                );
                in_flight.push_back(keys);
                state.step(in_flight.pop_front().as_slice());
            }
            deaths += u32::from(state.is_out(0));
        }
        println!("{delay} ticks old: {deaths} deaths, {walking} ticks walked in {runs} runs");
        assert!(deaths <= 2 && walking > 20 * 1800 && walking / runs >= 35);
    }
}
