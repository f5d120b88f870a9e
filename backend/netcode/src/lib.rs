//! Both ends of the realtime netcode, for any `RealtimeGame`.
//!
//! Nothing here does I/O or reads a clock: times are arguments, in milliseconds. A tick's time on
//! the server's clock is `tick × TICK_MS`.

mod client;
mod picture;
mod server;
mod wire;

pub use client::Client;
pub use picture::{Hold, NetStats, Picture};
pub use server::{BadInput, Link, Simulation, Ticker};
pub use wire::frame::Frame;
