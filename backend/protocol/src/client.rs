//! What clients send.

use std::collections::BTreeMap;

use kickabout_game::{Level, Seat, Team};
use kickabout_netcode::PlayReport;
use serde::{Deserialize, Serialize};
use serde_json::{Number, Value};
use ts_rs::TS;

use crate::{LinkReport, TableId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "SCREAMING_SNAKE_CASE")]
pub enum ClientMessage {
    /// Comes first. A missing or blank name is replaced by a generated one.
    Hello {
        #[ts(optional)]
        name: Option<String>,
        #[ts(optional)]
        token: Option<String>,
        /// The cookie is then ignored.
        #[ts(optional)]
        guest: Option<bool>,
        /// Its matches then count as matches with bots.
        #[ts(optional)]
        program: Option<bool>,
        /// Realtime play then goes as `STATE` and `INPUT` maps.
        #[ts(optional)]
        plain: Option<bool>,
    },
    Ping {
        #[ts(type = "number")]
        t: Number,
    },
    CreateRoom {
        game: String,
        #[ts(optional)]
        spectate: Option<bool>,
    },
    JoinRoom {
        room: String,
        #[ts(optional)]
        spectate: Option<bool>,
        /// Watches without being a member.
        #[ts(optional)]
        screen: Option<bool>,
    },
    /// Joins the open room of this game that most needs a player, or makes one.
    QuickPlay {
        game: String,
    },
    LeaveRoom,
    TakeSeat,
    LeaveSeat,
    /// A spectator also takes a seat by this.
    JoinTeam {
        team: Team,
    },
    /// By player. Nil takes back a pick.
    SetTeams {
        #[ts(type = "Record<string, number | null>")]
        teams: BTreeMap<String, Option<Team>>,
    },
    Rename {
        name: String,
    },
    Chat {
        text: String,
    },
    SetGame {
        game: String,
    },
    SetOptions {
        #[ts(type = "Record<string, number | string>")]
        options: BTreeMap<String, Value>,
    },
    /// What is left out gets its default.
    SetFormat {
        #[ts(type = "Format")]
        format: String,
        #[ts(optional)]
        minutes: Option<i64>,
        #[ts(optional)]
        table_size: Option<i64>,
        #[ts(optional)]
        break_seconds: Option<i64>,
    },
    SetNetcode {
        netcode: BTreeMap<String, bool>,
    },
    /// Not answered. `play` covers the time in a realtime match since the last report.
    Report {
        link: LinkReport,
        #[ts(optional)]
        play: Option<PlayReport>,
    },
    /// Answered by `LINKS`.
    GetLinks,
    AddBot {
        #[ts(optional)]
        level: Option<Level>,
    },
    /// Removes a bot, or a person, who then stays out.
    RemoveMember {
        player: String,
    },
    /// Lets someone who was removed come back.
    Readmit {
        player: String,
    },
    Start,
    /// From a plain client. It is held until the next.
    Input {
        #[ts(type = "unknown")]
        input: Value,
    },
    /// `action` is an entry of `legal` in the `VIEW` with this `turn`, with any `form` filled in.
    Action {
        turn: u64,
        #[ts(type = "unknown")]
        action: Value,
    },
    /// Chooses whose view a spectator, or a player who is out of the round, is sent.
    Follow {
        seat: Seat,
    },
    Resign,
    /// For the only person in a match.
    SetPaused {
        paused: bool,
    },
    EndMatch,
    /// Without a table, goes back to the lobby.
    Watch {
        #[ts(optional)]
        table: Option<TableId>,
    },
    EndEvent,
    SetOpen {
        open: bool,
    },
    /// In a club, an owner changes its title with this.
    MakeClub {
        title: String,
    },
    NewSeason,
    SetOwner {
        player: String,
        owner: bool,
    },
    DeleteClub,
    /// Without a URL, the club has none.
    SetWebhook {
        #[ts(optional)]
        url: Option<String>,
        #[ts(optional, as = "Option<crate::WebhookFormat>")]
        format: Option<String>,
    },
    SetLocked {
        locked: bool,
    },
    SetHost {
        player: String,
    },
    /// Moves the seat of a member who is away to a spectator.
    GiveSeat {
        from: String,
        to: String,
    },
    /// Any `type` that this version does not know.
    #[serde(other)]
    #[ts(skip)]
    Unknown,
}

impl ClientMessage {
    /// From a person with a connection of their own.
    pub fn hello(name: Option<String>, token: Option<String>) -> ClientMessage {
        ClientMessage::Hello { name, token, guest: None, program: None, plain: None }
    }
}

/// The body of `POST /.wt`.
#[derive(Clone, Serialize, Deserialize, TS)]
pub struct TicketRequest {
    pub token: String,
}

/// The body of `POST /.wrtc`.
#[derive(Clone, Serialize, Deserialize, TS)]
pub struct Offer {
    pub token: String,
    pub sdp: String,
}
