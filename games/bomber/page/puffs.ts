// The smoke where a walker has just died.

import type { Point } from "@kickabout/kit";
import type { Pool } from "@kickabout/kit/stage";
import type { Look } from "./looks";
import * as textures from "./textures";

const LIFE_MS = 750;
const CLOUDS = 7;

export class Puffs {
  private puffs: { look: Look; at: Point; ms: number }[] = [];
  private nowMs = 0;

  add(look: Look, at: Point): void {
    this.puffs.push({ look, at, ms: this.nowMs });
  }

  draw(pool: Pool, elapsedMs: number): void {
    this.nowMs += elapsedMs;
    this.puffs = this.puffs.filter(({ ms }) => this.nowMs - ms < LIFE_MS);

    for (const { look, at, ms } of this.puffs) {
      const age = (this.nowMs - ms) / LIFE_MS;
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
      for (const part of textures.walker(look, "down")) {
        pool.put(part, at.x, at.y - 70 * age).alpha = 0.8 * (1 - age);
      }
    }
  }
}
