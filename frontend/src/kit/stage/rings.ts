// Marks where the newest snapshot has things, to compare with where they are drawn.

import { Container } from "pixi.js";
import type { Point } from "../../generated/protocol";
import { oval, painted, stroke } from "./paint";

const ring = painted(52, 52, (brush) => {
  stroke(brush, oval(0, 0, 21), "#22304a", 7);
  stroke(brush, oval(0, 0, 21), "#5dffb0", 3.5);
});

export class Rings {
  private readonly layer = new Container();

  /** They lie on top of what `world` holds, and are destroyed with it. */
  constructor(world: Container) {
    world.addChild(this.layer);
  }

  draw(points: Point[]): void {
    while (this.layer.children.length < points.length) this.layer.addChild(ring());
    this.layer.children.forEach((sprite, place) => {
      const point = points[place];
      sprite.visible = !!point;
      if (point) sprite.position.set(point.x, point.y);
    });
  }
}
