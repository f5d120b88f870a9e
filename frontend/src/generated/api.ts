// Generated from openapi.json by `npm run types`. Do not edit.

/**
 * Each may do all that those before it may.
 *
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Role".
 */
export type Role = "viewer" | "moderator" | "admin";
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "MatchDetail".
 */
export type MatchDetail = Match & {
  judging_version: number;
  /**
   * For each `seat` and set of `flags`, the means that the page reported over `seconds`.
   */
  netcode: {}[];
  options: {};
  rules_version: number;
};

export interface Schemas {}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Activity".
 */
export interface Activity {
  /**
   * Those on which matches ended, oldest first.
   */
  days: Day[];
  period: Period;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Day".
 */
export interface Day {
  date: string;
  game: string;
  matches: number;
  minutes: number;
}
/**
 * The days in `tz` that a figure covers, with both ends.
 *
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Period".
 */
export interface Period {
  /**
   * Null if it reaches back to the start of history.
   */
  from: string | null;
  to: string;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Actor".
 */
export interface Actor {
  /**
   * Of their token, or their login at the proxy.
   */
  name: string;
  role: Role;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Acts".
 */
export interface Acts {
  acts: LoggedAct[];
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "LoggedAct".
 */
export interface LoggedAct {
  act: string;
  /**
   * A token's name, or a user's. Null for an act from before actors were kept.
   */
  actor: string | null;
  at: string;
  detail: string;
  /**
   * What the player in `target` was called, if that is known.
   */
  name: string | null;
  target: string;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Announcement".
 */
export interface Announcement {
  text: string;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Ban".
 */
export interface Ban {
  at: string;
  name: string;
  player: string;
  reason: string;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Bans".
 */
export interface Bans {
  bans: Ban[];
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Club".
 */
export interface Club {
  made_at: string;
  members: number;
  /**
   * Its code.
   */
  room: string;
  season: number;
  title: string;
  used_at: string;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Clubs".
 */
export interface Clubs {
  clubs: Club[];
  /**
   * Null on the last page.
   */
  next: string | null;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Connections".
 */
export interface Connections {
  /**
   * By the date on which the match ended.
   */
  days: {
    [k: string]: Minutes;
  };
  /**
   * By the hour in which the match ended, from 0 to 23.
   */
  hours: Minutes[];
  period: Period;
  /**
   * The 20 with the most poor minutes, and then the highest ping.
   */
  players: PlayerConnection[];
  poor_from: Quality1;
}
/**
 * Of reported play, summed over players.
 *
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Minutes".
 */
export interface Minutes {
  all: number;
  poor: number;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "PlayerConnection".
 */
export interface PlayerConnection {
  id: string;
  means: Quality;
  minutes: Minutes;
  name: string;
  udp_pct: number;
}
/**
 * Weighted by time, as `udp_pct` is.
 */
export interface Quality {
  jitter_ms: number;
  loss_pct: number;
  rtt_ms: number;
}
/**
 * A player's time in a match is poor if one of its means reaches these.
 */
export interface Quality1 {
  jitter_ms: number;
  loss_pct: number;
  rtt_ms: number;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "EarlierHolder".
 */
export interface EarlierHolder {
  id: string;
  name: string;
  played_pct: number;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Edges".
 */
export interface Edges {
  lineups: Lineup[];
  period: Period;
}
/**
 * The matches of one game with one number of sides, in which a fair share is the same.
 *
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Lineup".
 */
export interface Lineup {
  game: string;
  /**
   * Those that exactly one side won.
   */
  matches: number;
  /**
   * By seat or team, from 0.
   */
  sides: WinShare[];
  /**
   * Whether its sides are teams, and not seats.
   */
  teams: boolean;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "WinShare".
 */
export interface WinShare {
  high: number;
  /**
   * The ends of the 95% interval (Wilson's) for its share of the wins, from 0 to 1.
   */
  low: number;
  won: number;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Estimate".
 */
export interface Estimate {
  /**
   * Half the width of the 95% interval; null with fewer than 3 samples.
   */
  margin: number | null;
  /**
   * Null with no samples.
   */
  mean: number | null;
  samples: number;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "GameRecord".
 */
export interface GameRecord {
  game: string;
  played: number;
  won: number;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "HeadToHead".
 */
export interface HeadToHead {
  /**
   * Oldest first.
   */
  days: Meetings[];
  opponent: NamedPlayer;
  period: Period;
  player: NamedPlayer;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Meetings".
 */
export interface Meetings {
  date: string;
  game: string;
  /**
   * The opponent won and the player did not.
   */
  lost: number;
  /**
   * Matches on different sides. Those that are neither won nor lost had no winner between them.
   */
  played: number;
  /**
   * Matches in one team, which count in nothing else.
   */
  together: number;
  /**
   * The player won and the opponent did not.
   */
  won: number;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "NamedPlayer".
 */
export interface NamedPlayer {
  id: string;
  /**
   * In their newest match.
   */
  name: string;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Leaderboard".
 */
export interface Leaderboard {
  game?: string | null;
  players: Standing[];
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Standing".
 */
export interface Standing {
  id: string;
  name: string;
  played: number;
  /**
   * In the club's current season, if the filter names a club and a game.
   */
  rating?: number | null;
  won: number;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "MadeToken".
 */
export interface MadeToken {
  name: string;
  token: string;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Match".
 */
export interface Match {
  ended_at: string;
  /**
   * The id of the event that it was part of.
   */
  event: string | null;
  game: string;
  id: string;
  /**
   * By seat, under the names that they had then.
   */
  players: Player[];
  reason: "finished" | "resigned" | "forfeit" | "abandoned";
  room: string;
  started_at: string;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Player".
 */
export interface Player {
  bot: boolean;
  /**
   * Those who held the seat before, oldest first.
   */
  earlier: EarlierHolder[];
  id: string;
  /**
   * Null for a player who stayed to the end.
   */
  left_by: "resigned" | "left" | "removed" | "absent" | null;
  name: string;
  /**
   * The share of the seat's play that this player made.
   */
  played_pct: number;
  /**
   * A program held the seat.
   */
  program: boolean;
  score: number;
  seat: number;
  /**
   * The share that a stand-in or the clock made.
   */
  stand_in_pct: number;
  /**
   * Null in a game without teams.
   */
  team: number | null;
  won: boolean;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "NamedToken".
 */
export interface NamedToken {
  made_at: string;
  name: string;
  role: Role;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "NewBan".
 */
export interface NewBan {
  name?: string | null;
  reason?: string | null;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "NewToken".
 */
export interface NewToken {
  name: string;
  role: Role;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Opponent".
 */
export interface Opponent {
  id: string;
  /**
   * Matches that this opponent won and the player did not.
   */
  lost: number;
  name: string;
  played: number;
  /**
   * Matches that the player won and this opponent did not.
   */
  won: number;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Page".
 */
export interface Page {
  matches: Match[];
  /**
   * Null on the last page.
   */
  next: string | null;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "PlayerRecord".
 */
export interface PlayerRecord {
  games: GameRecord[];
  id: string;
  /**
   * In their newest match.
   */
  name: string;
  /**
   * The 100 people that they met most.
   */
  opponents: Opponent[];
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Quality".
 */
export interface Quality2 {
  jitter_ms: number;
  loss_pct: number;
  rtt_ms: number;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Returning".
 */
export interface Returning {
  period: Period1;
  /**
   * Those with play, oldest first.
   */
  weeks: Week[];
}
/**
 * The days in `tz` that a figure covers, with both ends.
 */
export interface Period1 {
  /**
   * Null if it reaches back to the start of history.
   */
  from: string | null;
  to: string;
}
/**
 * Each person who played is in one of the three counts.
 *
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Week".
 */
export interface Week {
  monday: string;
  /**
   * Their first stored match, of any kind, was in this week.
   */
  new: number;
  /**
   * They had played earlier, but not in the week before.
   */
  returned: number;
  /**
   * They played in the week before too.
   */
  stayed: number;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Rooms".
 */
export interface Rooms {
  /**
   * Each has the fields of the `ROOM` message, and `tables` as in `EVENT`.
   */
  rooms: {}[];
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Side".
 */
export interface Side {
  figures: {
    [k: string]: Estimate;
  };
  /**
   * The matches in which a page reported.
   */
  matches: number;
  players: number;
  /**
   * Of reported play, summed over players.
   */
  seconds: number;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Suggestion".
 */
export interface Suggestion {
  /**
   * Whether the text, as the `player` filter, would find them.
   */
  exact: boolean;
  id: string;
  /**
   * The end of their newest match under this name.
   */
  last_played: string;
  name: string;
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Suggestions".
 */
export interface Suggestions {
  players: Suggestion[];
}
/**
 * This interface was referenced by `Schemas`'s JSON-Schema
 * via the `definition` "Tokens".
 */
export interface Tokens {
  tokens: NamedToken[];
}
