//! What a game is. Authors implement [`Rules`] with [`TurnGame`] or [`RealtimeGame`], and export a
//! [`Game`]. The engine sees every game through [`any`], and finds it in a [`Registry`].
//!
//! Nothing here does I/O, reads a clock or draws ambient randomness, and all arithmetic is
//! bit-exact on every target, so the server, the browser and a replay always agree.

pub mod any;
pub mod bytes;
mod extras;
mod game;
mod history;
mod input;
mod judging;
pub mod log;
mod options;
mod playback;
mod point;
mod realtime;
mod reel;
mod registry;
mod rng;
mod rules;
mod self_check;
mod stick;
mod turns;
pub mod typescript;

pub use extras::{BallGame, Extras, GridGame, Stride, Touches};
pub use game::{BadSetup, Game};
pub use history::{SeatHistory, Shares};
pub use input::{Input, InputBits, InputLayout, Keys};
pub use judging::{Judging, LeftBy, Outcome, Reason};
pub use options::{Allowed, OptionError, OptionSpec, OptionValue, Options};
pub use playback::{Playback, replay};
pub use point::Point;
pub use realtime::{
    BotSearch, RealtimeBot, RealtimeGame, RealtimeView, SNAPSHOT_RATE, TICK_MS, TICKS_PER_SECOND,
};
pub use reel::Reel;
pub use registry::Registry;
pub use rng::{Rng, Seed};
pub use rules::{GameInfo, Level, Rules, Seat, Setup, Team};
pub use self_check::self_check;
pub use stick::Stick;
pub use turns::{IllegalAction, Stage, TURN_SECONDS, TurnGame};
