//! What one player, or a spectator, knows. Only `hand` and `top` name cards.

use serde::Serialize;
use ts_rs::TS;

use super::State;
use super::card::{Card, Suit};
use kickabout_game::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CardsView")]
pub struct View {
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    /// Oldest card first. Empty for a spectator.
    pub hand: Vec<Card>,
    pub top: Card,
    /// The suit to follow: the top card's, or the one that an eight named.
    pub suit: Suit,
    pub counts: Vec<u8>,
    pub stock: u8,
    /// How many cards lie under `top`.
    pub discards: u8,
    pub scores: Vec<u32>,
    pub target: u32,
    /// Counted from 1.
    pub round: u32,
    /// Whether the player to move has drawn this turn.
    pub drawn: bool,
    pub last: Option<Move>,
    pub last_round: Option<RoundResult>,
    /// By suit (C, D, H, S), the ranks in the pile, as bits from the ace up.
    pub played: [u16; 4],
    /// By seat and suit, the most cards that a player can hold if they draw only when they must.
    /// It is worked out from public moves alone.
    pub may_hold: Vec<[u8; 4]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CardsMove")]
pub struct Move {
    pub seat: Seat,
    pub kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "CardsMoveKind")]
pub enum MoveKind {
    Play,
    Draw,
    /// A pass after a draw.
    Keep,
    /// A pass with nothing to draw.
    Pass,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CardsRoundResult")]
pub struct RoundResult {
    pub winner: Seat,
    pub points: u32,
    /// By seat, the points left in hand.
    pub left: Vec<u32>,
    /// The rank (1 to 13) and suit of the card that the winner went out with. `None` if blocked.
    pub out_with: Option<(u8, Suit)>,
}

impl View {
    pub(super) fn new(state: &State, seat: Option<Seat>) -> View {
        let round = &state.round;
        let hand = seat.and_then(|seat| round.hands.get(usize::from(seat)));
        let mut played = [0; 4];
        for card in round.discards.iter().chain([&round.top]) {
            played[card.suit as usize] |= card.rank_bit();
        }
        let counts: Vec<u8> = round.hands.iter().map(|hand| hand.len() as u8).collect();
        let may_hold = round.may_hold.iter().zip(&counts);
        View {
            seat,
            hand: hand.cloned().unwrap_or_default(),
            top: round.top,
            suit: round.suit,
            stock: round.stock.len() as u8,
            discards: round.discards.len() as u8,
            scores: state.scores.clone(),
            target: state.target,
            round: state.round_number,
            drawn: round.drawn,
            last: state.last,
            last_round: state.last_round.clone(),
            played,
            may_hold: may_hold.map(|(suits, &count)| suits.map(|most| most.min(count))).collect(),
            counts,
        }
    }
}
