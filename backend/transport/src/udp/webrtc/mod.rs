//! The WebRTC data channel.

mod channel;
mod offer;

pub(super) use channel::is_dtls;
pub use offer::answer;
