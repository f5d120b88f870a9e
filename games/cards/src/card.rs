//! The 52 cards, and their names on the wire.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

const RANKS: &[u8; 13] = b"A23456789TJQK";
const SUITS: &[u8; 4] = b"CDHS";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(rename = "CardsSuit")]
pub enum Suit {
    #[serde(rename = "C")]
    Clubs,
    #[serde(rename = "D")]
    Diamonds,
    #[serde(rename = "H")]
    Hearts,
    #[serde(rename = "S")]
    Spades,
}

impl Suit {
    pub(super) const ALL: [Suit; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(rename = "CardsCard", type = "string")]
pub struct Card {
    pub(super) suit: Suit,
    /// From 1 for the ace to 13 for the king.
    pub(super) rank: u8,
}

impl Card {
    pub(super) fn deck() -> impl Iterator<Item = Card> {
        Suit::ALL.into_iter().flat_map(|suit| (1..=13).map(move |rank| Card { suit, rank }))
    }

    pub(super) fn is_eight(self) -> bool {
        self.rank == 8
    }

    /// Whether it may be played on `top` while `suit` is the suit to follow.
    pub(super) fn fits(self, top: Card, suit: Suit) -> bool {
        self.is_eight() || self.suit == suit || self.rank == top.rank
    }

    /// What it gives away when it is left in a hand.
    pub(super) fn points(self) -> u32 {
        if self.is_eight() { 50 } else { self.rank.min(10).into() }
    }

    /// Its bit in a set of the ranks of one suit.
    pub(super) fn rank_bit(self) -> u16 {
        1 << (self.rank - 1)
    }

    pub(super) fn name(self) -> [u8; 2] {
        [RANKS[usize::from(self.rank) - 1], SUITS[self.suit as usize]]
    }
}

impl From<Card> for String {
    fn from(card: Card) -> String {
        card.name().map(char::from).iter().collect()
    }
}

impl TryFrom<String> for Card {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Card, Self::Error> {
        let card = Card::deck().find(|card| card.name() == name.as_bytes());
        card.ok_or("a card is a rank and a suit, such as TS")
    }
}

impl std::fmt::Debug for Card {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&String::from(*self))
    }
}
