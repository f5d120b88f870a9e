//! The messages on the WebSocket and the data channel. `docs/protocol.md` describes them, and the
//! page's TypeScript types are generated from them.

mod client;
mod codec;
mod error;
mod report;
mod server;

pub use client::{ClientMessage, Offer};
pub use codec::{DecodeError, Frame, MAX_CLIENT_FRAME_BYTES, decode, encode, encode_realtime};
pub use error::{ErrorCode, Refusal};
pub use report::{LinkReport, MemberLink, Transport, is_plausible};
pub use server::{
    Answer, ChatLine, GameEntry, MatchOver, MatchPlayer, MatchStatus, Member, OptionEntry, Phase,
    Preset, RoomState, ServerMessage, TurnView,
};

/// Sent in `WELCOME`.
pub const VERSION: u32 = 1;
/// The longest `CHAT` text, in characters as people see them.
pub const MAX_CHAT_CHARACTERS: usize = 500;
