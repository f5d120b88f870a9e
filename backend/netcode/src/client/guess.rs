//! Runs the rules on from a snapshot.
//!
//! Far ahead of the snapshot, another player's touch rests on keys that are long out of date, and
//! would mostly send the ball the wrong way. There the ball waits at that player for better news.

use kickabout_game::any::View;
use kickabout_game::{InputBits, Seat};

use super::ball_snap::others_touches;

/// A round trip of up to about 130 ms stays within this.
const TRUSTED_TICKS: u64 = 10;

pub struct Guess {
    pub view: View,
    ticks: u64,
    /// The view whose ball waits.
    waiting: Option<View>,
}

impl Guess {
    pub fn from(view: View) -> Guess {
        Guess { view, ticks: 0, waiting: None }
    }

    pub fn advance(&mut self, own: Option<(Seat, InputBits)>) {
        self.ticks += 1;
        let is_in_doubt = self.ticks > TRUSTED_TICKS && self.view.ball().is_some();
        let before = (is_in_doubt && self.waiting.is_none()).then(|| self.view.clone());
        self.view.guess(own);
        let touches = |view: &View| others_touches(view, own.map(|(seat, _)| seat));
        if let Some(before) = before.filter(|before| touches(before) != touches(&self.view)) {
            self.waiting = Some(before);
        }
        if let Some(waiting) = &self.waiting {
            self.view.take_ball(waiting);
        }
    }
}
