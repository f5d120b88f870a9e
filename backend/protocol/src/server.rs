//! What the server sends.

use std::collections::BTreeMap;

use kickabout_game::{Game, LeftBy, Level, OptionSpec, Options, Reason, Seat, Team, Wanted};
use kickabout_netcode::Flags;
use serde::{Deserialize, Serialize};
use serde_json::{Number, Value};
use ts_rs::TS;

use crate::{
    ClubState, EventState, FormatSettings, MemberLink, Next, Refusal, TableId, TableInPlay,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "SCREAMING_SNAKE_CASE")]
#[expect(clippy::large_enum_variant, reason = "a message is encoded as soon as it is made")]
pub enum ServerMessage {
    Welcome {
        player: String,
        token: String,
        protocol: u32,
        /// The name in use: the one from `HELLO`, tidied, or a generated one.
        name: String,
        games: Vec<GameEntry>,
        presets: Vec<Preset>,
        /// Whether the server offers data channels.
        udp: bool,
        /// Whether it offers WebTransport too.
        #[serde(default)]
        webtransport: bool,
        /// Whether rooms can be open, and `QUICK_PLAY` works.
        #[serde(default)]
        quick_play: bool,
        /// The proxy's sign-in named this player, so a page must not keep the token.
        #[serde(default)]
        signed_in: bool,
        /// It gave the name too, and `RENAME` is refused.
        #[serde(default)]
        name_fixed: bool,
    },
    Pong {
        #[ts(type = "number")]
        t: Number,
        /// Milliseconds on the clock that numbers the ticks.
        server_time: f64,
    },
    Room(RoomState),
    Chat(ChatLine),
    Notice(Notice),
    View(TurnView),
    /// To a plain client, in place of a snapshot.
    State {
        tick: u64,
        /// Nil for a spectator.
        seat: Option<Seat>,
        /// Whether play stands still, for a pause, a player who dropped or a countdown after either.
        held: bool,
        #[ts(type = "unknown")]
        view: Value,
    },
    /// The newest report of each connected member who has sent one.
    Links {
        links: Vec<MemberLink>,
    },
    MatchOver(MatchOver),
    Event(EventState),
    Next(Next),
    /// From an admin to everyone who is connected.
    Announcement {
        text: String,
    },
    /// The message with this frame's `ref` has been carried out.
    Ok,
    Error(Refusal),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct GameEntry {
    pub game: String,
    pub options: Vec<OptionEntry>,
    /// The netcode flags that mean something in this game.
    pub netcode: Flags,
    #[serde(default)]
    pub constants: BTreeMap<String, f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Preset {
    pub name: String,
    pub netcode: Flags,
}

/// An option takes a whole number in one of the inclusive `ranges`, or one of the `words`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct OptionEntry {
    pub name: String,
    pub ranges: Vec<(u32, u32)>,
    pub words: Vec<String>,
}

impl From<Game> for GameEntry {
    fn from(game: Game) -> Self {
        let entry = |spec: &OptionSpec| OptionEntry {
            name: spec.name.into(),
            ranges: spec.allowed_ranges().into(),
            words: spec.allowed_words().iter().map(|&word| word.into()).collect(),
        };
        GameEntry {
            game: game.id().into(),
            options: game.options().iter().map(entry).collect(),
            constants: game.constants().iter().map(|&(name, value)| (name.into(), value)).collect(),
            netcode: Flags::meaningful(game),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct RoomState {
    /// The room's code.
    pub room: String,
    pub game: String,
    pub phase: Phase,
    pub host: String,
    pub options: Options,
    pub netcode: Flags,
    /// In the order in which they came.
    pub members: Vec<Member>,
    pub min_seats: u8,
    pub max_seats: u8,
    /// The spectators who wait for a seat, the next one first.
    pub queue: Vec<String>,
    /// A locked room lets only its members back in.
    pub locked: bool,
    /// Those who stay out until the host sends `READMIT`.
    #[serde(default)]
    pub removed: Vec<RemovedPerson>,
    /// Set while the phase is `playing`.
    #[serde(rename = "match")]
    pub current_match: Option<MatchStatus>,
    #[serde(default)]
    pub format: FormatSettings,
    /// The id of the event that is running.
    #[serde(default)]
    pub event: Option<String>,
    /// The one that `phase`, `match` and the seats are of. The lobby's is 0.
    #[serde(default)]
    pub table: TableId,
    /// Whether it is listed for anyone to join.
    #[serde(default)]
    pub open: bool,
    #[serde(default)]
    pub club: Option<ClubState>,
    /// Nil where nobody has a team.
    #[serde(default)]
    pub teams: Option<Teams>,
    /// The ids of the shared screens that are watching.
    #[serde(default)]
    pub screens: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Teams {
    pub count: u8,
    /// The most players on one.
    pub size: u8,
}

/// A room as admins see it.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct LiveRoom {
    #[serde(flatten)]
    pub state: RoomState,
    #[serde(default)]
    pub tables: Vec<TableInPlay>,
}

/// The answer to `GET /api/open-rooms`.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct OpenRooms {
    pub rooms: Vec<OpenRoom>,
    /// False if the operator has turned it off.
    pub quick_play: bool,
    /// An admin's, from the last ten minutes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub announcement: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct OpenRoom {
    pub room: String,
    pub game: String,
    /// Those who are connected.
    pub people: u32,
    pub free_seats: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby,
    Playing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Member {
    pub player: String,
    pub name: String,
    /// Nil for a spectator.
    pub seat: Option<Seat>,
    /// Nil for a spectator, and in a game without teams.
    pub team: Option<Team>,
    /// They or the host chose the team.
    #[serde(default)]
    pub picked: bool,
    pub bot: bool,
    /// It said so in its `HELLO`.
    #[serde(default)]
    pub program: bool,
    pub connected: bool,
    /// Away for so long that they are no longer waited for.
    #[serde(default)]
    pub gone: bool,
    /// Set for a bot.
    pub level: Option<Level>,
    /// Matches won in this room.
    pub wins: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct MatchStatus {
    pub id: String,
    /// The version of the rules that it began under, which an upgrade does not change.
    #[serde(default = "first_version")]
    pub rules_version: u16,
    /// By seat, including any who have since left the room.
    pub players: Vec<MatchPlayer>,
    /// Set while a duel waits for a player who dropped: the time until it is forfeit.
    pub forfeit_in_ms: Option<u32>,
    /// The seats whose players are out of the match. Bots play them on, and they cannot win.
    pub quit: Vec<Seat>,
    /// The seats that a bot plays until their player returns.
    pub stand_ins: Vec<Seat>,
    #[serde(default)]
    pub paused: bool,
}

/// What a record or a pod means that names no version.
pub fn first_version() -> u16 {
    1
}

/// One client's view of a turn game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct TurnView {
    #[serde(rename = "match")]
    pub id: String,
    /// How many actions came before this step.
    pub turn: u64,
    /// The reader's seat if it is waited for, and otherwise the first that is. Nil at the end.
    pub to_move: Option<Seat>,
    /// The seats that have yet to move in this step.
    #[serde(default)]
    pub waiting: Vec<Seat>,
    /// The seat that this client plays; nil for a spectator.
    pub seat: Option<Seat>,
    #[ts(type = "unknown")]
    pub view: Value,
    /// Empty unless it is this client's move.
    #[ts(type = "unknown[]")]
    pub legal: Vec<Value>,
    /// The fields of those actions that take a value of the reader's own; nil if there are none.
    #[serde(default)]
    pub form: Option<BTreeMap<String, Wanted>>,
    /// The time left until the server moves for the player; nil with no clock.
    pub clock_ms: Option<u32>,
    /// The last action was made by the clock.
    #[serde(default)]
    pub timed_out: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct MatchPlayer {
    pub player: String,
    pub name: String,
    pub bot: bool,
    /// A program has held the seat.
    pub program: bool,
    /// Nil in a game without teams.
    pub team: Option<Team>,
    /// Nil for one who is still in the match.
    pub left_by: Option<LeftBy>,
    /// Those who held the seat before, oldest first.
    pub earlier: Vec<EarlierHolder>,
    /// In a result, the share of the seat's play that this player made.
    pub played_pct: u8,
    /// In a result, the share that a stand-in or the clock made.
    pub stand_in_pct: u8,
}

impl Default for MatchPlayer {
    fn default() -> MatchPlayer {
        let (player, name, bot, program, team, left_by, earlier, stand_in_pct) = Default::default();
        MatchPlayer {
            player,
            name,
            bot,
            program,
            team,
            left_by,
            earlier,
            played_pct: 100,
            stand_in_pct,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct EarlierHolder {
    pub player: String,
    pub name: String,
    pub played_pct: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct RemovedPerson {
    pub player: String,
    pub name: String,
}

/// Something that happened in the room. It is not kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Notice {
    pub kind: NoticeKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NoticeKind {
    Joined,
    Left,
    Gone,
    Removed,
    Host,
    /// A guest wants to start, and becomes host if the host does nothing.
    Asked,
    /// The match is about to be abandoned, since nobody presses a key.
    Idle,
    /// Drop the player's name and chat.
    Erased,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ChatLine {
    /// Rises with each line in the room.
    pub id: u64,
    pub from: String,
    pub name: String,
    pub text: String,
    /// UTC milliseconds.
    pub at: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct MatchOver {
    #[serde(rename = "match")]
    pub id: String,
    pub game: String,
    /// By seat, as they sat in this match.
    pub players: Vec<MatchPlayer>,
    pub scores: Vec<u32>,
    pub winners: Vec<Seat>,
    pub reason: Reason,
    pub stored: bool,
}

/// The answer to `POST /.wrtc`.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Answer {
    pub sdp: String,
}

/// The answer to `POST /.wt`.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Ticket {
    /// One for each advertised address. One of them works, once.
    pub urls: Vec<String>,
    /// SHA-256, in hex.
    pub certificate_hashes: Vec<String>,
}
