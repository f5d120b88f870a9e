//! What a game provides in order to run on the 60 Hz loop.

use serde::Serialize;

use crate::bytes::Reader;
use crate::{Allowed, Extras, Input, Level, OptionSpec, Point, Rng, Rules, Seat};

pub const TICKS_PER_SECOND: u32 = 60;
pub const TICK_MS: f64 = 1000.0 / TICKS_PER_SECOND as f64;

/// Every realtime game lists this among its options.
pub const SNAPSHOT_RATE: OptionSpec = OptionSpec {
    name: "snapshot_rate",
    allowed: Allowed::Numbers { ranges: &[(10, 10), (20, 20), (30, 30), (60, 60)], default: 60 },
};

pub trait RealtimeGame: Rules {
    type Input: Input;
    type View: RealtimeView;
    type Bot: RealtimeBot<Self>;

    const EXTRAS: Extras<Self> = Extras::NONE;

    /// Advances by one tick. `inputs` has an entry for each seat.
    fn step(&mut self, inputs: &[Self::Input]);

    /// What the player in `seat` may know. Spectators are given the view of a seat they follow.
    fn view(&self, seat: Seat) -> Self::View;

    /// Guesses the next tick, within the scene. The player in `own` has that input. The others keep
    /// their last known ones, or on a grid only finish their stride, so that none overshoots.
    fn guess(view: &mut Self::View, own: Option<(Seat, Self::Input)>);

    /// Whether the player in `seat` has nothing left to play for now, and so may watch another.
    fn is_out(&self, _seat: Seat) -> bool {
        false
    }

    /// Called while every person is out, and only bots are left to watch. Gives whether it changed
    /// anything, which is then logged.
    fn hurry(&mut self) -> bool {
        false
    }
}

/// One client's knowledge of one tick. The page receives it as JSON.
pub trait RealtimeView: Clone + Serialize + Send + 'static {
    /// Appends the view without loss. Snapshots carry the bytes that changed, so each field
    /// should keep its place, and those that change together should be neighbours.
    fn pack(&self, out: &mut Vec<u8>);

    /// The inverse of `pack`. No input may make this, or any use of its result, panic.
    fn unpack(bytes: &mut Reader) -> Option<Self>;

    fn scores(&self) -> Vec<u32>;

    /// Where each seat's player is, or `None` when it is out of the game or out of sight.
    fn players(&self) -> Vec<Option<Point>>;

    /// Whose view it is, in a game in which views differ.
    fn focus(&self) -> Option<Seat> {
        None
    }

    /// Whether input moves the player in `seat`.
    fn is_live(&self, seat: Seat) -> bool;

    /// Changes at a cut, such as a new serve. Nothing is blended or guessed across one.
    fn scene(&self) -> u8;
}

/// Work that is too slow for the tick.
pub type BotSearch<Plan> = Box<dyn FnOnce() -> Plan + Send>;

pub trait RealtimeBot<G: RealtimeGame>: Sized + Send + 'static {
    /// What a search finds.
    type Plan: Send + 'static;

    fn new(level: Level, seat: Seat, rng: Rng) -> Self;

    /// Called once a tick, inside the tick, so it must be cheap.
    fn input(&mut self, view: &G::View) -> G::Input;

    /// Asked after `input`, in ticks when none of the match's searches is running. The plan comes
    /// to `adopt` a tick later as a rule, but on a busy server much later.
    fn search(&mut self, _view: &G::View) -> Option<BotSearch<Self::Plan>> {
        None
    }

    fn adopt(&mut self, _plan: Self::Plan) {}

    /// Plays as a person at a screen would, with a 200 ms reaction, for measuring the netcode.
    /// It is never asked to `search`.
    fn at_a_screen(seat: Seat, rng: Rng) -> Self {
        Self::new(Level::Normal, seat, rng)
    }

    /// What such a player believes: `view`, with the ball where it is drawn, and their own player
    /// where the inputs that they have already made will take it.
    fn imagine(&self, _view: &mut G::View, _ball: Option<Point>, _in_flight: &[G::Input]) {}
}
