//! What a game provides in order to run on the 60 Hz loop.

use serde::Serialize;

use crate::bytes::Reader;
use crate::{Extras, Input, Level, OptionSpec, Point, Rng, Rules, Seat};

/// How often a realtime game steps.
pub const TICKS_PER_SECOND: u32 = 60;
pub const TICK_MS: f64 = 1000.0 / TICKS_PER_SECOND as f64;
/// With its header and its masks, a snapshot of such a view stays within 1,000 bytes.
pub const MAX_VIEW_BYTES: usize = 850;

/// How many snapshots a second every realtime game sends: 10, 20, 30, or by default 60.
pub const SNAPSHOT_RATE: OptionSpec =
    OptionSpec::ranges("snapshot_rate", &[(10, 10), (20, 20), (30, 30), (60, 60)], 60);

/// A realtime game with views, packing and bots of its own, for one that hides things, is large, or
/// wants lag compensation. Start with [`SimpleRealtime`](crate::SimpleRealtime), which needs none.
pub trait RealtimeGame: Rules {
    /// [`Keys`](crate::Keys) or [`Stick`](crate::Stick).
    type Input: Input;
    /// What one player is sent. It may be `Self`.
    type View: RealtimeView;
    /// Plays empty seats, and stands in for players who have gone.
    type Bot: RealtimeBot<Self>;

    /// The optional traits that it has.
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
    /// Appends the view without loss, in 850 bytes at most; [`pack`](crate::bytes::pack) will do. Snapshots carry the bytes that changed, so each field
    /// should keep its place, and those that change together should be neighbours.
    fn pack(&self, out: &mut Vec<u8>);

    /// The inverse of `pack`. No input may make this, or any use of its result, panic.
    fn unpack(bytes: &mut Reader) -> Option<Self>;

    /// The score of each seat.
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

/// A bot of a [`RealtimeGame`]. It sees only its seat's view.
pub trait RealtimeBot<G: RealtimeGame>: Sized + Send + 'static {
    /// What a search finds; `()` for a bot that makes none.
    type Plan: Send + 'static;

    /// A bot for `seat`, with randomness of its own.
    fn new(level: Level, seat: Seat, rng: Rng) -> Self;

    /// Called once a tick, inside the tick, so it must be cheap.
    fn input(&mut self, view: &G::View) -> G::Input;

    /// Asked after `input`, in ticks when none of the match's searches is running. The plan comes
    /// to `adopt` a tick later as a rule, but on a busy server much later.
    fn search(&mut self, _view: &G::View) -> Option<BotSearch<Self::Plan>> {
        None
    }

    /// Takes what its search found.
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
