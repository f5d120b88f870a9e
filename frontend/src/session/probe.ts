// `window.kickabout`: a read-only view of what was last drawn, for scripts, tests and the overlay.

import type { NetStats, PlayReport, Point, Transport } from "../generated/protocol";
import type { Link } from "../net/link";

export interface Frame {
  /** The server tick that was drawn, with its fraction. */
  tick: number;
  live: boolean;
  me: Point | null;
  ball: Point | null;
  others: Point[];
  scores: number[];
  /** The game's own view, from which the rest was drawn. */
  view: unknown;
}

export type DrawStats = NetStats & { fps: number };
export type Stats = DrawStats & { transport: Transport; via: ReturnType<Link["via"]> };

export interface Probe {
  stats(): Stats;
  frame(): Frame | null;
}

interface Source {
  stats(): DrawStats;
  frame(): Frame | null;
  takeReport(): PlayReport | null;
}

let source: Source | null = null;
let currentLink: () => Link | undefined = () => undefined;

/** Shows a match until the returned function is called. */
export function expose(match: Source): () => void {
  source = match;
  return () => {
    if (source === match) source = null;
  };
}

export function readStats(): Stats {
  const link = currentLink();
  const transport = link?.transport.peek() ?? "websocket";
  const via = link?.via() ?? "websocket";
  if (source) return { transport, via, ...source.stats() };
  return {
    transport,
    via,
    fps: 0,
    rtt_ms: 0,
    jitter_ms: 0,
    loss_pct: 0,
    snapshots_per_s: 0,
    interp_delay_ms: 0,
    dry_count: 0,
    corrections: 0,
    down_bytes_per_s: 0,
    up_bytes_per_s: 0,
    movement_px: [],
    mean_movement_px: 0,
    jank_count: 0,
    jank_pct: 0,
    input_delay_ms: 0,
    dry_pct: 0,
    correction_px: 0,
    ...link?.pingFigures(),
  };
}

/** `play` covers the time since the last call. Null unless `link` is that of the match on show. */
export function measurePlay(link: Link): { stats: NetStats; play: PlayReport | null } | null {
  if (link !== currentLink()) return null;
  return source && { stats: source.stats(), play: source.takeReport() };
}

export function installProbe(link: () => Link | undefined): void {
  currentLink = link;
  const probe: Probe = { stats: readStats, frame: () => structuredClone(source?.frame() ?? null) };
  Object.defineProperty(window, "kickabout", { value: Object.freeze(probe) });
}
