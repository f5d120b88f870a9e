//! The three bots. Each sees one seat's view, and plays a card whenever it can.

use std::cmp::Reverse;

use super::{Action, Card, Suit, View};
use kickabout_game::Rng;

/// Any card that fits, eights too.
pub fn easy(legal: &[Action], rng: &mut Rng) -> usize {
    // The last action is the only one that is not a play.
    rng.below(legal.len().saturating_sub(1) as u32) as usize
}

/// Sheds its dearest card, saves its eights, and names its longest suit.
pub fn normal(view: &View, legal: &[Action]) -> usize {
    best_play(legal, |card, suit| {
        if card.is_eight() { length(&view.hand, suit) - 13 } else { card.points() as i32 }
    })
}

/// Counts cards: it steers play to suits that it holds and that the next player probably lacks,
/// and sheds points, even eights, once someone is about to go out. The weights were fitted
/// in matches against `normal`.
pub fn hard(view: &View, legal: &[Action]) -> usize {
    let seat = usize::from(view.seat.unwrap_or_default());
    let next = (seat + 1) % view.counts.len();
    let next_count = i32::from(view.counts[next]).max(1);
    let rivals = view.counts.iter().enumerate().filter(|&(other, _)| other != seat);
    let fewest = rivals.map(|(_, &count)| i32::from(count)).min().unwrap_or(1).max(1);
    let unseen = unseen(view);
    best_play(legal, |card, suit| {
        let rest: Vec<Card> = view.hand.iter().copied().filter(|&held| held != card).collect();
        let twins = rest.iter().filter(|held| held.rank == card.rank && !card.is_eight());
        let stuck = percent_stuck(view, &unseen, next, card, suit);
        // An eight is worth more in hand the longer the round looks like lasting, and most as
        // one of the last cards, when it makes going out sure.
        let crowding = (rest.len() as i32 - 2).clamp(0, 4);
        let saved_eight = 130 + 100 * (fewest - 1).min(4) - 20 * crowding;
        75 * length(&rest, suit) + stuck * (6 + 6 / next_count) / 10
            + card.points() as i32 * (10 + 30 / fewest) / 10
            // Two cards of one rank are a way to change suit later.
            - 20 * twins.count() as i32
            - if card.is_eight() { saved_eight } else { 0 }
    })
}

/// The cards in the stock and in other hands.
fn unseen(view: &View) -> Vec<Card> {
    let played = |card: &Card| view.played[card.suit as usize] & card.rank_bit() != 0;
    Card::deck().filter(|card| !played(card) && !view.hand.contains(card)).collect()
}

/// Roughly how likely `seat` is to have no answer to `top` and `suit`.
fn percent_stuck(view: &View, unseen: &[Card], seat: usize, top: Card, suit: Suit) -> i32 {
    let stuck_per_card = |nth: u8| {
        let possible = unseen.iter().filter(|card| view.may_hold[seat][card.suit as usize] > nth);
        let useless = possible.clone().filter(|card| !card.fits(top, suit));
        (useless.count() as i32, possible.count() as i32)
    };
    let chance = (0..view.counts[seat])
        .map(stuck_per_card)
        .fold(10_000, |chance, (some, of)| if of == 0 { chance } else { chance * some / of });
    chance / 100
}

/// The place of the first play of the highest worth, or of the draw or pass if there is no play.
fn best_play(legal: &[Action], worth: impl Fn(Card, Suit) -> i32) -> usize {
    let plays = legal.iter().enumerate().filter_map(|(place, action)| match *action {
        Action::Play { card, suit } => Some((place, worth(card, suit.unwrap_or(card.suit)))),
        Action::Draw | Action::Pass => None,
    });
    plays.min_by_key(|&(_, worth)| Reverse(worth)).map_or(0, |(place, _)| place)
}

fn length(hand: &[Card], suit: Suit) -> i32 {
    hand.iter().filter(|card| card.suit == suit && !card.is_eight()).count() as i32
}
