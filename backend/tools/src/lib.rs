//! The commands that measure and examine a server, or help to write for one.

pub mod bench;
pub mod doctor;
mod games;
pub mod netsim;
pub mod new_game;
mod offline;
pub mod spar;
pub mod watch;

pub use games::with_games;
