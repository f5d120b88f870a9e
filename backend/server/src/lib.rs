//! The server: the threads that run shards, HTTP, the pods, and the commands on stored matches.
//! It is given its games. `docs/contribute/architecture.md` is the map.

mod cluster;
pub mod history;
mod http;
mod restoring;
mod runner;
pub mod serve;
pub mod settings;
mod telemetry;
mod waking;
mod webhooks;

use kickabout_game::Registry;

/// What a binary is made of.
#[derive(Clone)]
pub struct Product {
    pub games: Registry,
    pub version: &'static str,
    pub commit: &'static str,
    /// Its games are being changed, so pages reload as soon as they are out of date.
    pub is_watched: bool,
}
