// What the admin API answers: the generated types, narrowed where its document says too little.

import type * as Api from "../generated/api";
import type { Flags, Options } from "../generated/protocol";

export type Match = Api.Match;
export type MatchPage = Api.Page;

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

export type MatchDetail = Omit<Api.MatchDetail, "options" | "netcode"> &
  Match & {
    options: Options;
    netcode: ({ seat: number; flags: Flags } & Record<SeatFigure, number>)[];
  };

export type Estimate = Api.Estimate;

export type ComparedFigure =
  | "rtt_ms"
  | "interp_delay_ms"
  | "dry_per_min"
  | "corrections_per_min"
  | "jank_pct"
  | "rally_touches";

export type NetcodeSide = Omit<Api.Side, "figures"> & { figures: Record<ComparedFigure, Estimate> };
