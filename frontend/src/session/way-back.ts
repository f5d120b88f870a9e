// The room that this browser went from without leaving it, so that home can offer the way back.

import { recall, remember } from "./saved";

/** By default a room lasts this long with nobody connected. */
const FRESH_MS = 30 * 60_000;

export interface WayBack {
  room: string;
  game: string;
  playing: boolean;
}

export function keepWayBack(way: WayBack): void {
  remember("way_back", JSON.stringify({ ...way, keptAtMs: Date.now() }));
}

export function forgetWayBack(room: string | null): void {
  if (wayBack()?.room === room) remember("way_back", "");
}

export function wayBack(): WayBack | null {
  try {
    const way = JSON.parse(recall("way_back") ?? "");
    return Date.now() - way.keptAtMs < FRESH_MS ? way : null;
  } catch {
    return null;
  }
}
