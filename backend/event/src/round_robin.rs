//! A round robin: everyone meets everyone once, as soon as both are free.

use serde::{Deserialize, Serialize};

use super::entrant::{Placing, Verdict, WIN_POINTS};
use super::{Entry, Field};

// The letters of `Standing::results`.
const TO_COME: u8 = b'.';
const SELF: u8 = b'x';
const WON: u8 = b'w';
const DRAWN: u8 = b'd';
const LOST: u8 = b'l';
const WALKED_OVER: u8 = b'+';
const GAVE_WALKOVER: u8 = b'-';
const VOID: u8 = b'0';

/// For each entrant, a letter for each opponent.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct CrossTable(Vec<String>);

impl CrossTable {
    pub fn new(count: usize) -> CrossTable {
        let letter = |own, other| char::from(if own == other { SELF } else { TO_COME });
        CrossTable((0..count).map(|own| (0..count).map(|it| letter(own, it)).collect()).collect())
    }

    pub fn letter(&self, own: Entry, other: Entry) -> u8 {
        self.0[own].as_bytes()[other]
    }

    fn set(&mut self, own: Entry, other: Entry, letter: u8) {
        self.0[own].replace_range(other..=other, &char::from(letter).to_string());
    }

    pub fn unmet(&self, own: Entry) -> impl Iterator<Item = Entry> {
        (0..self.0.len()).filter(move |&other| self.letter(own, other) == TO_COME)
    }

    pub fn points_against(&self, own: Entry, other: Entry) -> u32 {
        match self.letter(own, other) {
            WON | WALKED_OVER => WIN_POINTS,
            DRAWN => Verdict::Drawn.points(),
            _ => 0,
        }
    }

    /// The pair's round in a schedule that fills every table in every round.
    fn round(&self, low: Entry, high: Entry) -> usize {
        let rounds = self.0.len().next_multiple_of(2) - 1;
        (low + if high == rounds { low } else { high }) % rounds
    }

    /// Gives whether it is complete.
    pub fn arrange(&mut self, field: &mut Field) -> bool {
        let mut free = field.free();
        let mut pairs = Vec::new();
        for (place, &low) in free.iter().enumerate() {
            let unmet = free[place..].iter().filter(|&&high| self.letter(low, high) == TO_COME);
            pairs.extend(unmet.map(|&high| (self.round(low, high), low, high)));
        }
        pairs.sort();
        for (_, low, high) in pairs {
            if free.contains(&low) && free.contains(&high) {
                free.retain(|&entry| entry != low && entry != high);
                // By parity, each has either side equally often, give or take one.
                field.arrange(if (low + high) % 2 == 1 {
                    vec![low, high]
                } else {
                    vec![high, low]
                });
            }
        }
        // Walkovers come last, so that one who returns can still play whoever has not finished.
        for own in free {
            if !self.unmet(own).any(|other| field.is_here(other)) {
                self.give_up_on_opponents_of(own, field);
            }
        }
        let everyone = 0..self.0.len();
        let is_complete = |table: &Self, own| table.unmet(own).next().is_none();
        if everyone.clone().all(|own| !field.is_here(own) || is_complete(self, own)) {
            for own in everyone.clone() {
                if !is_complete(self, own) && is_given_up(field, own) {
                    self.give_up_on_opponents_of(own, field);
                }
            }
        }
        everyone.into_iter().all(|own| is_complete(self, own))
    }

    fn give_up_on_opponents_of(&mut self, own: Entry, field: &mut Field) {
        for other in self.unmet(own).collect::<Vec<_>>() {
            if is_given_up(field, other) {
                let gains = field.is_here(own) && field.entrants[other].removed_by != Some(own);
                self.set(own, other, if gains { WALKED_OVER } else { VOID });
                self.set(other, own, if gains { GAVE_WALKOVER } else { VOID });
                field.entrants[own].walkovers += u32::from(gains);
                field.entrants[own].points += self.points_against(own, other);
            }
        }
    }

    pub fn record(&mut self, placings: &[Placing], field: &mut Field) {
        field.give_points(placings);
        for (own, other) in placings.iter().zip(placings.iter().rev()) {
            let letter = match own.verdict {
                Verdict::Won => WON,
                Verdict::Drawn => DRAWN,
                Verdict::Lost => LOST,
                Verdict::Void => VOID,
            };
            self.set(own.entry, other.entry, letter);
        }
    }
}

/// A match that they are absent from ends by its own rules first.
fn is_given_up(field: &mut Field, entry: Entry) -> bool {
    field.meeting_of(entry).is_none() && field.is_given_up(entry)
}
