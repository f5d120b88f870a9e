// A blob as it is drawn: it squashes, leans, blinks and watches the ball.

import type { Point } from "@kickabout/kit";
import { isLively } from "@kickabout/kit";
import { Container, type Sprite } from "@kickabout/kit/stage";
import { BLOB_BASE } from "./field";
import * as sprites from "./sprites";

export type Mood = keyof typeof sprites.mouths;

const EYE_Y = -19;
const BLINK_EVERY_MS = 3400;
const BLINK_MS = 120;

export class BlobFigure {
  readonly root = new Container();
  private readonly face = new Container();
  private readonly eyes = [-9, 9].map((x) => {
    const pupil = sprites.pupil();
    return { pupil, socket: new Container({ x, y: EYE_Y, children: [sprites.eye(), pupil] }) };
  });
  private readonly mouths = Object.entries(sprites.mouths).map(([mood, make]) => ({
    mood,
    sprite: make(),
  }));
  private ageMs: number;
  private wobbleSize = 0;
  private wobbleMs = 0;
  private lastX: number | undefined;

  constructor(seat: number, body: Sprite) {
    // So that they do not blink together.
    this.ageMs = 500 + seat * 1300;
    this.face.addChild(...this.eyes.map(({ socket }) => socket));
    this.face.addChild(...this.mouths.map(({ sprite }) => sprite));
    this.root.addChild(body, this.face);
    this.root.pivot.y = BLOB_BASE;
  }

  /** Starts a wobble that flattens it by the share `size` at first. */
  squash(size: number): void {
    this.wobbleSize = size;
    this.wobbleMs = 0;
  }

  draw(at: Point, vy: number, ball: Point, mood: Mood, elapsedMs: number): void {
    this.ageMs += elapsedMs;
    this.root.position.set(at.x, at.y + BLOB_BASE);
    for (const mouth of this.mouths) mouth.sprite.visible = mouth.mood === mood;
    this.watch(ball.x - at.x, ball.y - at.y - EYE_Y);
    if (isLively()) this.deform(at.x, vy, elapsedMs);
  }

  private watch(dx: number, dy: number): void {
    const distance = Math.hypot(dx, dy) || 1;
    const [x, y] = [dx / distance, dy / distance];
    const blinking = isLively() && this.ageMs % BLINK_EVERY_MS < BLINK_MS;
    this.face.position.set(x * 5, y * 2.5);
    for (const { socket, pupil } of this.eyes) {
      pupil.position.set(x * 3.5, y * 4.2);
      socket.scale.y = blinking ? 0.15 : 1;
    }
  }

  private deform(x: number, vy: number, elapsedMs: number): void {
    const moved = x - (this.lastX ?? x);
    this.lastX = x;
    const lean = Math.abs(moved) > 0.1 ? -Math.sign(moved) * 0.11 : 0;
    this.root.skew.x += (lean - this.root.skew.x) * Math.min(1, elapsedMs / 80);

    const wobble = this.wobbleSize * Math.exp(-this.wobbleMs / 160) * Math.cos(this.wobbleMs / 45);
    this.wobbleMs += elapsedMs;
    const breath = 0.018 * Math.sin(this.ageMs / 330);
    const height = 1 + Math.min(0.13, Math.abs(vy) * 0.008) + breath - wobble;
    this.root.scale.set(1 / height, height);
  }
}
