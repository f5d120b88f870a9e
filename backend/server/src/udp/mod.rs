//! Every data channel, on one UDP socket. One task owns all of it, so nothing here locks.

mod advertise;
mod health;
mod offer;
mod peer;
mod peers;
mod socket;

pub use advertise::{Advertise, advertise, is_public};
pub use offer::answer;
pub use peer::Peer;
pub use peers::Peers;
