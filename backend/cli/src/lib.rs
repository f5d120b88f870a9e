//! Kickabout as a library: write a game's rules, and get a whole server for it, with rooms, bots,
//! prediction, replays, crash recovery, tournaments and ratings.
//!
//! `kickabout new-game DIR` writes a project to start from. In it:
//!
//! - `src/lib.rs` implements [`Rules`], with [`TurnGame`] or [`SimpleRealtime`], and calls [`game!`].
//! - `build.rs` calls `kickabout::build()`, which makes the game's WebAssembly and its page.
//! - `tests` call [`check!`].
//! - `src/main.rs` gives [`run`] the games:
//!
//! ```no_run
//! # const GAME: kickabout::Game = kickabout_football::GAME;
//! fn main() -> std::process::ExitCode {
//!     kickabout::run(kickabout::games().with(GAME))
//! }
//! ```
//!
//! All that this documentation shows keeps working in later releases. What it hides may not.

#[cfg(all(feature = "engine", not(target_arch = "wasm32")))]
mod commands;
#[cfg(all(feature = "engine", not(target_arch = "wasm32")))]
mod mistakes;

#[cfg(all(feature = "engine", not(target_arch = "wasm32")))]
pub use commands::{games, run};
#[cfg(feature = "engine")]
pub use kickabout_game::{
    BallGame, BotSearch, Extras, Field, Game, GridGame, Input, Keys, Level, OptionSpec, Options,
    Point, RealtimeBot, RealtimeGame, RealtimeView, Registry, Rng, Rules, SNAPSHOT_RATE, Seat,
    Seed, Setup, SimpleRealtime, Stage, Stick, Stride, TICKS_PER_SECOND, TURN_SECONDS, Team, Text,
    Touches, TurnGame,
};

/// For a [`RealtimeView`] that packs itself.
#[cfg(feature = "engine")]
pub mod bytes {
    pub use kickabout_game::bytes::{Reader, pack, unpack};
}

/// All that a game's `build.rs` does: it compiles the rules to WebAssembly, and bundles the `page`
/// folder, for [`game!`]. It needs Node.js, and the feature `build`.
#[cfg(feature = "build")]
pub fn build() {
    kickabout_bundler::game();
}

/// Defines `pub const GAME`, which is the given [`Game`] with the page that `build.rs` made. Call
/// it once in a game's `src/lib.rs`, as in `kickabout::game!(Game::turns::<State>());`.
#[macro_export]
macro_rules! game {
    ($game:expr) => {
        /// The game, for a server's `Registry`.
        pub const GAME: $crate::Game = $game.with_page({
            use $crate::internal::*;
            static PAGE: Page = include!(concat!(env!("OUT_DIR"), "/page.rs"));
            &PAGE
        });

        #[cfg(target_arch = "wasm32")]
        $crate::internal::export!(GAME);
    };
}

/// Checks a game in one of its tests, as in `kickabout::check!(GAME);`, and panics at a fault.
///
/// It plays every version under several setups, with random input and with bots. The game must end,
/// replay to the same state, go on alike from a copy that was saved at any step, never panic, fit a
/// datagram, and agree with its WebAssembly. Without the WebAssembly target it says so, and leaves
/// the last out.
#[macro_export]
macro_rules! check {
    ($game:expr) => {
        $crate::internal::check($game, concat!(env!("OUT_DIR"), "/rules"))
    };
}

/// For the macros.
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod internal {
    use std::io::Write;
    use std::path::Path;

    pub use kickabout_game::{Asset, Page};
    use kickabout_game::{Game, check};
    #[cfg(target_arch = "wasm32")]
    pub use kickabout_wasm::export;

    const STEPS_IN_WEBASSEMBLY: u32 = 10_000;

    #[track_caller]
    pub fn check(game: Game, webassembly: &str) {
        let folder = Path::new(webassembly);
        let verdict = check::rules(game).and_then(|()| match game.page().and_then(|it| it.lack) {
            None => check::webassembly(game, folder, STEPS_IN_WEBASSEMBLY),
            // The folder then has the compiler's errors.
            Some(lack) if folder.exists() => Err(lack.into()),
            // Not `eprintln!`, which a test that passes would swallow.
            Some(lack) => {
                writeln!(std::io::stderr(), "Not checked in WebAssembly. {lack}").or(Ok(()))
            }
        });
        if let Err(fault) = verdict {
            panic!("{fault}");
        }
    }
}
