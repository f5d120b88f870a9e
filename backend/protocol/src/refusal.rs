//! Every refusal, on the WebSocket and over HTTP: its cause, its parameters, its code and its sentence.

use std::collections::BTreeMap;

use kickabout_game::any::Refused;
use kickabout_game::{Field, OptionError, Wanted};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::ErrorCode;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub code: ErrorCode,
    /// For a person to read.
    pub message: String,
    /// Names the sentence, of which a code may have several.
    #[serde(default)]
    pub cause: String,
    /// The values in the sentence.
    #[serde(default)]
    #[ts(type = "Record<string, number | string>")]
    pub params: BTreeMap<String, Value>,
    /// The limit whose metric counts it when it is sent.
    #[serde(skip)]
    pub limit: Option<&'static str>,
}

macro_rules! refusals {
    ($($cause:ident($($param:ident: $type:ty),*) $code:ident $sentence:literal)*) => {
        impl Refusal {$(
            #[doc = $sentence]
            pub fn $cause($($param: $type),*) -> Refusal {
                Refusal {
                    code: ErrorCode::$code,
                    message: format!($sentence),
                    cause: stringify!($cause).into(),
                    params: BTreeMap::from([$((stringify!($param).into(), $param.into())),*]),
                    limit: None,
                }
            }
        )*}
    };
}

refusals! {
    // Any message.
    frame_too_large(most: usize) FrameTooLarge "A frame can have at most {most} bytes."
    message_failed() Unavailable "The server failed on that message."

    // Players and their words.
    name_too_long(most: usize) BadName "A name can have at most {most} characters."
    blank_name() BadName "A name cannot be blank."
    bad_chat(most: usize) BadChat "A chat line has 1 to {most} characters."
    name_is_fixed() NotAllowed "Your name comes from this site's sign-in, and cannot be changed here."
    sign_in_to_create() NotAllowed "Only people who have signed in can make a room here. Anyone can join one by its link."
    banned() Banned "You are banned from this server."

    // Entering and leaving a room.
    unknown_room() UnknownRoom "There is no room with that code. It may have closed."
    room_full(most: usize) RoomFull "This room has {most} people."
    room_locked() RoomLocked "The host has locked this room."
    too_many_screens(most: usize) RoomFull "This room has {most} screens."
    everyone_left() RoomClosed "Everyone has left this room."
    not_in_room() NotInRoom "Join a room first."
    replaced() Replaced "You opened this room somewhere else."
    removed_by_host() Removed "The host removed you."
    still_removed() Removed "You were removed from this room. You can come back once the host lets you in."
    removed_by_admin() Removed "An admin removed you from the room."
    closed_by_admin() RoomClosed "An admin closed this room."
    closed_by_fault() RoomClosed "A fault in the server ended this room. You can make another."

    // The lobby.
    not_host() NotHost "Only the host can do that."
    unknown_game(games: &str) UnknownGame "There is no such game. The games are: {games}."
    unknown_option(options: &str) BadOption "This game has no such option. Its options are: {options}."
    option_out_of_range(name: &str, allowed: &str) BadOption "The option {name} must be {allowed}."
    unknown_member() UnknownMember "That player is not in the room."
    host_not_here() UnknownMember "The new host must be a person who is here."
    no_free_seat() NoFreeSeat "Every seat is taken."
    not_enough_players(needed: u8) NotEnoughPlayers "This game needs {needed} players. Invite a friend or add a bot."
    no_teams() BadOption "There are no teams to pick with this game, its options and this format."
    unknown_team(last: u8) BadOption "The teams are numbered from 0 to {last}."
    team_full(most: u8) NoFreeSeat "A team has at most {most} players. Someone must leave it first, or the host can move them."
    not_seated() UnknownMember "Only someone with a seat can be put on a team."
    one_team() NotEnoughPlayers "Everyone is on one team. Have someone change sides, or add a bot."
    cannot_give_seat() CannotGiveSeat "A seat can go from a player who is away to a spectator who is here."
    taker_has_left() CannotGiveSeat "That player has left this match."

    // Events, and quick play.
    bad_table_size(allowed: &str) BadOption "With this game and its options, table_size must be {allowed}."
    round_robin_is_for_two() BadOption "A round robin is played at tables of two. For larger tables, use an arena or a knockout."
    round_robin_is_for_two_teams() BadOption "A round robin is played by two teams at a table. For more, use an arena or a knockout."
    event_needs_opponents() BadOption "This game is for one player, so its only format is single."
    not_enough_entrants(needed: u8) NotEnoughPlayers "This event needs {needed} entrants who are here and want to play. Invite a friend or add a bot."
    not_enough_teams(needed: u8) NotEnoughPlayers "This event needs {needed} teams. Invite a friend, add a bot, or pick different teams."
    too_many_entrants(most: usize) NoFreeSeat "An event can start with at most {most} entrants. Remove a bot, or have someone watch."
    event_running() MatchRunning "Wait until the event is over. The host can end it."
    no_event() NoEvent "No event is running."
    unknown_table() NoMatch "No match is being played at that table."
    at_own_table() MatchRunning "You can watch another table once your own match is over."
    quick_play_off() NotAllowed "This server has no quick play and no open rooms. Send your friends a link."
    mid_upgrade() Unavailable "The server is being upgraded. Try that again in a few minutes."

    // Clubs, and linking devices.
    bad_title(most: usize) BadName "A club's title has 1 to {most} characters."
    not_owner() NotOwner "Only an owner of the club can do that."
    not_in_club() UnknownMember "That player is not a member of this club."
    bad_owner_count(most: usize) BadOption "A club has 1 to {most} owners."
    cannot_remove_owner() NotOwner "An owner cannot be removed. Another owner can make them a plain member first."
    club_cannot_be_open() BadOption "A club cannot be open, since that would publish its code."
    club_deleted() RoomClosed "This club has been deleted."
    no_webhooks() BadOption "This server sends no webhooks for clubs. Its operator can allow them with --webhook-allow."
    webhook_not_allowed(prefixes: &str) BadOption "The webhook's URL must lie under {prefixes}."
    members_token_needed() NotMember "Only a member of the club can see this. Send your player token as Authorization: Bearer TOKEN."
    signed_in_already() NotAllowed "You are signed in, so this device cannot become another player. Sign in on your other device too."
    unknown_link_code() NotFound "That code is wrong, used or over ten minutes old. Get a new one on the other device."

    // A match.
    match_running() MatchRunning "Wait until the match is over."
    no_match() NoMatch "No match is being played."
    not_playing() NotPlaying "You are watching this match."
    cannot_pause() NotPlaying "Only someone who plays alone against bots can pause, and not in an event."
    illegal_action() IllegalAction "That move is not allowed now."
    bad_text(name: &str, most: u16) IllegalAction "The {name} must be a line of 1 to {most} characters."
    bad_number(name: &str, min: i32, max: i32) IllegalAction "The {name} must be a whole number from {min} to {max}."
    too_much_text() IllegalAction "This match can take no more text. Choose a move as it is."
    stale_turn() StaleTurn "That move was for another turn."
    repeated_action() RepeatedAction "You have already made that move."
    not_your_turn() NotYourTurn "It is not your turn."

    // The server's state.
    server_full() ServerFull "The server is full. Try again soon."
    too_busy_for_room() ServerFull "The server is too busy for another room. Try again in a minute."
    too_busy_for_match() ServerFull "The server is too busy for another match. Try again in a minute."
    not_ready() Unavailable "The server is not ready. Try again."
    stopping() Unavailable "The server is stopping."
    room_moving() Unavailable "The room cannot be reached just now. Try again in a moment."
    pod_silent() Unavailable "Another server did not answer. Try again in a moment."
    database_silent() Unavailable "The database did not answer. See the server's log."

    // The limits that an operator can set.
    at_capacity(limit: &str, value: u32) ServerFull "The server is full (limit {limit}={value})."
    too_many_connections(limit: &str, value: u32) TooMany "Your network has too many connections (limit {limit}={value})."
    too_many_rooms(limit: &str, value: u32) TooMany "Your network has too many rooms open (limit {limit}={value})."
    too_many_clubs(limit: &str, value: u32) RateLimited "Your network has made too many clubs (limit {limit}={value})."
    too_many_bots(limit: &str, value: u32) TooMany "Your network has too many bots in play (limit {limit}={value})."
    too_many_messages(limit: &str, value: u32) RateLimited "You sent too many messages (limit {limit}={value})."
    too_many_commands(limit: &str, value: u32) RateLimited "You are going too fast (limit {limit}={value})."
    too_many_datagrams(limit: &str, value: u32) RateLimited "You sent too many datagrams (limit {limit}={value})."
    too_much_output(limit: &str, value: u32) RateLimited "Your network has caused too much traffic (limit {limit}={value})."
    too_many_requests(limit: &str, value: u32) RateLimited "Your network made too many requests (limit {limit}={value})."
    too_many_replays(limit: &str, value: u32) RateLimited "Your network asked for too much history (limit {limit}={value})."
    too_many_wrong_codes(limit: &str, value: u32) RateLimited "Your network tried too many wrong room codes (limit {limit}={value})."
    members_only() RateLimited "Too many wrong codes."

    // Any request.
    request_failed() Unavailable "The server failed on that request."

    // From here on, the page does not translate them: they are for programs, operators and admins,
    // or the page has words of its own for the case.

    // Any message.
    bad_frame() BadMessage "A frame must be one MessagePack map with a type, or one bin."
    unreadable_message(detail: &str) BadMessage "The message cannot be read: {detail}."
    bad_ref() BadMessage "A message's ref must be a whole number."
    bad_input() BadMessage "This bin is not a valid INPUT."
    not_plain() BadMessage "INPUT is a map only for a client that has said HELLO with plain."
    bad_plain_input(detail: &str) BadMessage "The input cannot be read: {detail}."
    unknown_type() UnknownType "This server knows no message of that type."
    hello_first() HelloFirst "Send HELLO first."

    // Entering and leaving a room.
    only_a_screen() NotPlaying "A shared screen only watches."

    // The lobby.
    unknown_flag(flags: &str) UnknownFlag "There is no such flag. The flags are: {flags}."

    // Events, and quick play.
    unknown_format(formats: &str) BadOption "There is no such format. The formats are: {formats}."

    // Clubs, and linking devices.
    no_club() NotOwner "This room is not a club. Its host can make it one."
    unknown_club() NotFound "There is no club with that code."
    bad_season(last: u32) BadRequest "season must be a whole number from 1 to {last}."

    // A match.
    unknown_seat() UnknownMember "This match has no such seat."
    refused_by_rules(why: &str) IllegalAction "{why}"
    takes_no_actions() IllegalAction "This game is played with INPUT, not ACTION."
    bad_report() BadReport "A figure in the report is out of range."

    // The server's state.
    pod_full() ServerFull "This pod is full."

    // The limits that an operator can set.
    channels_at_capacity(limit: &str, value: u32) ServerFull "Too many data channels are opening (limit {limit}={value})."
    too_many_channels(limit: &str, value: u32) TooMany "Your network is opening too many data channels (limit {limit}={value})."
    too_many_wrong_tokens(limit: &str, value: u32) RateLimited "Your network tried too many wrong tokens (limit {limit}={value})."
    hello_too_slow(limit: &str, value: u32) TooSlow "HELLO did not come in time (limit {limit}={value})."
    request_too_slow(limit: &str, value: u32) TooSlow "The request did not come in time (limit {limit}={value})."

    // Offers of a data channel.
    udp_off() UdpOff "This server plays over the WebSocket alone."
    malformed_token() BadToken "Send the token that came in WELCOME."
    token_not_in_room() BadToken "Nobody with this token is connected to the room."
    webtransport_off() UdpOff "This server does not offer WebTransport."
    bad_ticket_body() BadRequest "The body must be JSON with a token."
    bad_offer_body() BadRequest "The body must be JSON with a token and an sdp."
    offer_too_long() BadOffer "The offer is too long."
    offer_not_data_only() BadOffer "The offer must be SDP with one data channel section, and no audio or video."
    offer_not_sdp() BadOffer "The offer is not valid WebRTC SDP."
    offer_unreadable() BadOffer "The offer cannot be read."
    no_udp_address() BadOffer "The server has no address to offer for UDP."

    // Any request.
    not_found() NotFound "There is nothing at this address."
    wrong_method() BadRequest "This address does not take that method."
    malformed_request(detail: &str) BadRequest "{detail}"
    not_a_websocket(detail: &str) BadRequest "This address takes only WebSockets. {detail}."
    nul_in_address() BadRequest "The address cannot hold a NUL (%00)."
    body_too_large(most: usize) BadRequest "A body must come whole, with at most {most} bytes."
    unreadable_body(detail: &str) BadRequest "The body cannot be read: {detail}."
    bad_origin() BadOrigin "Only this server's own page may connect. A proxy must pass the Host header on, or send X-Forwarded-Host and be named in --trusted-proxy."

    // History and the admin API.
    no_player_token() Unauthorized "Send your player token as Authorization: Bearer TOKEN."
    no_admin_token() Unauthorized "Send the admin token as Authorization: Bearer TOKEN."
    no_role() NotAllowed "You are signed in, but none of your groups has a role here. The operator gives one with --role."
    role_too_low(needed: &str, role: &str) NotAllowed "That needs the role {needed}, and yours is {role}."
    bad_token_name(most: usize) BadRequest "A token's name has 1 to {most} characters, and cannot be dots alone."
    token_name_taken() BadRequest "A token has that name already. Revoke it first, or choose another name."
    too_many_tokens(most: u32) BadRequest "There can be at most {most} tokens. Revoke one first."
    unknown_token() NotFound "No token has that name."
    bad_reason(most: usize) BadChat "A ban's reason can have at most {most} characters."
    bad_announcement(most: usize) BadChat "An announcement has 1 to {most} characters."
    unknown_replay() NotFound "There is no such replay. A match has one once it is over."
    unknown_event() NotFound "There is no such event. It may have been deleted with old matches."
    unknown_player() NotFound "No stored match has a player with that id."
    not_a_member() NotFound "That player is not in the room."
    not_banned() NotFound "That player is not banned."
    bad_player_id() BadRequest "A person's id is 24 hexadecimal digits."
    bad_limit(most: u32) BadRequest "limit must be a whole number from 1 to {most}."
    bad_cursor() BadRequest "The cursor must be the next of an earlier page."
    bad_date(name: &str, value: &str, detail: &str) BadRequest "{name}: {value:?} {detail}."
    bad_zone(value: &str) BadRequest "tz: {value:?} is not a time zone; use an IANA name such as Europe/Oslo."
    backward_period() BadRequest "from is later than to."
    nul_in_filter(name: &str) BadRequest "{name} cannot hold a NUL."
    filter_too_long(name: &str) BadRequest "{name} is too long."
    unknown_choice(name: &str, value: &str, choices: &str) BadRequest "{name}: {value:?} is unknown; use one of {choices}."
    unknown_flag_filter(value: &str, flags: &str) BadRequest "flags: {value:?}. There is no such flag. The flags are: {flags}."
    nothing_to_compare() BadRequest "Give a room, or the flags that were on (flags=none for none)."
    not_two_players() BadRequest "Give a player, and another as the opponent."
    nobody_called(value: &str) NotFound "No stored match has a player with the id or the whole name {value:?}."
    shared_name(value: &str) BadRequest "More than one player is called {value:?}. Choose one by their id."
}

impl From<Refused> for Refusal {
    fn from(refused: Refused) -> Refusal {
        match refused {
            Refused::Illegal => Refusal::illegal_action(),
            Refused::ByRules(why) => Refusal::refused_by_rules(&why),
            Refused::OutOfBounds(Field { name, wanted }) => match wanted {
                Wanted::Text { max, .. } => Refusal::bad_text(name, max),
                Wanted::Number { min, max } => Refusal::bad_number(name, min, max),
            },
        }
    }
}

impl From<OptionError> for Refusal {
    fn from(error: OptionError) -> Refusal {
        match error {
            OptionError::Unknown { known } => Refusal::unknown_option(&known),
            OptionError::OutOfRange { name, allowed } => {
                Refusal::option_out_of_range(name, &allowed)
            }
        }
    }
}
