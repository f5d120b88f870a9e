// A finished match, as the public routes give it.

import type { Match } from "../generated/api";

export type StoredMatch = Match;

export function endedAt({ ended_at }: StoredMatch): string {
  return new Date(ended_at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function replayPath(match: string): string {
  return `/replay/${encodeURIComponent(match)}`;
}
