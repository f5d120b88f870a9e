//! One deal, played until someone goes out or play is blocked.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::card::{Card, Suit};
use kickabout_game::{Rng, Seat};

/// Players can pass the same few cards round for ever, so a round this long counts as blocked.
pub(super) const MAX_TURNS: u16 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "CardsAction")]
pub enum Action {
    Play {
        card: Card,
        /// The suit that an eight names. No other card has one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        suit: Option<Suit>,
    },
    Draw,
    Pass,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Round {
    /// Each in the order in which its cards arrived.
    pub hands: Vec<Vec<Card>>,
    /// Drawn from the end.
    pub stock: Vec<Card>,
    /// The pile under `top`.
    pub discards: Vec<Card>,
    pub top: Card,
    pub suit: Suit,
    pub opener: usize,
    pub turns: u16,
    /// The mover has drawn, and may only play that card or pass.
    pub drawn: bool,
    /// Passes in a row with nothing to draw.
    pub passes: usize,
    /// See `View::may_hold`.
    pub may_hold: Vec<[u8; 4]>,
    /// Shuffles the discards.
    pub rng: Rng,
}

impl Round {
    pub fn deal(seats: usize, opener: usize, mut rng: Rng) -> Round {
        let mut stock: Vec<Card> = Card::deck().collect();
        rng.shuffle(&mut stock);
        let size = if seats == 2 { 7 } else { 5 };
        let hands = (0..seats).map(|_| stock.split_off(stock.len() - size)).collect();
        // Eights that are turned up go to the bottom. At least 22 cards are left, so this ends.
        while stock.last().is_some_and(|card| card.is_eight()) {
            stock.rotate_right(1);
        }
        let top = stock.remove(stock.len() - 1);
        Round {
            hands,
            stock,
            discards: Vec::new(),
            top,
            suit: top.suit,
            opener,
            turns: 0,
            drawn: false,
            passes: 0,
            may_hold: vec![[size as u8; 4]; seats],
            rng,
        }
    }

    pub fn mover(&self) -> usize {
        (self.opener + usize::from(self.turns)) % self.hands.len()
    }

    /// The plays in the hand's order, then the one way not to play.
    pub fn legal(&self) -> Vec<Action> {
        let hand = &self.hands[self.mover()];
        let first = if self.drawn { hand.len() - 1 } else { 0 };
        let mut legal = Vec::new();
        for &card in hand[first..].iter().filter(|card| card.fits(self.top, self.suit)) {
            if card.is_eight() {
                legal.extend(Suit::ALL.map(|suit| Action::Play { card, suit: Some(suit) }));
            } else {
                legal.push(Action::Play { card, suit: None });
            }
        }
        let nothing_to_draw = self.stock.is_empty() && self.discards.is_empty();
        legal.push(if self.drawn || nothing_to_draw { Action::Pass } else { Action::Draw });
        legal
    }

    /// `action` must be legal.
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Play { card, suit } => self.play(card, suit.unwrap_or(card.suit)),
            Action::Draw => self.draw(),
            Action::Pass => self.pass(),
        }
        self.drawn = action == Action::Draw;
        self.turns += u16::from(!self.drawn);
    }

    fn play(&mut self, card: Card, suit: Suit) {
        let seat = self.mover();
        self.hands[seat].retain(|&held| held != card);
        self.discards.push(std::mem::replace(&mut self.top, card));
        (self.suit, self.passes) = (suit, 0);
        if !self.drawn && !card.is_eight() {
            let count = &mut self.may_hold[seat][card.suit as usize];
            *count = count.saturating_sub(1);
        }
    }

    fn draw(&mut self) {
        if self.stock.is_empty() {
            std::mem::swap(&mut self.stock, &mut self.discards);
            self.rng.shuffle(&mut self.stock);
        }
        let seat = self.mover();
        self.hands[seat].extend(self.stock.pop());
        self.may_hold[seat][self.suit as usize] = 0;
    }

    fn pass(&mut self) {
        let seat = self.mover();
        if self.drawn {
            self.may_hold[seat] = self.may_hold[seat].map(|count| count.saturating_add(1));
        } else {
            self.passes += 1;
        }
        self.may_hold[seat][self.suit as usize] = 0;
    }

    pub fn hand_points(&self) -> Vec<u32> {
        self.hands.iter().map(|hand| hand.iter().map(|card| card.points()).sum()).collect()
    }

    /// The lowest hand once the round is over. A tie goes to fewer cards, then to the later seat
    /// in the order of play, which had the worse start.
    pub fn winner(&self) -> Option<Seat> {
        let seats = self.hands.len();
        let blocked = self.passes == seats || self.turns == MAX_TURNS;
        if !blocked && !self.hands.iter().any(Vec::is_empty) {
            return None;
        }
        let points = self.hand_points();
        let last_first = (0..seats).rev().map(|place| (self.opener + place) % seats);
        let lowest = last_first.min_by_key(|&seat| (points[seat], self.hands[seat].len()));
        lowest.map(|seat| seat as Seat)
    }

    pub fn write_state(&self, out: &mut Vec<u8>) {
        for pile in self.hands.iter().chain([&self.stock, &self.discards]) {
            out.push(pile.len() as u8);
            out.extend(pile.iter().flat_map(|card| card.name()));
        }
        out.extend(self.top.name());
        out.extend([self.suit as u8, self.opener as u8, self.drawn.into(), self.passes as u8]);
        out.extend(self.turns.to_le_bytes());
        out.extend(self.rng.clone().seed());
    }
}
