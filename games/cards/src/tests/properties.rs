use serde_json::Value;

use super::start;
use crate::round::MAX_TURNS;
use crate::{Action, Card, State, Suit};
use kickabout_game::{Level, Rng, Rules, TurnGame};

const MATCHES: u64 = 1000;
const TARGET: u32 = 40;

/// Calls `check` on every state of a match, and fails if the match outlasts the rules' bound.
fn play(mut state: State, mut choose: impl FnMut(&State) -> usize, mut check: impl FnMut(&State)) {
    let most_rounds = state.target * state.scores.len() as u32;
    for _ in 0..=most_rounds * u32::from(MAX_TURNS) * 2 {
        check(&state);
        if let Some(winners) = state.winners() {
            assert_eq!((winners.len(), state.mover(), state.actions()), (1, None, Vec::new()));
            return;
        }
        state.play(&state.actions()[choose(&state)]).expect("it is legal");
    }
    panic!("the match never ended: {state:?}");
}

/// Checks one in `one_in` states of matches for 2 to 6, played at random and by bots.
fn for_states(one_in: u32, mut check: impl FnMut(&State, &mut Rng)) {
    for seed in 0..MATCHES {
        let (mut rng, mut check_rng) = (Rng::from_number(!seed), Rng::from_number(seed + MATCHES));
        let level = [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Hard)];
        let choose = |state: &State| match level[seed as usize % 4] {
            Some(level) => {
                State::bot(&state.view(state.mover()), &state.actions(), level, &mut rng)
            }
            None => rng.below(state.actions().len() as u32) as usize,
        };
        play(start(seed, 2 + (seed % 5) as u8, TARGET), choose, |state| {
            if state.mover().is_none() || check_rng.below(one_in) == 0 {
                check(state, &mut check_rng);
            }
        });
    }
}

fn viewers(state: &State) -> impl Iterator<Item = Option<u8>> {
    (0..state.scores.len() as u8).map(Some).chain([None])
}

#[test]
fn all_52_cards_are_always_accounted_for() {
    let deck: Vec<Card> = Card::deck().collect();
    assert_eq!(deck.len(), 52);
    for_states(1, |State { round, .. }, _| {
        let mut cards = round.hands.concat();
        cards.extend(round.stock.iter().chain(&round.discards).chain([&round.top]));
        cards.sort();
        assert_eq!(cards, deck);
    });
}

#[test]
fn exactly_the_legal_actions_are_accepted_and_a_refusal_changes_nothing() {
    let suits = Suit::ALL.map(Some).into_iter().chain([None]);
    let plays =
        Card::deck().flat_map(|card| suits.clone().map(move |suit| Action::Play { card, suit }));
    let every_action: Vec<Action> = plays.chain([Action::Draw, Action::Pass]).collect();
    for_states(8, |state, _| {
        let (legal, mut refusing) = (state.actions(), state.clone());
        for action in &every_action {
            if legal.contains(action) {
                let mut accepting = state.clone();
                assert_eq!(accepting.play(action), Some(()));
                assert_ne!(accepting.state_hash(), state.state_hash());
            } else {
                assert!(refusing.play(action).is_none(), "{action:?} in {state:?}");
            }
        }
        assert_eq!(refusing.state_hash(), state.state_hash());
        assert_eq!(refusing.view(state.mover()), state.view(state.mover()));
    });
}

#[test]
fn a_view_does_not_change_when_the_hidden_cards_are_rearranged() {
    for_states(4, |state, rng| {
        for viewer in viewers(state) {
            let mut other = state.clone();
            let round = &mut other.round;
            let hands = round.hands.iter_mut().zip(0..).filter(|&(_, seat)| Some(seat) != viewer);
            let places: Vec<&mut Card> =
                hands.flat_map(|(hand, _)| hand).chain(&mut round.stock).collect();
            let mut hidden: Vec<Card> = places.iter().map(|card| **card).collect();
            rng.shuffle(&mut hidden);
            places.into_iter().zip(hidden).for_each(|(place, card)| *place = card);
            round.rng = Rng::new(rng.seed());
            assert_eq!(other.view(viewer), state.view(viewer));
        }
    });
}

#[test]
fn a_view_names_only_its_own_hand_and_the_top_card() {
    fn named(value: &Value) -> Vec<Card> {
        match value {
            Value::String(name) => Card::try_from(name.clone()).into_iter().collect(),
            Value::Array(values) => values.iter().flat_map(named).collect(),
            Value::Object(fields) => fields.values().flat_map(named).collect(),
            _ => Vec::new(),
        }
    }
    for_states(32, |state, _| {
        for viewer in viewers(state) {
            let hand = viewer.map(|seat| state.round.hands[usize::from(seat)].clone());
            let expected = [hand.unwrap_or_default(), vec![state.round.top]].concat();
            let view = serde_json::to_value(state.view(viewer)).expect("a view is JSON");
            assert_eq!(named(&view), expected);
        }
    });
}

#[test]
fn matches_end_for_players_with_one_fixed_habit() {
    let habits: [fn(&State) -> usize; 4] = [
        |_| 0,
        |state| state.actions().len() - 1,
        |state| State::plain_move(&state.view(state.mover()), &state.actions()),
        // One player hoards the stock while the rest play on.
        |state| if state.mover() == Some(0) { state.actions().len() - 1 } else { 0 },
    ];
    for habit in habits {
        for seed in 0..MATCHES {
            play(start(seed, 2 + (seed % 5) as u8, 100), habit, |_| ());
        }
    }
}
