//! What a game is. Authors implement [`Rules`] with [`TurnGame`], [`SimpleRealtime`] or
//! [`RealtimeGame`], and export a [`Game`]. The engine sees every game through [`any`], and finds
//! it in a [`Registry`].
//!
//! The crate `kickabout` publishes a part of this one. Within that part, `#[doc(hidden)]` marks what
//! is the engine's alone.
//!
//! Only [`check`] and [`typescript`] do I/O. Nothing reads a clock or draws ambient randomness, and
//! all arithmetic is bit-exact on every target, so the server, the browser and a replay always agree.

pub mod any;
pub mod bytes;
pub mod check;
mod extras;
mod form;
mod game;
mod history;
mod input;
mod judging;
pub mod log;
mod options;
mod page;
mod playback;
mod playouts;
mod point;
mod realtime;
mod reel;
mod registry;
mod rng;
mod rules;
mod simple;
mod stick;
mod text;
mod turns;
pub mod typescript;

pub use extras::{BallGame, Extras, GridGame, Stride, Touches};
pub use form::{Field, Wanted};
pub use game::{BadSetup, Game};
pub use history::{SeatHistory, Shares};
pub use input::{Input, InputBits, InputLayout, Keys};
pub use judging::{Judging, LeftBy, Outcome, Reason};
pub use options::{OptionError, OptionSpec, OptionValue, Options};
pub use page::{Asset, Page};
pub use playback::{Playback, replay};
pub use point::Point;
pub use realtime::{
    BotSearch, MAX_VIEW_BYTES, RealtimeBot, RealtimeGame, RealtimeView, SNAPSHOT_RATE, TICK_MS,
    TICKS_PER_SECOND,
};
pub use reel::Reel;
pub use registry::{Registry, is_game_id};
pub use rng::{Rng, Seed};
pub use rules::{Level, Rules, Seat, Setup, Team};
pub use simple::SimpleRealtime;
pub use stick::Stick;
pub use text::{PlayerText, Text};
pub use turns::{MAX_ACTIONS, Stage, TURN_SECONDS, TurnGame};
