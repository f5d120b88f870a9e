// Draws each picture, and gives each event its effect and its sound.

import type { Picture, Play, Point } from "@kickabout/kit";
import type { Scene } from "@kickabout/kit/realtime";
import { type Burst, CONFETTI, Container, Specks, Sprite, specksOf } from "@kickabout/kit/stage";
import { BlobFigure, type Mood } from "./blob";
import { Events, isAloft, type VolleyballEvent } from "./events";
import { BALL_RADIUS, BLOB_BASE, GROUND_Y, SIDES } from "./field";
import type { VolleyballBlob, VolleyballView } from "./generated/types";
import * as sprites from "./sprites";

const SAND = specksOf("#e0b870", "#fff0c8");
const LANDING: Burst = { kinds: SAND, count: 7, speed: 0.2, lifeMs: 350 };
const BALL_DOWN: Burst = { kinds: SAND, count: 18, speed: 0.36, lifeMs: 600 };
const TOUCH: Burst = { kinds: specksOf("#ffffff", "#fff3b0"), count: 6, speed: 0.3, lifeMs: 260 };

/** Team-mates pass through one another, so their names hang at different heights. */
const NAME_DROPS = [4, 28];

export class VolleyballScene implements Scene<VolleyballView> {
  readonly root = new Container();
  readonly world = this.root;
  namePlaces: Point[] = [];
  private blobs: { figure: BlobFigure; shadow: Sprite; rank: number }[] = [];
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
    this.youTag.visible = seat !== null;
  }

  draw(picture: Picture<VolleyballView>, elapsedMs: number): void {
    const { view } = picture;
    if (this.blobs.length === 0) this.setUp(view);
    const ball = picture.ball ?? view.ball;
    this.specks.advance(elapsedMs);
    for (const event of this.events.read(view, picture.tick)) this.react(event, view, ball);

    for (const [seat, { figure, shadow, rank }] of this.blobs.entries()) {
      const blob = view.blobs[seat];
      if (!blob) continue;
      const { x, y } = picture.players[seat] ?? blob;
      figure.draw({ x, y }, blob.vy, ball, moodOf(view, blob), elapsedMs);
      castShadow(shadow, x, y + BLOB_BASE, 1);
      if (seat === this.seat) this.youTag.position.set(x, y - 68);
      if (hasTeams(view)) this.namePlaces[seat] = { x, y: y + BLOB_BASE + (NAME_DROPS[rank] ?? 0) };
    }
    this.youTag.alpha = view.phase === "rally" ? 0.6 : 1;
    this.drawBall(ball, view);
  }

  /** Who plays comes with the first picture. */
  private setUp(view: VolleyballView): void {
    const bodies = hasTeams(view) ? sprites.teamBodies : sprites.duelBodies;
    this.blobs = view.blobs.map(({ side }, seat) => ({
      figure: new BlobFigure(seat, bodies[side]?.() ?? new Sprite()),
      shadow: sprites.shadow(),
      rank: view.blobs.slice(0, seat).filter((other) => other.side === side).length,
    }));
    const figures = this.blobs.map(({ figure }) => figure.root);
    // So that a team-mate never hides one's own blob.
    if (this.seat !== null) figures.push(...figures.splice(this.seat, 1));
    this.root.addChild(...this.blobs.map(({ shadow }) => shadow), this.ballShadow);
    this.root.addChild(this.specks.root, ...figures, this.youTag, this.ball, this.marker);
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
        const { x, y } = blobs[event.seat] ?? ball;
        this.blobs[event.seat]?.figure.squash(0.18);
        this.specks.burst({ x: (ball.x + x) / 2, y: (ball.y + y) / 2 }, TOUCH);
        this.play("kick");
        break;
      }
      case "landing":
        this.blobs[event.seat]?.figure.squash(0.26);
        this.specks.burst({ x: blobs[event.seat]?.x ?? 0, y: GROUND_Y }, LANDING);
        break;
      case "point":
        for (const blob of blobs) if (blob.side === event.side) this.specks.burst(blob, CONFETTI);
        this.play(blobs[this.seat ?? -1]?.side === 1 - event.side ? "loss" : "gain");
        break;
    }
  }
}

function hasTeams({ blobs }: VolleyballView): boolean {
  return blobs.length > SIDES.length;
}

function moodOf({ phase, server }: VolleyballView, blob: VolleyballBlob): Mood {
  if (phase === "point" || phase === "over") return server === blob.side ? "glad" : "sad";
  return isAloft(blob) ? "straining" : "calm";
}

function castShadow(shadow: Sprite, x: number, baseY: number, size: number): void {
  const nearness = Math.max(0.35, 1 - (GROUND_Y - baseY) / 700);
  shadow.position.set(x, GROUND_Y + 1);
  shadow.scale.set(size * nearness);
  shadow.alpha = nearness;
}
