// Draws each picture: the ground, then bombs, flames, walkers and effects.

import type { Picture, Play, Point } from "@kickabout/kit";
import { isLively } from "@kickabout/kit";
import type { Scene, Size } from "@kickabout/kit/realtime";
import { Container, Pool } from "@kickabout/kit/stage";
import { shotCorner } from "./camera";
import { Effects } from "./effects";
import { FUSE_TICKS } from "./events";
import type { BomberView } from "./generated/types";
import { centreOf } from "./grid";
import { Ground } from "./ground";
import { lookIn } from "./looks";
import { TILE } from "./shapes";
import { areAllies } from "./sides";
import * as textures from "./textures";

const HOT_TICKS = 36;
const FADE_TICKS = 8;
/** From a walker's centre to just under its feet. */
const NAME_DROP = 27;

type Walker = NonNullable<BomberView["walkers"][number]>;

export class BomberScene implements Scene<BomberView> {
  private readonly ground = new Ground();
  private readonly things = new Pool();
  private readonly effects: Effects;
  readonly world: Container = new Container({ children: [this.ground.root, this.things.root] });
  readonly root = new Container({ children: [this.world] });
  namePlaces: (Point | null)[] = [];
  /** Scales every pulse and bob. */
  private motion = 1;
  private target: { seat: number; at: Point } | undefined;
  private ageMs = 0;

  constructor(
    private readonly seat: number | null,
    play: Play,
  ) {
    this.effects = new Effects(seat, play);
    this.world.addChild(this.effects.root);
  }

  draw(picture: Picture<BomberView>, elapsedMs: number, shot: Size): void {
    const { view } = picture;
    this.ageMs += elapsedMs;
    this.motion = Number(isLively());
    this.namePlaces = picture.players.map((at) => at && { x: at.x, y: at.y + NAME_DROP });
    const corner = shotCorner(this.aim(picture), shot, view);
    this.world.position.set(-corner.x, -corner.y);
    this.ground.draw(view, corner, shot);
    this.things.layOut(() => {
      this.putBombs(view);
      this.putFlames(view);
      this.putWalkers(picture);
      this.effects.draw(this.things, picture, elapsedMs);
    });
  }

  /** The camera stays where its player died. If it never saw them, it shows what was sent. */
  private aim({ players, view }: Picture<BomberView>): Point {
    const at = players[view.focus];
    if (at) this.target = { seat: view.focus, at };
    if (this.target?.seat === view.focus) return this.target.at;
    return { x: (view.left + view.columns / 2) * TILE, y: (view.top + view.rows / 2) * TILE };
  }

  private putBombs({ bombs }: BomberView): void {
    for (const bomb of bombs) {
      const { x, y } = centreOf(bomb);
      // The pulse quickens as the fuse burns.
      const beat = this.motion * Math.sin(40 * (1 - bomb.fuse / FUSE_TICKS) ** 1.6);
      const size = 1 + 0.08 * beat;
      this.things.put(textures.shadow, x, y + 23);
      this.things.put(bomb.fuse < HOT_TICKS ? textures.hotBomb : textures.bomb, x, y, size);
      this.things.put(textures.spark, x + 19 * size, y - 26 * size, 1 - 0.3 * beat);
    }
  }

  private putFlames({ flames, width }: BomberView): void {
    const burning = new Set(flames.map(({ x, y }) => y * width + x));
    for (const { x, y, ticks } of flames) {
      const joins = [-1, 1, -width, width].map((step) => burning.has(y * width + x + step));
      const [across, upright] = [joins[0] || joins[1], joins[2] || joins[3]];
      // An arm thins only across its length, so that it stays joined.
      const girth =
        Math.min(1, 0.4 + (0.6 * ticks) / FADE_TICKS) *
        (1 + 0.05 * this.motion * Math.sin(this.ageMs / 40));
      this.things.put(
        textures.flame(joins),
        (x + 0.5) * TILE,
        (y + 0.5) * TILE,
        across ? 1 : girth,
        upright ? 1 : girth,
      );
    }
  }

  private putWalkers({ players, view }: Picture<BomberView>): void {
    const shown = view.walkers.flatMap((walker, seat) => {
      const at = players[seat];
      return walker && at ? { seat, walker, at } : [];
    });
    const marked = shown.find(({ seat }) => seat === view.focus);
    if (marked) this.things.put(textures.halo, marked.at.x, marked.at.y + 20);
    shown.sort((a, b) => a.at.y - b.at.y);
    for (const { seat, walker, at } of shown) {
      const cheering =
        view.phase !== "play" &&
        view.phase !== "countdown" &&
        areAllies(view, seat, view.round_winner);
      this.putWalker(
        view,
        seat,
        cheering ? { facing: "down", walking: false } : walker,
        at,
        cheering,
      );
    }
    if (marked?.seat === this.seat) {
      const calling = view.phase === "countdown";
      const bounce = calling ? 6 * this.motion * Math.sin(this.ageMs / 110) : 0;
      this.things.put(textures.pointer, marked.at.x, marked.at.y - 58 + bounce, calling ? 1.7 : 1);
    }
  }

  private putWalker(
    { teams }: BomberView,
    seat: number,
    { facing, walking }: Walker,
    { x, y }: Point,
    cheering: boolean,
  ): void {
    const hop = cheering ? 16 * this.motion * Math.abs(Math.sin(this.ageMs / 130)) : 0;
    const stride = walking ? this.motion * Math.sin(this.ageMs / 60 + seat) : 0;
    const breath = 0.02 * this.motion * Math.sin(this.ageMs / 300 + seat);
    const sideways = facing === "left" || facing === "right";
    this.things.put(textures.shadow, x, y + 22);
    for (const side of [-1, 1]) {
      const [dx, dy] = sideways ? [5 + 9 * stride, 0] : [10, 4 * stride];
      this.things.put(textures.foot, x + side * dx, y + 20 + side * dy - hop);
    }
    const lift = 2 + 4 * Math.abs(stride) + hop;
    for (const part of textures.walker(lookIn(teams, seat), sideways ? "right" : facing)) {
      this.things.put(part, x, y - lift, facing === "left" ? -1 : 1, 1 + breath);
    }
  }
}
