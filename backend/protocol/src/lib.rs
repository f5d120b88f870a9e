//! The messages on the WebSocket and the data channel. `docs/build/protocol.md` describes them, and the
//! page's TypeScript types are generated from them.

mod client;
mod club;
mod code;
mod codec;
mod event;
mod refusal;
mod report;
mod server;

pub use client::{ClientMessage, Offer, TicketRequest};
pub use club::{ClubState, WebhookFormat};
pub use code::ErrorCode;
pub use codec::{
    Frame, MAX_CLIENT_FRAME_BYTES, Ref, decode, decode_ref, encode, encode_realtime,
    encode_with_ref,
};
pub use event::{
    BracketTable, EntrantStatus, EventState, Format, FormatSettings, Next, NextStep, Progress,
    Standing, TableId, TableInPlay,
};
pub use refusal::Refusal;
pub use report::{LinkReport, MemberLink, TransportKind, is_plausible};
pub use server::{
    Answer, ChatLine, EarlierHolder, GameEntry, LiveRoom, MatchOver, MatchPlayer, MatchStatus,
    Member, Notice, NoticeKind, OpenRoom, OpenRooms, OptionEntry, Phase, Preset, RemovedPerson,
    RoomState, ServerMessage, Teams, Ticket, TurnView, first_version,
};

/// Sent in `WELCOME`.
pub const VERSION: u32 = 1;
/// On every response: the path under which the server is, such as `/games/`.
pub const BASE_HEADER: &str = "kickabout-base";
/// The longest `CHAT` text, in characters as people see them.
pub const MAX_CHAT_CHARACTERS: usize = 500;
