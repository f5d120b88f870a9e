// The smoke where a walker has just died.

import type { BomberView, Picture, Point } from "../../generated/protocol";
import type { Pool } from "../../realtime/pool";
import * as textures from "./textures";

const LIFE_MS = 750;
const CLOUDS = 7;
/** A walker unseen for longer than this died out of sight. */
const FRESH_MS = 500;

export class Puffs {
  private readonly seen = new Map<number, { at: Point; ms: number }>();
  private puffs: { seat: number; at: Point; ms: number }[] = [];

  draw(pool: Pool, { players, view }: Picture<BomberView>, nowMs: number): void {
    view.alive.forEach((alive, seat) => {
      const [at, last] = [players[seat], this.seen.get(seat)];
      if (alive && at) this.seen.set(seat, { at, ms: nowMs });
      if (alive || !last) return;
      this.seen.delete(seat);
      if (nowMs - last.ms < FRESH_MS) this.puffs.push({ seat, at: last.at, ms: nowMs });
    });
    this.puffs = this.puffs.filter(({ ms }) => nowMs - ms < LIFE_MS);

    for (const { seat, at, ms } of this.puffs) {
      const age = (nowMs - ms) / LIFE_MS;
      const reach = 50 * Math.sqrt(age);
      for (let cloud = 0; cloud < CLOUDS; cloud++) {
        const angle = (2 * Math.PI * cloud) / CLOUDS;
        pool.put(
          textures.smoke,
          at.x + reach * Math.cos(angle),
          at.y + reach * Math.sin(angle),
          1.5 * (1 - age),
        );
      }
      pool.put(textures.walker(seat, "down"), at.x, at.y - 70 * age).alpha = 0.8 * (1 - age);
    }
  }
}
