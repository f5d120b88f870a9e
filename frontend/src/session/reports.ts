// Tells the server, now and then, how this page's link and play look.

import type { Link } from "../net/link";
import { measurePlay } from "./probe";

/** Time for the first PONG, and usually for the data channel to open. */
const FIRST_AFTER_MS = 1000;
const EVERY_MS = 4000;
/** The server refuses more, which a tab that slept can measure. */
const LONGEST_MS = 60_000;

export class Reports {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly link: Link) {}

  start(afterMs = FIRST_AFTER_MS): void {
    this.stop();
    this.timer = setTimeout(() => {
      this.start(EVERY_MS);
      this.send();
    }, afterMs);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private send(): void {
    const measured = measurePlay(this.link);
    // A session knows nothing of the link before its first PONG.
    const figures = measured?.stats.rtt_ms ? measured.stats : this.link.pingFigures();
    if (!figures) return;
    const link = {
      transport: this.link.transport.value,
      rtt_ms: Math.min(figures.rtt_ms, LONGEST_MS),
      jitter_ms: Math.min(figures.jitter_ms, LONGEST_MS),
      loss_pct: figures.loss_pct,
    };
    this.link.send({ type: "REPORT", link, play: measured?.play ?? undefined });
  }
}
