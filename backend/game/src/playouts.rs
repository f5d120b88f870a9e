//! A bot for any turn game without secrets: it plays each move out at random, and takes the best.

use crate::{Level, Rng, Seat, TurnGame};

/// A playout that is longer counts as a draw.
const MAX_DEPTH: u32 = 300;

/// A place in `legal`.
pub fn choose<G: TurnGame>(state: &G, seat: Seat, level: Level, rng: &mut Rng) -> usize {
    let mut actions_left: u32 = match level {
        Level::Easy => 200,
        Level::Normal => 3_000,
        Level::Hard => 30_000,
    };
    let legal = state.legal(seat);
    let mut points: Vec<_> = (0..legal.len()).map(|place| (place, 0)).collect();
    rng.shuffle(&mut points);
    while actions_left > 0 && legal.len() > 1 {
        for (place, points) in &mut points {
            let mut state = state.clone();
            state.apply(seat, &legal[*place]);
            actions_left = actions_left.saturating_sub(1 + play_out(&mut state, rng));
            *points += match state.winners().unwrap_or_default() {
                winners if winners.is_empty() => 1,
                winners => 2 * u32::from(winners.contains(&seat)),
            };
        }
    }
    points.into_iter().max_by_key(|&(_, points)| points).map_or(0, |(place, _)| place)
}

/// Gives how many actions it made.
fn play_out<G: TurnGame>(state: &mut G, rng: &mut Rng) -> u32 {
    let mut play_one = || {
        let seat = state.winners().is_none().then(|| state.to_move().first().copied())??;
        state.apply(seat, rng.pick(&state.legal(seat))?);
        Some(())
    };
    (0..MAX_DEPTH).map_while(|_| play_one()).count() as u32
}
