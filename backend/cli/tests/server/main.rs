//! The real binary, over real sockets on loopback. One test binary, since each costs a link.

// Helpers are test code too, though clippy exempts only the tests themselves.
#![allow(clippy::unwrap_used)]

#[cfg(target_os = "linux")]
mod addresses;
mod admin;
mod bench;
mod channel;
mod check;
mod clubs;
mod connections;
mod doctor;
mod events;
mod fallback;
#[path = "../../../../fuzz/src/targets/mod.rs"]
mod fuzz_targets;
mod generated;
mod harness;
mod history;
mod lifecycle;
mod limits;
#[cfg(unix)]
mod moderation;
mod page;
mod pods;
mod postgres;
#[cfg(unix)]
mod recovery;
#[cfg(unix)]
mod release_1;
mod replays;
mod roles;
mod settings;
mod sign_in;
mod signalling;
mod site;
mod telemetry;
mod threads;
mod turns;
mod walls;
#[cfg(unix)]
mod webhooks;
mod websocket;
mod webtransport;
