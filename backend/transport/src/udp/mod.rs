//! Every data channel and WebTransport session, on one UDP socket. Each peer belongs to one runner.

mod advertise;
mod allowance;
mod batch;
mod health;
mod peer;
mod peers;
mod port;
mod socket;
mod stack;
pub mod webrtc;
pub mod webtransport;

pub use advertise::{Advertise, advertise, is_public};
pub use allowance::Allowance;
pub use peer::Peer;
pub(crate) use peers::{Peers, Registration};
pub use port::{Owner, Port};
pub use socket::bind;
pub use stack::Via;
