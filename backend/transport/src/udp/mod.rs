//! Every data channel, on one UDP socket. Each peer belongs to one runner.

mod advertise;
mod allowance;
mod batch;
mod health;
mod offer;
mod peer;
mod peers;
mod port;
mod socket;

pub use advertise::{Advertise, advertise, is_public};
pub use allowance::Allowance;
pub use offer::answer;
pub use peer::Peer;
pub(crate) use peers::{Peers, Registration};
pub use port::Port;
pub use socket::bind;
