use kickabout_bomber::*;
use kickabout_game::bytes::Reader;
use kickabout_game::{Input, Keys, Level, RealtimeGame, RealtimeView, Rng};

use crate::{Table, started};

fn packed(view: &View) -> Vec<u8> {
    let mut bytes = Vec::new();
    view.pack(&mut bytes);
    bytes
}

/// Looks at a seat in every 23rd tick of a full match of bots, on each arena.
fn sample(ticks: u32, mut look: impl FnMut(&State, u8, &mut Rng)) {
    let mut rng = Rng::from_number(3);
    for (arena, teams) in [(Arena::Classic, 0), (Arena::Large, 0), (Arena::Medium, 3)] {
        let seats = arena.most_seats();
        let teams: Vec<_> = (0..teams).cycle().take(seats.into()).collect();
        let levels = vec![Level::Hard; seats.into()];
        let mut table =
            Table::new(State::new(arena, seats, 2, rng.seed()).with_teams(&teams), &levels, 3);
        while table.ticks < ticks {
            table.step();
            if table.ticks.is_multiple_of(23) {
                look(&table.state, rng.below(seats.into()) as u8, &mut rng);
            }
        }
    }
}

#[test]
fn a_view_comes_back_from_its_bytes_whose_length_is_fixed() {
    sample(11_000, |state, seat, _| {
        let (view, bytes) = (state.view(seat), packed(&state.view(seat)));
        assert!([(8, 251), (16, 419), (64, 755)].contains(&(state.players.len(), bytes.len())));
        assert_eq!(View::unpack(&mut Reader::new(&bytes)), Some(view));
    });
}

#[test]
fn damaged_bytes_are_refused_or_harmless() {
    let (mut refused, mut accepted) = (0, 0);
    sample(1500, |state, seat, rng| {
        for _ in 0..100 {
            let mut bytes = packed(&state.view(seat));
            let length = bytes.len() as u32;
            assert_eq!(View::unpack(&mut Reader::new(&bytes[..rng.below(length) as usize])), None);
            for span in [16, 56, length] {
                bytes[rng.below(span) as usize] = rng.below(256) as u8;
            }
            let Some(mut view) = View::unpack(&mut Reader::new(&bytes)) else {
                refused += 1;
                continue;
            };
            accepted += 1;
            for seat in [seat, seat, rng.below(256) as u8] {
                State::guess(&mut view, Some((seat, Keys::from_bits(rng.below(32)))));
                kickabout_game::any::View::of::<State>(view.clone()).is_moving(seat);
            }
            assert_eq!(view.players().len(), view.scores().len());
            assert!(serde_json::to_string(&view).is_ok() && !packed(&view).is_empty());
        }
    });
    assert!(refused > 1000 && accepted > 1000);
}

#[test]
fn all_in_the_camera_is_sent_and_nothing_beyond_its_margin() {
    sample(3000, |state, seat, rng| {
        let arenas = [Arena::Classic, Arena::Medium, Arena::Large];
        let arena =
            arenas.into_iter().find(|it| usize::from(it.most_seats()) == state.players.len());
        let arena = arena.expect("a full arena");
        let ((width, height), own) = (arena.size(), state.players[usize::from(seat)].walker.tile());
        let (left, top) =
            ((own.x - 10).min(width - 21).max(0), (own.y - 7).min(height - 15).max(0));
        let within = |tile: Tile, margin: i16| {
            (left - margin..left + 21 + margin).contains(&tile.x)
                && (top - margin..top + 15 + margin).contains(&tile.y)
        };
        let bytes = packed(&state.view(seat));
        let view = View::unpack(&mut Reader::new(&bytes)).expect("a sound view");
        let outside: Vec<Tile> = arena.tiles().filter(|&tile| !within(tile, 2)).collect();

        let mut other = state.clone();
        for tile in arena.tiles() {
            assert!(!within(tile, 0) || view.cell(tile) == state.cell(tile));
            if state.cell(tile) == Cell::Crate {
                other.put(tile, Cell::Crate, rng.pick(&Power::ALL).copied());
            }
        }
        let cells = [Cell::Floor, Cell::Crate, Cell::Wall, Cell::Bomb(9), Cell::Flame(9)];
        // A player knows how many of their own bombs are ticking, so no bomb is taken away.
        for &tile in outside.iter().filter(|&&tile| !matches!(state.cell(tile), Cell::Bomb(_))) {
            other.put(tile, cells[rng.below(5) as usize], None);
        }
        for (seat, player) in (0..).zip(&mut other.players) {
            if within(player.walker.tile(), 0) {
                assert_eq!(view.walker(seat), player.alive.then_some(player.walker));
            } else if !within(player.walker.tile(), 2) {
                player.walker = Walker::at(*rng.pick(&outside).expect("it stands on one"));
                player.powers = Powers::MOST;
            }
        }
        assert_eq!(packed(&other.view(seat)), bytes);
    });
}

#[test]
fn a_guess_walks_and_drops_bombs_as_the_server_does() {
    let mut rng = Rng::from_number(4);
    for seed in 0..50 {
        let mut state = started(Arena::Classic, 2, 1, seed);
        let (mut view, mut keys) = (state.view(0), Keys::NONE);
        for tick in 0..FUSE_TICKS {
            keys = if tick % 12 == 0 {
                Keys::from_bits(rng.below(32))
            } else {
                keys.without(Keys::ACTION)
            };
            state.step(&[keys]);
            State::guess(&mut view, Some((0, keys)));
            assert_eq!(view, state.view(0));
        }
        (0..300).for_each(|_| State::guess(&mut view, None));
        assert!(view.is_live(0) && view.players() == state.view(0).players());
    }
}
