// Helpers are test code too, though clippy exempts only the tests themselves.
#![allow(clippy::unwrap_used)]

mod baseline;
mod lab;
mod lag_compensation;
mod snapshots;

use kickabout_game::Setup;
use kickabout_game::any::Realtime;
use kickabout_volleyball::{GAME, State};

const VOLLEYBALL: &Realtime = &Realtime::of::<State>();

fn duel() -> Setup {
    Setup::new([0; 32], GAME.default_options(), 2)
}
