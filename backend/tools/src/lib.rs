//! The commands that measure and examine a server, or help to write for one.

pub mod bench;
pub mod doctor;
pub mod netsim;
pub mod new_game;
mod offline;
pub mod spar;
pub mod watch;

use kickabout_game::Registry;

/// For the arguments that name none.
const DEFAULT_GAME: &str = "volleyball";

/// A server may have left that one out.
fn default_game(games: &Registry) -> &'static str {
    let realtime = games.iter().find(|game| game.as_realtime().is_some());
    games.find(DEFAULT_GAME).or(realtime).or(games.iter().next()).map_or(DEFAULT_GAME, |it| it.id())
}
