// `window.kickabout`: a read-only view of what was last drawn, for scripts and tests.

import type { NetStats, Point } from "../generated/protocol";
import type { Link } from "../net/link";
import type { Transport } from "../net/route";

export interface Frame {
  live: boolean;
  me: Point | null;
  ball: Point | null;
  others: Point[];
  scores: number[];
}

export type DrawStats = NetStats & { fps: number };

export interface Probe {
  stats(): DrawStats & { transport: Transport };
  frame(): Frame | null;
}

interface Source {
  stats(): DrawStats;
  frame(): Frame | null;
}

let source: Source | null = null;

/** Shows a match until the returned function is called. */
export function expose(match: Source): () => void {
  source = match;
  return () => {
    if (source === match) source = null;
  };
}

export function installProbe(link: () => Link | undefined): void {
  const probe: Probe = {
    stats: () => ({
      transport: link()?.transport.value ?? "websocket",
      fps: 0,
      rtt_ms: link()?.rttMs.value ?? 0,
      snapshots_per_s: 0,
      interp_delay_ms: 0,
      dry_count: 0,
      jank_pct: 0,
      ...source?.stats(),
    }),
    frame: () => structuredClone(source?.frame() ?? null),
  };
  Object.defineProperty(window, "kickabout", { value: Object.freeze(probe) });
}
