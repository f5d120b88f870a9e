// What the latest PINGs on one transport say of it. Time is an argument.

import type { LinkReport } from "../generated/protocol";

const KEPT = 30;
const LOST_AFTER_MS = 2000;

export class Pings {
  /** The round trip by the time of sending, oldest first; null while there is no answer. */
  private readonly trips = new Map<number, number | null>();

  /** Only needed where a PING can be lost. */
  sent(atMs: number): void {
    this.keep(atMs, null);
  }

  answered(sentMs: number, nowMs: number): void {
    this.keep(sentMs, nowMs - sentMs);
  }

  /** Null until one has been answered. */
  figures(nowMs: number): Omit<LinkReport, "transport"> | null {
    const trips = [...this.trips.values()].filter((trip) => trip !== null);
    const latest = trips.at(-1);
    if (latest === undefined) return null;
    const lost = [...this.trips].filter(
      ([at, trip]) => trip === null && nowMs - at > LOST_AFTER_MS,
    );
    const centre = mean(trips);
    return {
      rtt_ms: latest,
      jitter_ms: Math.sqrt(mean(trips.map((trip) => (trip - centre) ** 2))),
      loss_pct: (100 * lost.length) / (lost.length + trips.length),
    };
  }

  private keep(sentMs: number, trip: number | null): void {
    this.trips.set(sentMs, trip);
    if (this.trips.size > KEPT) this.trips.delete(Math.min(...this.trips.keys()));
  }
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
