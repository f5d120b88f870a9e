// A player as they are drawn: a round shirt, over two boots that run and kick.

import { isLively, type Point } from "@kickabout/kit";
import { Container } from "@kickabout/kit/stage";
import type { FutsalView } from "./generated/types";
import * as sprites from "./sprites";

const SWING_MS = 220;
/** In pixels a tick. A slower player turns to the ball. */
const RUNNING_SPEED = 0.4;

export class PlayerFigure {
  readonly root = new Container();
  readonly shadow = sprites.shadow();
  private readonly ring = sprites.readyRing();
  private readonly boots = [sprites.boot(), sprites.boot()] as const;
  private readonly legs = new Container({ children: [...this.boots] });
  private travelled = 0;
  private swingLeftMs = 0;

  constructor(team: number) {
    this.root.addChild(this.ring, this.legs, sprites.shirts[team]?.() ?? new Container());
    this.legs.rotation = team * Math.PI;
  }

  swing(): void {
    this.swingLeftMs = SWING_MS;
  }

  draw(at: Point, player: FutsalView["players"][number], ball: Point, elapsedMs: number): void {
    this.travelled += Math.hypot(at.x - this.root.x, at.y - this.root.y);
    this.swingLeftMs = Math.max(0, this.swingLeftMs - elapsedMs);
    this.root.position.set(at.x, at.y);
    this.shadow.position.set(at.x + 3, at.y + 4);
    this.ring.visible = player.leg === "ready";

    const speed = Math.hypot(player.vx, player.vy);
    const swing = this.swingLeftMs / SWING_MS;
    const running = speed > RUNNING_SPEED && swing === 0;
    const [dx, dy] = running ? [player.vx, player.vy] : [ball.x - at.x, ball.y - at.y];
    const off = Math.atan2(dy, dx) - this.legs.rotation;
    const ease = swing > 0 ? 1 : Math.min(1, elapsedMs / 70);
    this.legs.rotation += Math.atan2(Math.sin(off), Math.cos(off)) * ease;

    const stride = isLively() ? Math.min(1, speed) * 4 * Math.sin(this.travelled / 7) : 0;
    this.boots[0].position.set(12.5 + stride, -6);
    this.boots[1].position.set(12.5 - stride + 11 * swing, 6 - 4 * swing);
  }
}
