//! A bot that wanders.

use super::{Direction, View};
use crate::{Keys, Level, Point, RealtimeBot, RealtimeView, Rng, Seat};

pub struct Bot {
    seat: Seat,
    rng: Rng,
    keys: Keys,
}

impl RealtimeBot<View> for Bot {
    type Plan = ();

    fn new(_level: Level, seat: Seat, rng: Rng) -> Bot {
        Bot { seat, rng, keys: Keys::NONE }
    }

    fn keys(&mut self, _view: &View) -> Keys {
        if self.rng.below(40) == 0 {
            self.keys = self.rng.pick(&Direction::ALL).map_or(Keys::NONE, |way| way.key());
        }
        self.keys
    }

    fn at_a_screen(seat: Seat, rng: Rng) -> Bot {
        Bot::new(Level::Normal, seat, rng)
    }

    fn imagine(&self, view: &mut View, _ball: Option<Point>, keys_in_flight: &[Keys]) {
        keys_in_flight.iter().for_each(|&keys| view.guess(Some((self.seat, keys))));
    }
}
