// A finished match, as the public routes give it.

import type { Match } from "../generated/api";
import type { Reason } from "../generated/protocol";

export type StoredMatch = Match & { reason: Reason };

export function endedAt({ ended_at }: StoredMatch): string {
  return new Date(ended_at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function replayPath(match: string): string {
  return `/replay/${encodeURIComponent(match)}`;
}
