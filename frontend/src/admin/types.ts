// What the admin API answers.

import type { Flags, Game, Options, Reason } from "../generated/protocol";

export interface Match {
  id: string;
  game: Game;
  room: string;
  started_at: string;
  ended_at: string;
  reason: Reason;
  players: { id: string; name: string; seat: number; score: number; won: boolean; bot: boolean }[];
}

export interface MatchPage {
  matches: Match[];
  next: string | null;
}

export type SeatFigure =
  | "seconds"
  | "udp_pct"
  | "rtt_ms"
  | "jitter_ms"
  | "loss_pct"
  | "fps"
  | "interp_delay_ms"
  | "dry_per_min"
  | "corrections_per_min"
  | "jank_pct";

export interface MatchDetail extends Match {
  options: Options;
  rules_version: number;
  netcode: ({ seat: number; flags: Flags } & Record<SeatFigure, number>)[];
}

export interface Standing {
  id: string;
  name: string;
  played: number;
  won: number;
}

export interface PlayerRecord {
  id: string;
  name: string;
  games: { game: Game; played: number; won: number }[];
  opponents: (Standing & { lost: number })[];
}

export interface Day {
  date: string;
  game: Game;
  matches: number;
  minutes: number;
}

export interface Estimate {
  mean: number | null;
  /** Half the width of the 95% interval. */
  margin: number | null;
  samples: number;
}

export type ComparedFigure =
  | "rtt_ms"
  | "interp_delay_ms"
  | "dry_per_min"
  | "corrections_per_min"
  | "jank_pct"
  | "rally_touches";

export interface NetcodeSide {
  matches: number;
  players: number;
  seconds: number;
  figures: Record<ComparedFigure, Estimate>;
}

export interface Ban {
  player: string;
  name: string | null;
  reason: string | null;
  at: string;
}

export interface Act {
  at: string;
  act: "close_room" | "remove" | "ban" | "unban" | "announce" | "erase";
  target: string | null;
  detail: string | null;
}
