// What has happened in the simulation since the last picture, each thing once.

import type { Point } from "@kickabout/kit";
import { count, RecentFacts } from "@kickabout/kit/realtime";
import { BALL_RADIUS, BLOB_BASE, GROUND_Y, SIDES } from "./field";
import type { VolleyballView } from "./generated/types";

/** Well under the shortest jump. */
const ALOFT_TICKS = 12;

export type VolleyballEvent =
  | { kind: "count" | "go" | "bounce" | "ball down" }
  | { kind: "touch" | "landing"; seat: number }
  | { kind: "point"; side: number };

export class Events {
  private readonly facts = new RecentFacts();
  private readonly footing = new RecentFacts(ALOFT_TICKS);

  read(view: VolleyballView, tick: number): VolleyballEvent[] {
    const { facts, footing } = this;
    facts.turnTo(tick);
    footing.turnTo(tick);
    const events: VolleyballEvent[] = [];
    if (view.phase !== "countdown") {
      if (facts.isNew("begun")) events.push({ kind: "go" });
    } else if (facts.isNew(`count ${count(view)}`)) events.push({ kind: "count" });
    if (facts.isNew(`bounce ${view.bounces}`)) {
      events.push({ kind: view.ball.y > GROUND_Y - 2 * BALL_RADIUS ? "ball down" : "bounce" });
    }
    for (const side of SIDES) {
      if (facts.isNew(`score ${side} ${view.scores[side]}`)) events.push({ kind: "point", side });
    }
    for (const [seat, blob] of view.blobs.entries()) {
      if (facts.isNew(`touch ${seat} ${blob.hits}`)) events.push({ kind: "touch", seat });
      if (!isAloft(blob) && footing.isNew(`down ${seat}`)) events.push({ kind: "landing", seat });
    }
    return events;
  }
}

export function isAloft(blob: Point): boolean {
  return blob.y + BLOB_BASE < GROUND_Y - 3;
}
