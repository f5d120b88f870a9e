//! Both ends of the realtime netcode, for any realtime game.
//!
//! Nothing here does I/O or reads a clock: times are arguments, in milliseconds. A tick's time on
//! the server's clock is `tick × TICK_MS`.

mod client;
mod flags;
pub mod lab;
mod picture;
mod server;
mod simulated;
mod wire;

pub use client::{Client, Smoothing};
pub use flags::Flags;
pub use picture::{Hold, NetStats, Picture, PlayReport};
pub use server::{BadInput, Intent, Link, Simulation, Ticker};
pub use simulated::{BadLink, LinkModel, SimulatedPath};
pub use wire::frame::Frame;
