//! The three bots. Each sees one seat's view, and plays a card whenever it can.

use std::cmp::Reverse;

use super::{Action, Card, Suit, View};
use crate::Rng;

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

pub fn hard(view: &View, legal: &[Action]) -> usize {
    normal(view, legal)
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
