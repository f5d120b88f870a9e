//! The rules and bots of every game.
//!
//! Nothing here does I/O, reads a clock or draws ambient randomness, and all arithmetic is
//! bit-exact on every target, so the server, the browser and a replay always agree.

pub mod bytes;
mod game;
mod keys;
pub mod log;
mod options;
mod playback;
mod realtime;
mod registry;
mod rng;
mod self_check;
mod turns;

pub mod bomber;
pub mod cards;
pub mod football;
pub mod volleyball;

pub use game::{GameInfo, Level, Outcome, Reason, Rules, Seat, Setup};
pub use keys::Keys;
pub use options::{Allowed, OptionError, OptionSpec, OptionValue, Options};
pub use realtime::{
    BotSearch, Point, RealtimeBot, RealtimeGame, RealtimeView, SNAPSHOT_RATE, Stride, TICK_MS,
    TICKS_PER_SECOND, Touches,
};
pub use registry::{UnknownGame, Visitor};
pub use rng::{Rng, Seed};
pub use self_check::self_check;
pub use turns::{IllegalAction, Stage, TURN_SECONDS, TurnGame};

registry::register! {
    Volleyball = realtime volleyball::State,
    Bomber = realtime bomber::State,
    Cards = turns cards::State,
    Football = turns football::State,
}
