// The ball as it is drawn: its patches roll over it, and a hard shot leaves a streak.

import { isLively, type Point } from "@kickabout/kit";
import { Container } from "@kickabout/kit/stage";
import * as sprites from "./sprites";

const { BALL_RADIUS } = sprites;
/** In radians a frame. Any faster, and it would seem to roll backwards. */
const FASTEST_TURN = 0.45;
/** In pixels a tick. */
const STREAK_FROM_SPEED = 4;

type Vector = [x: number, y: number, z: number];

/** The twelve corners of an icosahedron, where a football has its dark patches. */
function corners(): Vector[] {
  const [short, long] = [0.5257, 0.8507];
  return [short, -short].flatMap((a) =>
    [long, -long].flatMap((b): Vector[] => [
      [0, a, b],
      [a, b, 0],
      [b, 0, a],
    ]),
  );
}

export class BallFigure {
  readonly root = new Container();
  readonly shadow = sprites.shadow();
  private readonly streak = sprites.streak();
  private readonly patches = corners().map((at) => ({ at, sprite: sprites.patch() }));

  constructor() {
    this.streak.anchor.x = 1;
    this.shadow.scale.set(BALL_RADIUS / sprites.PLAYER_RADIUS);
    this.root.addChild(this.streak, sprites.leather());
    this.root.addChild(...this.patches.map(({ sprite }) => sprite), sprites.ballLight());
  }

  draw({ x, y }: Point, { vx, vy }: { vx: number; vy: number }): void {
    // It rolls with the distance gone, so that it stops whenever the picture does.
    this.roll(x - this.root.x, y - this.root.y);
    this.root.position.set(x, y);
    this.shadow.position.set(x + 2, y + 3);

    const excess = Math.hypot(vx, vy) - STREAK_FROM_SPEED;
    this.streak.visible = excess > 0 && isLively();
    this.streak.rotation = Math.atan2(vy, vx);
    this.streak.scale.x = Math.min(1, excess / 5);
  }

  private roll(dx: number, dy: number): void {
    const turn = Math.min(Math.hypot(dx, dy) / BALL_RADIUS, FASTEST_TURN);
    const heading = Math.atan2(dy, dx);
    const [aheadX, aheadY] = [Math.cos(heading), Math.sin(heading)];
    for (const patch of this.patches) {
      const [x, y, z] = patch.at;
      const ahead = x * aheadX + y * aheadY;
      const gain = ahead * (Math.cos(turn) - 1) + z * Math.sin(turn);
      patch.at = [
        x + gain * aheadX,
        y + gain * aheadY,
        z * Math.cos(turn) - ahead * Math.sin(turn),
      ];
      const { sprite, at } = patch;
      sprite.visible = at[2] > 0;
      sprite.position.set(at[0] * (BALL_RADIUS - 0.5), at[1] * (BALL_RADIUS - 0.5));
      sprite.rotation = Math.atan2(at[1], at[0]);
      sprite.scale.x = at[2];
    }
  }
}
