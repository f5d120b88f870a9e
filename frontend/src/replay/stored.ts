// A finished match, as the public routes give it.

import type { Game, Reason } from "../generated/protocol";

export interface StoredMatch {
  id: string;
  game: Game;
  ended_at: string;
  reason: Reason;
  players: { id: string; name: string; seat: number; score: number; won: boolean; bot: boolean }[];
}

export function endedAt({ ended_at }: StoredMatch): string {
  return new Date(ended_at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
