// Generated from the Rust types by `cargo xtask wasm`. Do not edit.

/**
 * The answer to `POST /.wrtc`.
 */
export type Answer = { sdp: string, };

/**
 * Entrants are given by their index in the standings.
 */
export type BracketTable = { players: Array<number>, through: Array<number>, decided: boolean, };

export type ChatLine = {
/**
 * Rises with each line in the room.
 */
id: number, from: string, name: string, text: string,
/**
 * UTC milliseconds.
 */
at: number, };

export type ClientMessage = { "type": "HELLO", name?: string, token?: string,
/**
 * The cookie is then ignored.
 */
guest?: boolean,
/**
 * Its matches then count as matches with bots.
 */
program?: boolean,
/**
 * Realtime play then goes as `STATE` and `INPUT` maps.
 */
plain?: boolean, } | { "type": "PING", t: number, } | { "type": "CREATE_ROOM", game: string, spectate?: boolean, } | { "type": "JOIN_ROOM", room: string, spectate?: boolean,
/**
 * Watches without being a member.
 */
screen?: boolean, } | { "type": "QUICK_PLAY", game: string, } | { "type": "LEAVE_ROOM" } | { "type": "TAKE_SEAT" } | { "type": "LEAVE_SEAT" } | { "type": "JOIN_TEAM", team: number, } | { "type": "SET_TEAMS", teams: Record<string, number | null>, } | { "type": "RENAME", name: string, } | { "type": "CHAT", text: string, } | { "type": "SET_GAME", game: string, } | { "type": "SET_OPTIONS", options: Record<string, number | string>, } | { "type": "SET_FORMAT", format: Format, minutes?: number, table_size?: number, break_seconds?: number, } | { "type": "SET_NETCODE", netcode: { [key in string]: boolean }, } | { "type": "REPORT", link: LinkReport, play?: PlayReport, } | { "type": "GET_LINKS" } | { "type": "ADD_BOT", level?: Level, } | { "type": "REMOVE_MEMBER", player: string, } | { "type": "READMIT", player: string, } | { "type": "START" } | { "type": "INPUT", input: unknown, } | { "type": "ACTION", turn: number, action: unknown, } | { "type": "FOLLOW", seat: number, } | { "type": "RESIGN" } | { "type": "SET_PAUSED", paused: boolean, } | { "type": "END_MATCH" } | { "type": "WATCH", table?: number, } | { "type": "END_EVENT" } | { "type": "SET_OPEN", open: boolean, } | { "type": "MAKE_CLUB", title: string, } | { "type": "NEW_SEASON" } | { "type": "SET_OWNER", player: string, owner: boolean, } | { "type": "DELETE_CLUB" } | { "type": "SET_WEBHOOK", url?: string, format?: WebhookFormat, } | { "type": "SET_LOCKED", locked: boolean, } | { "type": "SET_HOST", player: string, } | { "type": "GIVE_SEAT", from: string, to: string, };

export type ClubState = { title: string,
/**
 * Ids.
 */
owners: Array<string>,
/**
 * From 1.
 */
season: number,
/**
 * Nil unless it posts its results. Only owners can learn where.
 */
webhook: WebhookFormat | null, };

export type EarlierHolder = { player: string, name: string, played_pct: number, };

export type EntrantStatus = "in" | "away" | "left" | "out";

/**
 * Codes are stable: one that has been released keeps its name and meaning.
 */
export type ErrorCode = "bad_message" | "unknown_type" | "frame_too_large" | "hello_first" | "bad_name" | "bad_chat" | "unknown_game" | "bad_option" | "unknown_flag" | "bad_report" | "unknown_room" | "room_full" | "room_locked" | "server_full" | "not_in_room" | "not_host" | "unknown_member" | "no_free_seat" | "not_enough_players" | "match_running" | "no_match" | "not_playing" | "cannot_give_seat" | "illegal_action" | "stale_turn" | "repeated_action" | "not_your_turn" | "replaced" | "removed" | "room_closed" | "banned" | "bad_token" | "bad_offer" | "udp_off" | "bad_request" | "bad_origin" | "unauthorized" | "not_found" | "unavailable" | "rate_limited" | "too_many" | "too_slow" | "no_event" | "not_owner" | "not_member" | "not_allowed";

export type EventState = { id: string, format: Format, game: string, state: Progress,
/**
 * Best first.
 */
standings: Array<Standing>,
/**
 * Those with a match in play.
 */
tables: Array<TableInPlay>,
/**
 * A knockout's rounds, the final last. Tables 2n and 2n + 1 feed table n of the next round.
 */
bracket: Array<Array<BracketTable>>,
/**
 * In a running arena, the time until no more matches start.
 */
ends_in_ms: number | null,
/**
 * How long an absent entrant is waited for.
 */
grace_seconds: number, };

export type Flags = { clock_sync: boolean, adaptive_buffer: boolean, prediction: boolean, lag_compensation: boolean, ball_snap: boolean, };

export type Format = "single" | "arena" | "round_robin" | "knockout";

export type FormatSettings = { format: Format,
/**
 * An arena's length.
 */
minutes: number, table_size: number,
/**
 * The pause before a player's next match.
 */
break_seconds: number, };

export type GameEntry = { game: string, options: Array<OptionEntry>,
/**
 * The netcode flags that mean something in this game.
 */
netcode: Flags, constants: { [key in string]: number }, };

/**
 * Why the server is not stepping the game.
 */
export type Hold = { "kind": "waiting" } | { "kind": "resuming", seconds: number, };

/**
 * Bytes a second, over the link's minute.
 */
export type LabBytes = { floats: number, quantised: number, changes: number, };

export type LabFate = "in_time" | "late" | "lost";

/**
 * Means over the link's minute.
 */
export type LabFigures = {
/**
 * The headline: how long the screen has nothing newer to draw, for each snapshot.
 */
wait_ms: number,
/**
 * How long after the server the screen shows a moment.
 */
lag_ms: number, late_or_lost_pct: number, };

export type LabLink = { latency_ms: number, jitter_ms: number, loss_pct: number, };

export type LabMode = "newest" | "interpolation" | "extrapolation";

export type LabPacket = {
/**
 * Since it could first have come.
 */
age_ms: number, trip_ms: number | null, fate: LabFate, };

export type LabPicture = {
/**
 * By player, as is `truth`.
 */
drawn: Array<Point>, truth: Array<Point>,
/**
 * Oldest first, without those that are still on their way.
 */
packets: Array<LabPacket>,
/**
 * A longer trip than this is late.
 */
due_ms: number, };

export type LabSettings = { mode: LabMode,
/**
 * Snapshots a second.
 */
rate: number,
/**
 * How far in the past interpolation draws, beyond the latency.
 */
buffer_ms: number, link: LabLink, };

/**
 * What the page needs in order to lay out the field, the chart and the controls.
 */
export type LabSetup = { field: Point, chart_ms: number, initial: LabSettings, rates: Array<number>, max_buffer_ms: number, max_link: LabLink, poor_link: LabLink, };

/**
 * How a player came to be out of a match.
 */
export type LeftBy = "resigned" | "left" | "removed" | "absent";

/**
 * How well a bot should play.
 */
export type Level = "easy" | "normal" | "hard";

export type LinkReport = { transport: Transport, rtt_ms: number, jitter_ms: number, loss_pct: number, };

/**
 * A room as admins see it.
 */
export type LiveRoom = { tables: Array<TableInPlay>,
/**
 * The room's code.
 */
room: string, game: string, phase: Phase, host: string, options: Options, netcode: Flags,
/**
 * In the order in which they came.
 */
members: Array<Member>, min_seats: number, max_seats: number,
/**
 * The spectators who wait for a seat, the next one first.
 */
queue: Array<string>,
/**
 * A locked room lets only its members back in.
 */
locked: boolean,
/**
 * Those who stay out until the host sends `READMIT`.
 */
removed: Array<RemovedPerson>,
/**
 * Set while the phase is `playing`.
 */
match: MatchStatus | null, format: FormatSettings,
/**
 * The id of the event that is running.
 */
event: string | null,
/**
 * The one that `phase`, `match` and the seats are of. The lobby's is 0.
 */
table: number,
/**
 * Whether it is listed for anyone to join.
 */
open: boolean, club: ClubState | null,
/**
 * Nil where nobody has a team.
 */
teams: Teams | null,
/**
 * The ids of the shared screens that are watching.
 */
screens: Array<string>, };

export type MatchOver = { match: string, game: string,
/**
 * By seat, as they sat in this match.
 */
players: Array<MatchPlayer>, scores: Array<number>, winners: Array<number>, reason: Reason, stored: boolean, };

export type MatchPlayer = { player: string, name: string, bot: boolean,
/**
 * A program has held the seat.
 */
program: boolean,
/**
 * Nil in a game without teams.
 */
team: number | null,
/**
 * Nil for one who is still in the match.
 */
left_by: LeftBy | null,
/**
 * Those who held the seat before, oldest first.
 */
earlier: Array<EarlierHolder>,
/**
 * In a result, the share of the seat's play that this player made.
 */
played_pct: number,
/**
 * In a result, the share that a stand-in or the clock made.
 */
stand_in_pct: number, };

export type MatchStatus = { id: string,
/**
 * The version of the rules that it began under, which an upgrade does not change.
 */
rules_version: number,
/**
 * By seat, including any who have since left the room.
 */
players: Array<MatchPlayer>,
/**
 * Set while a duel waits for a player who dropped: the time until it is forfeit.
 */
forfeit_in_ms: number | null,
/**
 * The seats whose players are out of the match. Bots play them on, and they cannot win.
 */
quit: Array<number>,
/**
 * The seats that a bot plays until their player returns.
 */
stand_ins: Array<number>, paused: boolean, };

export type Member = { player: string, name: string,
/**
 * Nil for a spectator.
 */
seat: number | null,
/**
 * Nil for a spectator, and in a game without teams.
 */
team: number | null,
/**
 * They or the host chose the team.
 */
picked: boolean, bot: boolean,
/**
 * It said so in its `HELLO`.
 */
program: boolean, connected: boolean,
/**
 * Away for so long that they are no longer waited for.
 */
gone: boolean,
/**
 * Set for a bot.
 */
level: Level | null,
/**
 * Matches won in this room.
 */
wins: number, };

export type MemberLink = { player: string, link: LinkReport, };

/**
 * Counts run from the start of the session. Rates cover the last seconds.
 */
export type NetStats = {
/**
 * From a key to its showing, over the last half second; 0 for a spectator.
 */
input_delay_ms: number, rtt_ms: number,
/**
 * The standard deviation of the snapshots' delay.
 */
jitter_ms: number,
/**
 * The share of snapshots that did not come.
 */
loss_pct: number, snapshots_per_s: number,
/**
 * How far the interpolation clock is behind the quickest snapshots.
 */
interp_delay_ms: number,
/**
 * How often the client has run out of snapshots.
 */
dry_count: number,
/**
 * The share of recent frames that it was out of them.
 */
dry_pct: number,
/**
 * Frames in which news moved something that was on screen by over a pixel.
 */
corrections: number,
/**
 * The mean distance of the recent ones.
 */
correction_px: number, down_bytes_per_s: number, up_bytes_per_s: number,
/**
 * Pixels that the own or watched player moved in each of the last 120 frames of walking.
 */
movement_px: Array<number>, mean_movement_px: number,
/**
 * Frames in which a walking player stood still, after one in which they moved.
 */
jank_count: number,
/**
 * Their share of the frames of walking.
 */
jank_pct: number, };

/**
 * What a running event holds for one member.
 */
export type Next = { step: NextStep,
/**
 * Ids. Empty if they could be any of many.
 */
opponents: Array<string>, in_ms: number | null,
/**
 * They have sent `LEAVE_SEAT`, or never asked for a seat.
 */
sitting_out: boolean, };

export type NextStep = "playing" | "paired" | "waiting" | "walkover" | "called" | "done" | "watching";

/**
 * Something that happened in the room. It is not kept.
 */
export type Notice = { kind: NoticeKind, player?: string, name?: string, };

export type NoticeKind = "joined" | "left" | "gone" | "removed" | "host" | "asked" | "idle" | "erased";

/**
 * The body of `POST /.wrtc`.
 */
export type Offer = { token: string, sdp: string, };

export type OpenRoom = { room: string, game: string,
/**
 * Those who are connected.
 */
people: number, free_seats: number, };

/**
 * The answer to `GET /api/open-rooms`.
 */
export type OpenRooms = { rooms: Array<OpenRoom>,
/**
 * False if the operator has turned it off.
 */
quick_play: boolean,
/**
 * An admin's, from the last ten minutes.
 */
announcement?: string, };

/**
 * An option takes a whole number in one of the inclusive `ranges`, or one of the `words`.
 */
export type OptionEntry = { name: string, ranges: Array<[number, number]>, words: Array<string>, };

export type OptionValue = number | string;

/**
 * A checked value for each option of one game. Read each through its [`OptionSpec`].
 */
export type Options = { [key in string]: OptionValue };

export type Phase = "lobby" | "playing";

/**
 * One frame. Draw moving things where `players` and `ball` say, and the rest from `view`.
 */
export type Picture<View> = {
/**
 * The server tick, with its fraction, that the own player and any ball are shown at.
 */
tick: number,
/**
 * The interpolation clock. Without prediction it is `tick`, until the snapshots run out.
 */
buffer_tick: number,
/**
 * The whole tick that `view` belongs to.
 */
view_tick: number,
/**
 * The server's number for the ball's flight, from the snapshot that the frame rests on. It wraps.
 */
flight: number,
/**
 * Whether this client's keys move its player.
 */
live: boolean, hold: Hold | null,
/**
 * By seat.
 */
players: Array<Point | null>, ball: Point | null,
/**
 * Where the newest snapshot has the players and the ball, for the overlay's rings.
 */
newest: Array<Point>,
/**
 * The furthest that news has moved anything since the last frame, before that was hidden.
 */
correction_px: number, scores: Array<number>, view: View, };

/**
 * How play looked on one client since its last report.
 */
export type PlayReport = { seconds: number, fps: number, interp_delay_ms: number, dry_count: number, corrections: number, jank_pct: number, mean_movement_px: number, down_bytes_per_s: number, up_bytes_per_s: number, };

/**
 * A position or a speed in the game's own pixels. It adds, subtracts, and multiplies by a number.
 */
export type Point = {
/**
 * To the right.
 */
x: number,
/**
 * Down.
 */
y: number, };

export type Preset = { name: string, netcode: Flags, };

export type Progress = "running" | "over";

/**
 * How a match ended.
 */
export type Reason = "finished" | "resigned" | "forfeit" | "abandoned";

export type Refusal = { code: ErrorCode,
/**
 * For a person to read.
 */
message: string,
/**
 * Names the sentence, of which a code may have several.
 */
cause: string,
/**
 * The values in the sentence.
 */
params: Record<string, number | string>, };

export type RemovedPerson = { player: string, name: string, };

export type RoomState = {
/**
 * The room's code.
 */
room: string, game: string, phase: Phase, host: string, options: Options, netcode: Flags,
/**
 * In the order in which they came.
 */
members: Array<Member>, min_seats: number, max_seats: number,
/**
 * The spectators who wait for a seat, the next one first.
 */
queue: Array<string>,
/**
 * A locked room lets only its members back in.
 */
locked: boolean,
/**
 * Those who stay out until the host sends `READMIT`.
 */
removed: Array<RemovedPerson>,
/**
 * Set while the phase is `playing`.
 */
match: MatchStatus | null, format: FormatSettings,
/**
 * The id of the event that is running.
 */
event: string | null,
/**
 * The one that `phase`, `match` and the seats are of. The lobby's is 0.
 */
table: number,
/**
 * Whether it is listed for anyone to join.
 */
open: boolean, club: ClubState | null,
/**
 * Nil where nobody has a team.
 */
teams: Teams | null,
/**
 * The ids of the shared screens that are watching.
 */
screens: Array<string>, };

export type ServerMessage = { "type": "WELCOME", player: string, token: string, protocol: number,
/**
 * The name in use: the one from `HELLO`, tidied, or a generated one.
 */
name: string, games: Array<GameEntry>, presets: Array<Preset>,
/**
 * Whether the server offers data channels.
 */
udp: boolean,
/**
 * Whether it offers WebTransport too.
 */
webtransport: boolean,
/**
 * Whether rooms can be open, and `QUICK_PLAY` works.
 */
quick_play: boolean,
/**
 * The proxy's sign-in named this player, so a page must not keep the token.
 */
signed_in: boolean,
/**
 * It gave the name too, and `RENAME` is refused.
 */
name_fixed: boolean, } | { "type": "PONG", t: number,
/**
 * Milliseconds on the clock that numbers the ticks.
 */
server_time: number, } | { "type": "ROOM" } & RoomState | { "type": "CHAT" } & ChatLine | { "type": "NOTICE" } & Notice | { "type": "VIEW" } & TurnView | { "type": "STATE", tick: number,
/**
 * Nil for a spectator.
 */
seat: number | null,
/**
 * Whether play stands still, for a pause, a player who dropped or a countdown after either.
 */
held: boolean, view: unknown, } | { "type": "LINKS", links: Array<MemberLink>, } | { "type": "MATCH_OVER" } & MatchOver | { "type": "EVENT" } & EventState | { "type": "NEXT" } & Next | { "type": "ANNOUNCEMENT", text: string, } | { "type": "OK" } | { "type": "ERROR" } & Refusal;

export type Smoothing = "none" | "extrapolate" | "buffered" | "timeline";

export type Standing = { player: string, name: string,
/**
 * From 1. Those whom nothing parts share one.
 */
rank: number, points: number,
/**
 * Stored matches that were not abandoned.
 */
played: number, won: number, drawn: number,
/**
 * Won without play.
 */
walkovers: number, bot: boolean, status: EntrantStatus,
/**
 * Where teams stay together. Team-mates are neighbours, and share a rank and all figures.
 */
team?: number,
/**
 * In a round robin, a letter for each row of the standings: `w`, `d` or `l`, `+` or `-` for a
 * walkover, `0` if it counted for neither, `.` if it is to come, and `x` for this row.
 */
results?: string, };

export type TableInPlay = { table: number, match: string,
/**
 * Ids, by seat.
 */
players: Array<string>, scores: Array<number>,
/**
 * By seat; empty without teams.
 */
teams: Array<number>, };

export type Teams = { count: number,
/**
 * The most players on one.
 */
size: number, };

/**
 * The answer to `POST /.wt`.
 */
export type Ticket = {
/**
 * One for each advertised address. One of them works, once.
 */
urls: Array<string>,
/**
 * SHA-256, in hex.
 */
certificate_hashes: Array<string>, };

/**
 * The body of `POST /.wt`.
 */
export type TicketRequest = { token: string, };

export type Transport = "udp" | "websocket";

/**
 * One client's view of a turn game.
 */
export type TurnView = { match: string,
/**
 * How many actions came before this step.
 */
turn: number,
/**
 * The reader's seat if it is waited for, and otherwise the first that is. Nil at the end.
 */
to_move: number | null,
/**
 * The seats that have yet to move in this step.
 */
waiting: Array<number>,
/**
 * The seat that this client plays; nil for a spectator.
 */
seat: number | null, view: unknown,
/**
 * Empty unless it is this client's move.
 */
legal: unknown[],
/**
 * The fields of those actions that take a value of the reader's own; nil if there are none.
 */
form: { [key in string]: Wanted } | null,
/**
 * The time left until the server moves for the player; nil with no clock.
 */
clock_ms: number | null,
/**
 * The last action was made by the clock.
 */
timed_out: boolean, };

export type Wanted = { "kind": "text", min: number, max: number, } | { "kind": "number", min: number, max: number, };

export type WebhookFormat = "json" | "discord" | "slack";

export const MAX_CHAT_CHARACTERS = 500;

export const PRESETS: Array<Preset> = [{"name":"baseline","netcode":{"adaptive_buffer":false,"ball_snap":false,"clock_sync":false,"lag_compensation":false,"prediction":false}},{"name":"default","netcode":{"adaptive_buffer":true,"ball_snap":false,"clock_sync":true,"lag_compensation":false,"prediction":false}},{"name":"responsive","netcode":{"adaptive_buffer":true,"ball_snap":false,"clock_sync":true,"lag_compensation":true,"prediction":true}}];
