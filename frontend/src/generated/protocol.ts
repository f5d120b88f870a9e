// Generated from the Rust types by `cargo xtask wasm`. Do not edit.

/**
 * The answer to `POST /.wrtc`.
 */
export type Answer = { sdp: string, };

export type ChatLine = {
/**
 * Rises by one with each line in the room.
 */
id: number, from: string, name: string, text: string,
/**
 * UTC milliseconds.
 */
at: number, };

export type ClientMessage = { "type": "HELLO", name?: string, token?: string, } | { "type": "PING", t: number, } | { "type": "CREATE_ROOM", game: string, spectate?: boolean, } | { "type": "JOIN_ROOM", room: string, spectate?: boolean, } | { "type": "LEAVE_ROOM" } | { "type": "TAKE_SEAT" } | { "type": "LEAVE_SEAT" } | { "type": "RENAME", name: string, } | { "type": "CHAT", text: string, } | { "type": "SET_GAME", game: string, } | { "type": "SET_OPTIONS", options: Record<string, number | string>, } | { "type": "ADD_BOT", level?: Level, } | { "type": "REMOVE_MEMBER", player: string, } | { "type": "START" };

/**
 * Codes are stable: one that has been released keeps its name and meaning.
 */
export type ErrorCode = "bad_message" | "unknown_type" | "frame_too_large" | "hello_first" | "bad_name" | "bad_chat" | "unknown_game" | "bad_option" | "unknown_room" | "room_full" | "server_full" | "not_in_room" | "not_host" | "unknown_member" | "no_free_seat" | "not_enough_players" | "match_running" | "replaced" | "removed" | "bad_token" | "bad_offer" | "udp_off" | "bad_request" | "bad_origin" | "unauthorized" | "not_found" | "unavailable";

export type Game = "volleyball";

export type GameEntry = { game: Game, options: Array<OptionEntry>, };

/**
 * Why the server is not stepping the game.
 */
export type Hold = { "kind": "waiting" } | { "kind": "resuming", seconds: number, };

export type Level = "easy" | "normal" | "hard";

export type MatchOver = { match: string, game: Game,
/**
 * By seat, as they sat in this match.
 */
players: Array<MatchPlayer>, scores: Array<number>, winners: Array<number>, reason: Reason, stored: boolean, };

export type MatchPlayer = { player: string, name: string, bot: boolean, };

export type MatchStatus = { id: string,
/**
 * By seat, including any who have since left the room.
 */
players: Array<MatchPlayer>,
/**
 * Set while a duel waits for a player who dropped: the time until it is forfeit.
 */
forfeit_in_ms: number | null, };

export type Member = { player: string, name: string,
/**
 * Nil for a spectator.
 */
seat: number | null, bot: boolean, connected: boolean,
/**
 * Set for a bot.
 */
level: Level | null,
/**
 * Matches won in this room.
 */
wins: number, };

export type NetStats = { rtt_ms: number, snapshots_per_s: number,
/**
 * How far the drawing clock is behind the newest snapshot that can be expected.
 */
interp_delay_ms: number,
/**
 * How often the client has run out of snapshots.
 */
dry_count: number,
/**
 * The share of frames in which a walking player stood still, after one in which they moved.
 */
jank_pct: number, };

/**
 * The body of `POST /.wrtc`.
 */
export type Offer = { token: string, sdp: string, };

/**
 * An option takes a whole number in one of the inclusive `ranges`, or one of the `words`.
 */
export type OptionEntry = { name: string, ranges: Array<[number, number]>, words: Array<string>, };

export type OptionValue = number | string;

/**
 * A checked value for each option of one game.
 */
export type Options = { [key in string]: OptionValue };

export type Phase = "lobby" | "playing";

/**
 * One frame. Draw moving things where `players` and `ball` say, and the rest from `view`.
 */
export type Picture<View> = {
/**
 * The server tick that the frame shows, with its fraction.
 */
tick: number,
/**
 * Whether this client's keys move its player.
 */
live: boolean, hold: Hold | null,
/**
 * By seat.
 */
players: Array<Point | null>, ball: Point | null, scores: Array<number>, view: View, };

/**
 * A position in the game's own pixels, with y pointing down.
 */
export type Point = { x: number, y: number, };

/**
 * How a match ended.
 */
export type Reason = "finished" | "resigned" | "forfeit" | "abandoned";

export type Refusal = { code: ErrorCode,
/**
 * For a person to read.
 */
message: string, };

export type RoomState = {
/**
 * The room's code.
 */
room: string, game: Game, phase: Phase, host: string, options: Options,
/**
 * In the order in which they came.
 */
members: Array<Member>, min_seats: number, max_seats: number,
/**
 * The spectators who wait for a seat, the next one first.
 */
queue: Array<string>,
/**
 * Set while the phase is `playing`.
 */
match: MatchStatus | null, };

export type ServerMessage = { "type": "WELCOME", player: string, token: string, protocol: number,
/**
 * The name in use: the one from `HELLO`, tidied, or a generated one.
 */
name: string, games: Array<GameEntry>,
/**
 * Whether the server offers data channels.
 */
udp: boolean, } | { "type": "PONG", t: number,
/**
 * Milliseconds on the clock that numbers the ticks.
 */
server_time: number, } | { "type": "ROOM" } & RoomState | { "type": "CHAT" } & ChatLine | { "type": "MATCH_OVER" } & MatchOver | { "type": "ERROR" } & Refusal;

export type VolleyballBall = { x: number, y: number, vx: number, vy: number, };

export type VolleyballBlob = { x: number, y: number, vy: number,
/**
 * Touches in a row on this side.
 */
touches: number,
/**
 * Counts all of this blob's touches, and wraps.
 */
hits: number, };

export type VolleyballPhase = "countdown" | "serve" | "rally" | "down" | "point" | "over";

/**
 * Nothing in volleyball is hidden, so this is also every client's view.
 */
export type VolleyballView = { ball: VolleyballBall,
/**
 * Seat 0 plays on the left.
 */
blobs: [VolleyballBlob, VolleyballBlob], phase: VolleyballPhase,
/**
 * Ticks left in the phase; 0 in a rally.
 */
timer: number, scores: [number, number],
/**
 * Who serves or served; after a rally, who won it.
 */
server: number,
/**
 * Counts serves, and wraps.
 */
serves: number,
/**
 * Counts the ball's bounces off walls, net and ground, and wraps.
 */
bounces: number, points: number, win_by: number, };
