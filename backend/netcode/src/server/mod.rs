//! The server's end: when to step, with which keys, and what to tell each client.

mod input_queue;
mod link;
mod simulation;
mod ticker;

pub use link::{BadInput, Link};
pub use simulation::Simulation;
pub use ticker::Ticker;
