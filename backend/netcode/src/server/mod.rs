//! The server's end: when to step, with which inputs, and what to tell each client.

mod input_queue;
mod lag_compensation;
mod link;
mod simulation;
mod ticker;

pub use input_queue::Intent;
pub use link::{BadInput, Link};
pub use simulation::Simulation;
pub use ticker::Ticker;
