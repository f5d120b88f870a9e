use kickabout_bomber::*;
use kickabout_game::{GridGame, Keys, RealtimeGame, RealtimeView, Rules};

use crate::started;

fn at(x: i16, y: i16) -> Tile {
    Tile { x, y }
}

/// No crates, with seat 0 at the top left and seat 1 at the bottom right.
fn empty() -> State {
    let mut state = started(Arena::Classic, 2, 2, 0);
    Arena::Classic.tiles().for_each(|tile| state.put(tile, Cell::Floor, None));
    state.players[0].walker = Walker::at(at(1, 1));
    state.players[1].walker = Walker::at(at(13, 11));
    state
}

fn hold(state: &mut State, keys: Keys, ticks: impl Into<u16>) {
    (0..ticks.into()).for_each(|_| state.step(&[keys]));
}

fn burns(state: &State, x: i16, y: i16) -> bool {
    matches!(state.cell(at(x, y)), Cell::Flame(_))
}

#[test]
fn a_step_comes_at_once_and_then_every_n_ticks() {
    for (speed, n) in [(4, 5), (5, 4), (6, 4), (7, 3)] {
        let mut state = empty();
        state.players[0].powers.speed = speed;
        for tick in 0..20 {
            state.step(&[Keys::RIGHT]);
            assert_eq!(state.players[0].walker.x, 8 + i16::from(tick / n));
            let stride = State::stride(&state.view(0), 0).expect("in sight");
            assert_eq!((stride.ticks, stride.elapsed, stride.step.x), (n, tick % n, 12.8));
        }
    }
}

#[test]
fn a_walker_slides_round_a_near_corner_only() {
    // The corridor down is at x = 17, and a pillar is below x = 10 to 14.
    for (x, slides) in [(12, false), (13, false), (14, true), (16, true), (19, true), (20, true)] {
        let mut state = empty();
        state.players[0].walker.x = x;
        hold(&mut state, Keys::DOWN, 30_u8);
        let walker = state.players[0].walker;
        assert_eq!((walker.x, walker.y > 7), (if slides { 17 } else { x }, slides));
    }
}

#[test]
fn two_keys_take_every_turning() {
    let mut state = empty();
    hold(&mut state, Keys::RIGHT | Keys::DOWN, 100_u8);
    assert_eq!(state.players[0].walker.tile(), at(3, 3));
}

#[test]
fn a_bomb_can_be_left_but_not_entered_and_bursts_on_time() {
    let mut state = empty();
    state.step(&[Keys::ACTION]);
    hold(&mut state, Keys::RIGHT, 25_u8);
    hold(&mut state, Keys::LEFT | Keys::ACTION, FUSE_TICKS - 26);
    assert_eq!(state.players[0].walker.x, 12);
    assert_eq!((state.cell(at(1, 1)), state.cell(at(2, 1))), (Cell::Bomb(1), Cell::Floor));
    state.step(&[]);
    assert!(state.is_out(0) && burns(&state, 3, 1) && !burns(&state, 4, 1));
    assert_eq!((state.progress.round_winner, state.scores()), (Some(1), vec![0, 1]));
}

#[test]
fn a_chain_bursts_together_and_stops_at_pillars_and_the_first_crate() {
    let mut state = empty();
    state.put_bomb(at(4, 5), 0, 1);
    state.put_bomb(at(5, 5), 1, 100);
    state.put(at(6, 5), Cell::Crate, Some(Power::Flame));
    state.put(at(7, 5), Cell::Crate, None);
    state.step(&[]);
    assert!(burns(&state, 5, 7) && burns(&state, 6, 5) && !burns(&state, 4, 7));
    hold(&mut state, Keys::NONE, FLAME_TICKS);
    let cells = [5, 6, 7].map(|x| state.cell(at(x, 5)));
    assert_eq!(cells, [Cell::Floor, Cell::Power(Power::Flame), Cell::Crate]);
}

#[test]
fn power_ups_count_up_to_their_caps() {
    let mut state = empty();
    for power in Power::ALL.repeat(10) {
        state.put(at(1, 1), Cell::Power(power), None);
        state.step(&[]);
    }
    assert_eq!((state.players[0].powers, state.cell(at(1, 1))), (Powers::MOST, Cell::Floor));
}

#[test]
fn dying_together_is_a_draw_and_a_run_of_draws_ends_the_match() {
    let mut state = empty();
    for round in 1..=MOST_DRAWS {
        assert_eq!((state.progress.phase, state.view(0).scene()), (Phase::Play, round));
        state.step(&[Keys::ACTION; 2]);
        hold(&mut state, Keys::NONE, FUSE_TICKS + 59);
        assert_eq!((state.progress.phase, state.progress.round_winner), (Phase::RoundOver, None));
        assert_eq!(state.winners(), None);
        hold(&mut state, Keys::NONE, RESULT_TICKS - 59 + COUNTDOWN_TICKS);
    }
    assert_eq!(state.winners(), Some(vec![]));
}

#[test]
fn walls_close_after_two_minutes_and_cover_the_arena_within_another() {
    for arena in [Arena::Classic, Arena::Large] {
        let mut state = started(arena, 2, 1, 0);
        state.players[0].walker = Walker::at(at(1, 1));
        hold(&mut state, Keys::NONE, CLOSING_TICK - 1);
        assert!(!state.is_out(0));
        state.step(&[]);
        assert!(state.is_out(0) && state.cell(at(1, 1)) == Cell::Wall);
        hold(&mut state, Keys::NONE, LAST_RESULT_TICKS);
        assert_eq!(state.winners(), Some(vec![1]));
        assert!(arena.tiles().all(|tile| arena.closes_at(tile) < CLOSING_TICK + 3600));
    }
}

#[test]
fn every_start_has_two_free_tiles_in_each_open_direction() {
    for (arena, seed) in
        (0..10).flat_map(|seed| [Arena::Classic, Arena::Medium, Arena::Large].map(|it| (it, seed)))
    {
        let state = started(arena, arena.most_seats(), 1, seed);
        for start in state.players.iter().map(|player| player.walker.tile()) {
            let arms = Direction::ALL.map(|way| [1, 2].map(|n| state.cell(start.towards(way, n))));
            assert!(arms.iter().all(|arm| arm[0] == Cell::Pillar || *arm == [Cell::Floor; 2]));
            assert_eq!(state.players.iter().filter(|it| it.walker.tile() == start).count(), 1);
        }
    }
}

#[test]
fn each_speed_power_up_is_faster_until_the_cap() {
    let mut state = empty();
    let strides = [(); 3].map(|()| {
        state.put(at(1, 1), Cell::Power(Power::Speed), None);
        state.step(&[]);
        state.players[0].powers.stride_ticks()
    });
    assert_eq!((strides, state.players[0].powers.speed), ([4, 3, 3], Powers::MOST.speed));
}

#[test]
fn a_new_bomb_does_not_stop_a_walker_who_could_not_know_of_it() {
    for (age, tile) in [(0, 2), (12, 1)] {
        let mut state = empty();
        state.put_bomb(at(2, 1), 1, FUSE_TICKS - age);
        hold(&mut state, Keys::RIGHT, 12_u16);
        assert_eq!(state.players[0].walker.tile().x, tile);
    }
}

#[test]
fn the_last_wall_spares_whoever_stood_under_it_first() {
    for (first, second) in [(0, 1), (1, 0)] {
        let mut state = empty();
        let last = Arena::Classic.tiles().filter(|&it| state.cell(it) == Cell::Floor);
        let last = last.max_by_key(|&tile| Arena::Classic.closes_at(tile)).unwrap();
        state.players[first].walker = Walker::at(last);
        state.players[second].walker = Walker::at(at(last.x, last.y - 1));
        let mut keys = [Keys::NONE; 2];
        keys[second] = Keys::DOWN;
        (0..20).for_each(|_| state.step(&keys));
        assert_eq!(state.players[second].walker.tile(), last);

        assert!(state.hurry() && !state.hurry());
        assert_eq!(state.progress.timer(), 60);
        while state.progress.phase == Phase::Play {
            state.step(&[]);
        }
        assert_eq!(state.progress.round_winner, Some(first as u8));
        assert!(!state.is_out(first as u8) && state.is_out(second as u8));
    }
}

#[test]
fn of_those_who_came_under_it_together_it_spares_one_by_lot() {
    let winner = |seed| {
        let mut state = started(Arena::Classic, 3, 1, seed);
        let open = Arena::Classic.tiles().filter(|&it| state.cell(it) != Cell::Pillar);
        let last = open.max_by_key(|&tile| Arena::Classic.closes_at(tile)).unwrap();
        state.players.iter_mut().for_each(|player| player.walker = Walker::at(last));
        state.hurry();
        while state.progress.phase == Phase::Play {
            state.step(&[]);
        }
        state.progress.round_winner
    };
    let winners: std::collections::BTreeSet<_> = (0..20).map(winner).collect();
    assert_eq!(winners, [Some(0), Some(1), Some(2)].into());
}

#[test]
fn a_team_wins_together_with_its_fallen() {
    let mut state = started(Arena::Medium, 5, 1, 0).with_teams(&[0, 1, 2, 1, 0]);
    for seat in [0, 1, 2, 4] {
        assert_eq!(state.progress.phase, Phase::Play);
        state.put(state.players[seat].walker.tile(), Cell::Flame(9), None);
        state.step(&[]);
    }
    hold(&mut state, Keys::NONE, LAST_RESULT_TICKS);
    assert_eq!((state.winners(), Rules::scores(&state)), (Some(vec![1, 3]), vec![0, 1, 0, 1, 0]));
}
