// Draws each picture. Effects follow the view's counters, so each happens once at any frame rate.

import { Container, type Sprite } from "pixi.js";
import type { Picture, Point, VolleyballView } from "../../generated/protocol";
import type { Scene } from "../../realtime/game";
import { BlobFigure, type Mood } from "./blob";
import { BALL_RADIUS, BLOB_BASE, GROUND_Y } from "./field";
import { type Burst, Specks } from "./specks";
import * as sprites from "./sprites";

const SEATS = [0, 1] as const;
const LANDING: Burst = { kinds: sprites.sand, count: 7, speed: 0.2, lifeMs: 350 };
const BALL_DOWN: Burst = { kinds: sprites.sand, count: 18, speed: 0.36, lifeMs: 600 };
const TOUCH: Burst = { kinds: sprites.sparks, count: 6, speed: 0.3, lifeMs: 260 };
const POINT: Burst = { kinds: sprites.confetti, count: 36, speed: 0.62, lifeMs: 1200 };

export class VolleyballScene implements Scene<VolleyballView> {
  readonly root = new Container();
  readonly world = this.root;
  private readonly lively = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  private readonly blobs = [
    new BlobFigure(0, this.lively),
    new BlobFigure(1, this.lively),
  ] as const;
  private readonly shadows = [sprites.shadow(), sprites.shadow()] as const;
  private readonly ballShadow = sprites.shadow();
  private readonly ballSkin = sprites.ball();
  private readonly ball = new Container({ children: [this.ballSkin, sprites.ballLight()] });
  private readonly marker = sprites.ballMarker();
  private readonly youTag = sprites.youTag();
  private readonly specks = new Specks();
  private last: Picture<VolleyballView> | undefined;

  constructor(private readonly seat: number | null) {
    this.root.addChild(...this.shadows, this.ballShadow, this.specks.root);
    this.root.addChild(...this.blobs.map(({ root }) => root), this.youTag, this.ball, this.marker);
    this.youTag.visible = seat !== null;
  }

  draw(picture: Picture<VolleyballView>, elapsedMs: number): void {
    const { view } = picture;
    const ball = picture.ball ?? view.ball;
    this.specks.advance(elapsedMs);
    if (this.last && this.lively) this.react(this.last, picture, ball);
    this.last = picture;

    for (const seat of SEATS) {
      const at = picture.players[seat] ?? view.blobs[seat];
      this.blobs[seat].draw(at, view.blobs[seat].vy, ball, moodOf(view, seat), elapsedMs);
      castShadow(this.shadows[seat], at.x, at.y + BLOB_BASE, 1);
      if (seat === this.seat) this.youTag.position.set(at.x, at.y - 68);
    }
    this.youTag.alpha = view.phase === "rally" ? 0.6 : 1;
    this.drawBall(ball, view);
  }

  private drawBall({ x, y }: Point, view: VolleyballView): void {
    // It spins with the distance flown, so that it stops whenever the picture does.
    if (view.ball.vx !== 0) this.ballSkin.rotation += (x - this.ball.x) * 0.018;
    this.ball.position.set(x, y);
    castShadow(this.ballShadow, x, y + BALL_RADIUS, 0.85);
    this.marker.visible = y < -BALL_RADIUS / 2;
    this.marker.position.set(x, 18);
  }

  private react(before: Picture<VolleyballView>, now: Picture<VolleyballView>, ball: Point): void {
    for (const seat of SEATS) {
      const [was, is] = [before.view.blobs[seat], now.view.blobs[seat]];
      if (is.hits !== was.hits) {
        this.blobs[seat].squash(0.18);
        this.specks.burst({ x: (ball.x + is.x) / 2, y: (ball.y + is.y) / 2 }, TOUCH);
      }
      if (isAloft(was) && !isAloft(is)) {
        this.blobs[seat].squash(0.26);
        this.specks.burst({ x: is.x, y: GROUND_Y }, LANDING);
      }
      if (now.view.scores[seat] > before.view.scores[seat]) this.specks.burst(is, POINT);
    }
    if (now.view.bounces !== before.view.bounces && ball.y > GROUND_Y - 2 * BALL_RADIUS) {
      this.specks.burst({ x: ball.x, y: GROUND_Y }, BALL_DOWN);
    }
  }
}

function isAloft(blob: Point): boolean {
  return blob.y + BLOB_BASE < GROUND_Y - 3;
}

function moodOf(view: VolleyballView, seat: 0 | 1): Mood {
  if (view.phase === "point" || view.phase === "over") return view.server === seat ? "glad" : "sad";
  return isAloft(view.blobs[seat]) ? "straining" : "calm";
}

function castShadow(shadow: Sprite, x: number, baseY: number, size: number): void {
  const nearness = Math.max(0.35, 1 - (GROUND_Y - baseY) / 700);
  shadow.position.set(x, GROUND_Y + 1);
  shadow.scale.set(size * nearness);
  shadow.alpha = nearness;
}
