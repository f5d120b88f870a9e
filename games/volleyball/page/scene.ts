// Draws each picture, and gives each event its effect and its sound.

import type { Picture, Play, Point } from "@kickabout/kit";
import type { Scene } from "@kickabout/kit/realtime";
import { type Burst, CONFETTI, Specks, specksOf } from "@kickabout/kit/stage";
import { Container, type Sprite } from "pixi.js";
import { BlobFigure, type Mood } from "./blob";
import { Events, isAloft, type VolleyballEvent } from "./events";
import { BALL_RADIUS, BLOB_BASE, GROUND_Y, SEATS, type Seat } from "./field";
import type { VolleyballView } from "./generated/types";
import * as sprites from "./sprites";

const SAND = specksOf("#e0b870", "#fff0c8");
const LANDING: Burst = { kinds: SAND, count: 7, speed: 0.2, lifeMs: 350 };
const BALL_DOWN: Burst = { kinds: SAND, count: 18, speed: 0.36, lifeMs: 600 };
const TOUCH: Burst = { kinds: specksOf("#ffffff", "#fff3b0"), count: 6, speed: 0.3, lifeMs: 260 };

export class VolleyballScene implements Scene<VolleyballView> {
  readonly root = new Container();
  readonly world = this.root;
  private readonly blobs = [new BlobFigure(0), new BlobFigure(1)] as const;
  private readonly shadows = [sprites.shadow(), sprites.shadow()] as const;
  private readonly ballShadow = sprites.shadow();
  private readonly ballSkin = sprites.ball();
  private readonly ball = new Container({ children: [this.ballSkin, sprites.ballLight()] });
  private readonly marker = sprites.ballMarker();
  private readonly youTag = sprites.youTag();
  private readonly specks = new Specks();
  private readonly events = new Events();

  constructor(
    private readonly seat: number | null,
    private readonly play: Play,
  ) {
    this.root.addChild(...this.shadows, this.ballShadow, this.specks.root);
    this.root.addChild(...this.blobs.map(({ root }) => root), this.youTag, this.ball, this.marker);
    this.youTag.visible = seat !== null;
  }

  draw(picture: Picture<VolleyballView>, elapsedMs: number): void {
    const { view } = picture;
    const ball = picture.ball ?? view.ball;
    this.specks.advance(elapsedMs);
    for (const event of this.events.read(view, picture.tick)) this.react(event, view, ball);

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

  private react(event: VolleyballEvent, { blobs }: VolleyballView, ball: Point): void {
    switch (event.kind) {
      case "count":
      case "go":
        this.play(event.kind);
        break;
      case "bounce":
        this.play("knock");
        break;
      case "ball down":
        this.specks.burst({ x: ball.x, y: GROUND_Y }, BALL_DOWN);
        this.play("sand");
        break;
      case "touch": {
        const { x, y } = blobs[event.seat];
        this.blobs[event.seat].squash(0.18);
        this.specks.burst({ x: (ball.x + x) / 2, y: (ball.y + y) / 2 }, TOUCH);
        this.play("kick");
        break;
      }
      case "landing":
        this.blobs[event.seat].squash(0.26);
        this.specks.burst({ x: blobs[event.seat].x, y: GROUND_Y }, LANDING);
        break;
      case "point":
        this.specks.burst(blobs[event.seat], CONFETTI);
        this.play(this.seat === 1 - event.seat ? "loss" : "gain");
        break;
    }
  }
}

function moodOf(view: VolleyballView, seat: Seat): Mood {
  if (view.phase === "point" || view.phase === "over") return view.server === seat ? "glad" : "sad";
  return isAloft(view.blobs[seat]) ? "straining" : "calm";
}

function castShadow(shadow: Sprite, x: number, baseY: number, size: number): void {
  const nearness = Math.max(0.35, 1 - (GROUND_Y - baseY) / 700);
  shadow.position.set(x, GROUND_Y + 1);
  shadow.scale.set(size * nearness);
  shadow.alpha = nearness;
}
