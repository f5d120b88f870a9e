// What has happened in the simulation since the last picture, each thing once.

import type { Point, VolleyballView } from "../../generated/protocol";
import { count } from "../../realtime/clock";
import { Memory } from "../../realtime/memory";
import { BALL_RADIUS, BLOB_BASE, GROUND_Y, SEATS, type Seat } from "./field";

/** Well under the shortest jump. */
const ALOFT_TICKS = 12;

export type VolleyballEvent =
  | { kind: "count" | "go" | "bounce" | "ball down" }
  | { kind: "touch" | "landing" | "point"; seat: Seat };

export class Events {
  private readonly memory = new Memory();
  private readonly footing = new Memory(ALOFT_TICKS);

  read(view: VolleyballView, tick: number): VolleyballEvent[] {
    const { memory, footing } = this;
    memory.turnTo(tick);
    footing.turnTo(tick);
    const events: VolleyballEvent[] = [];
    if (view.phase !== "countdown") {
      if (memory.isNew("begun")) events.push({ kind: "go" });
    } else if (memory.isNew(`count ${count(view)}`)) events.push({ kind: "count" });
    if (memory.isNew(`bounce ${view.bounces}`)) {
      events.push({ kind: view.ball.y > GROUND_Y - 2 * BALL_RADIUS ? "ball down" : "bounce" });
    }
    for (const seat of SEATS) {
      const blob = view.blobs[seat];
      if (memory.isNew(`touch ${seat} ${blob.hits}`)) events.push({ kind: "touch", seat });
      if (memory.isNew(`score ${seat} ${view.scores[seat]}`)) events.push({ kind: "point", seat });
      if (!isAloft(blob) && footing.isNew(`down ${seat}`)) events.push({ kind: "landing", seat });
    }
    return events;
  }
}

export function isAloft(blob: Point): boolean {
  return blob.y + BLOB_BASE < GROUND_Y - 3;
}
