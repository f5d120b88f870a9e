use serde_json::{Value, json};

use super::start;
use crate::round::MAX_TURNS;
use crate::{Action, Card, RoundResult, State, Suit};
use kickabout_game::{Rules, Stage, TurnGame};

fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(|name| name.to_owned().try_into().expect("a card")).collect()
}

/// A match to 100 with seat 0 to move, and only these cards.
fn table(hands: &[&str], top: &str, stock: &str) -> State {
    let mut state = start(0, hands.len() as u8, 100);
    let round = &mut state.round;
    round.hands = hands.iter().map(|hand| cards(hand)).collect();
    (round.top, round.stock) = (cards(top)[0], cards(stock));
    round.suit = round.top.suit;
    state
}

fn play(name: &str) -> Action {
    Action::Play { card: cards(name)[0], suit: None }
}

fn after(mut state: State, actions: &[Action]) -> State {
    actions.iter().for_each(|action| state.play(action).expect("it is legal"));
    state
}

#[test]
fn two_get_seven_cards_and_more_get_five_and_no_eight_starts() {
    for seed in 0..1000 {
        let seats = 2 + seed % 5;
        let view = start(seed as u64, seats as u8, 100).view(None);
        assert_eq!(view.counts, vec![if seats == 2 { 7 } else { 5 }; seats]);
        assert!(!view.top.is_eight());
    }
}

#[test]
fn a_suit_a_rank_or_an_eight_fits_and_actions_keep_their_wire_shape() {
    let legal = table(&["2H KS 9C 8D", "3C"], "KH", "4C").actions();
    let eight = |suit| json!({"kind": "play", "card": "8D", "suit": suit});
    let plain = |card| json!({"kind": "play", "card": card});
    let draw = json!({"kind": "draw"});
    let wire = [plain("2H"), plain("KS"), eight("C"), eight("D"), eight("H"), eight("S"), draw];
    assert_eq!(json!(legal), json!(wire));
    assert_eq!(serde_json::from_value(json!(wire)).ok(), Some(legal));
    for bad in [plain("1H"), plain("2h"), plain("2HH"), plain(""), eight("X"), Value::Null] {
        assert!(serde_json::from_value::<Action>(bad).is_err());
    }
}

#[test]
fn the_named_suit_replaces_the_eights_own() {
    let eight = Action::Play { card: cards("8D")[0], suit: Some(Suit::Spades) };
    let state = after(table(&["8D 2C", "3D 4S"], "KH", "4C"), &[eight]);
    assert_eq!(state.actions(), [play("4S"), Action::Draw]);
}

#[test]
fn after_a_draw_only_that_card_may_be_played() {
    let state = after(table(&["2H", "3C"], "KH", "5C 4H"), &[Action::Draw]);
    assert_eq!((state.actions(), state.stage()), (vec![play("4H"), Action::Pass], Stage::MidTurn));
}

#[test]
fn a_useless_draw_still_waits_for_a_pass_so_that_others_cannot_tell() {
    let state = after(table(&["2C", "3C"], "KH", "5C"), &[Action::Draw]);
    assert_eq!((state.mover(), state.actions()), (Some(0), vec![Action::Pass]));
}

#[test]
fn an_empty_stock_is_refilled_from_under_the_top_card() {
    let state = after(table(&["2H 2C", "3C"], "KH", ""), &[play("2H"), Action::Draw]);
    let view = state.view(Some(1));
    assert_eq!((view.hand, view.top, view.discards), (cards("3C KH"), cards("2H")[0], 0));
}

#[test]
fn going_out_scores_the_other_hands_and_the_next_seat_opens() {
    let state = after(table(&["2H", "8C KD QD JD", "AS TS 7S"], "KH", "4C"), &[play("2H")]);
    let (left, out_with) = (vec![0, 80, 18], Some((2, Suit::Hearts)));
    assert_eq!(state.last_round, Some(RoundResult { winner: 0, points: 98, left, out_with }));
    assert_eq!((state.scores(), state.view(None).counts), (vec![98, 0, 0], vec![5; 3]));
    assert_eq!((state.mover(), state.stage()), (Some(1), Stage::Round));
}

#[test]
fn reaching_the_target_exactly_wins() {
    let state = after(table(&["2H", "8C 8D"], "KH", "4C"), &[play("2H")]);
    assert_eq!((state.winners(), state.scores()), (Some(vec![0]), vec![100, 0]));
}

#[test]
fn when_all_pass_the_lowest_hand_wins_then_the_shortest_then_the_latest() {
    for (hands, scores) in [
        (["9C", "2C 3C", "7S"], [0, 16, 0]),
        (["5S", "2C 3C", "7S"], [12, 0, 0]),
        (["5S", "5C", "7S"], [0, 12, 0]),
    ] {
        assert_eq!(after(table(&hands, "KH", ""), &[Action::Pass; 3]).scores(), scores);
    }
}

#[test]
fn a_pass_after_a_draw_does_not_count_towards_a_block() {
    let state =
        after(table(&["2C", "3C"], "KH", "4C"), &[Action::Draw, Action::Pass, Action::Pass]);
    assert_eq!(state.last_round, None);
    assert_eq!(after(state, &[Action::Pass]).scores(), [0, 6]);
}

#[test]
fn a_round_that_goes_on_too_long_is_blocked() {
    let mut state = table(&["2C", "3H 9C"], "KH", "4C");
    state.round.turns = MAX_TURNS - 1;
    assert_eq!(after(state, &[play("3H")]).scores(), [9, 0]);
}
