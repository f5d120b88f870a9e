// Sand, sparks, splinters and confetti.

import { Container, type Sprite } from "pixi.js";
import type { Point } from "../../generated/protocol";
import { isLively } from "../ui/motion";
import { fill, oval, painted } from "./paint";

const MAX_SPECKS = 120;
/** In pixels per millisecond squared. */
const FALL = 0.0007;

export interface Burst {
  kinds: (() => Sprite)[];
  count: number;
  /** In pixels per millisecond. */
  speed: number;
  size?: number;
  lifeMs: number;
}

export function specksOf(...colours: string[]): Burst["kinds"] {
  return colours.map((colour) =>
    painted(12, 12, (brush) => fill(brush, oval(0, 0, 5, 3.5), colour)),
  );
}

export const CONFETTI: Burst = {
  kinds: specksOf("#ffc83d", "#2f9be8", "#ff6b5e", "#ffffff", "#3ecf8e", "#8b6cf6"),
  count: 36,
  speed: 0.62,
  lifeMs: 1200,
};

interface Speck {
  sprite: Sprite;
  vx: number;
  vy: number;
  leftMs: number;
}

export class Specks {
  readonly root = new Container();
  private specks: Speck[] = [];

  burst(at: Point, { kinds, count, speed, size = 1, lifeMs }: Burst): void {
    if (!isLively()) return;
    for (let index = 0; index < count && this.specks.length < MAX_SPECKS; index++) {
      const sprite = kinds[index % kinds.length]?.();
      if (!sprite) return;
      const angle = -Math.PI * (0.1 + 0.8 * Math.random());
      const pace = speed * (0.4 + 0.6 * Math.random());
      sprite.position.set(at.x, at.y);
      sprite.rotation = angle;
      sprite.scale.set(size * (0.6 + 0.6 * Math.random()));
      this.root.addChild(sprite);
      const [vx, vy] = [Math.cos(angle) * pace, Math.sin(angle) * pace];
      this.specks.push({ sprite, vx, vy, leftMs: lifeMs });
    }
  }

  advance(elapsedMs: number): void {
    for (const speck of this.specks) {
      const { sprite } = speck;
      speck.leftMs -= elapsedMs;
      speck.vy += FALL * elapsedMs;
      sprite.x += speck.vx * elapsedMs;
      sprite.y += speck.vy * elapsedMs;
      sprite.rotation += speck.vx * elapsedMs * 0.05;
      sprite.alpha = Math.min(1, speck.leftMs / 200);
      if (speck.leftMs <= 0) sprite.destroy();
    }
    this.specks = this.specks.filter(({ leftMs }) => leftMs > 0);
  }
}
