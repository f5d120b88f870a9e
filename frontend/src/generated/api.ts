// Generated from openapi.json by `npm run types`. Do not edit.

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
  days: Day[];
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
  at: string;
  detail: string;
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
 * via the `definition` "EarlierHolder".
 */
export interface EarlierHolder {
  id: string;
  name: string;
  played_pct: number;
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
 * via the `definition` "NewBan".
 */
export interface NewBan {
  name?: string | null;
  reason?: string | null;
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
