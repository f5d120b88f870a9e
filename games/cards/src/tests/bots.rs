use super::start;
use crate::State;
use kickabout_game::{Level, Rng, Rules, TurnGame};

/// The hard bot's weights were fitted on lower seeds.
const FIRST_SEED: u64 = 100_000;

/// `None` takes any legal action at random.
type Player = Option<Level>;

/// The percentage of two-player matches to 100 that `player` wins, from each seat by turns.
fn percent_won(player: Player, rival: Player, matches: u64) -> f64 {
    let won = (FIRST_SEED..FIRST_SEED + matches).filter(|&seed| {
        let (mut state, mut rng) = (start(seed, 2, 100), Rng::from_number(!seed));
        let own_seat = (seed % 2) as u8;
        while let Some(seat) = state.mover() {
            let legal = state.actions();
            let place = match if seat == own_seat { player } else { rival } {
                Some(level) => State::bot(&state.view(Some(seat)), &legal, level, &mut rng),
                None => rng.below(legal.len() as u32) as usize,
            };
            state.play(&legal[place]).expect("it is legal");
        }
        state.winners() == Some(vec![own_seat])
    });
    let percent = 100.0 * won.count() as f64 / matches as f64;
    let name = |player: Player| player.map_or("Random".into(), |level| format!("{level:?}"));
    println!("{} beats {} in {percent:.1}% of {matches} matches", name(player), name(rival));
    percent
}

#[test]
fn the_hard_bot_beats_random_play() {
    assert!(percent_won(Some(Level::Hard), None, 200) >= 60.0);
}

/// Luck decides much, so it takes many matches: 53% of 2,000 is 2.7 standard errors above even.
#[test]
fn each_level_beats_those_below_it() {
    use Level::{Easy, Hard, Normal};
    for (better, worse) in [(Hard, Normal), (Hard, Easy), (Normal, Easy)] {
        assert!(percent_won(Some(better), Some(worse), 2000) >= 53.0, "{better:?}, {worse:?}");
    }
}
