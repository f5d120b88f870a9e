use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Codes are stable: one that has been released keeps its name and meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    BadMessage,
    UnknownType,
    FrameTooLarge,
    HelloFirst,
    BadName,
    BadChat,
    UnknownGame,
    BadOption,
    UnknownFlag,
    BadReport,
    UnknownRoom,
    RoomFull,
    RoomLocked,
    ServerFull,
    NotInRoom,
    NotHost,
    UnknownMember,
    NoFreeSeat,
    NotEnoughPlayers,
    MatchRunning,
    NoMatch,
    NotPlaying,
    CannotGiveSeat,
    IllegalAction,
    StaleTurn,
    RepeatedAction,
    NotYourTurn,
    /// Not an answer: the same player entered the room on another connection, and this one is out.
    Replaced,
    /// Not an answer: the host removed this player from the room.
    Removed,
    /// Not an answer: an admin closed the room, or a fault in the server ended it.
    RoomClosed,
    /// An admin has banned this player. It answers `HELLO`, and also comes unasked.
    Banned,
    BadToken,
    BadOffer,
    UdpOff,
    BadRequest,
    BadOrigin,
    Unauthorized,
    NotFound,
    Unavailable,
    /// The sender, or their address, has gone over a rate.
    RateLimited,
    /// The sender's address has as many connections, rooms, bots or offers as it may.
    TooMany,
    /// `HELLO`, or the rest of a request, did not come in time.
    TooSlow,
    NoEvent,
    NotOwner,
    /// The token is not that of a member of the club.
    NotMember,
    /// The operator has turned this off.
    NotAllowed,
}
