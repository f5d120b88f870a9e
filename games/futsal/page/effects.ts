// Gives each event its effect and its sound.

import { isLively, type Play, type Point, teamCssColour } from "@kickabout/kit";
import { type Burst, CONFETTI, Container, Specks, specksOf } from "@kickabout/kit/stage";
import type { FutsalEvent } from "./events";
import * as sprites from "./sprites";

const DUST: Burst = { kinds: specksOf("#ffffff"), count: 5, speed: 0.16, size: 0.5, lifeMs: 240 };
const SPARKS: Burst = { ...DUST, kinds: specksOf("#fff27a", "#ffffff"), count: 12, speed: 0.28 };
const STREAMERS = [0, 1].map(
  (team): Burst => ({ ...CONFETTI, kinds: specksOf(teamCssColour(team), "#ffffff"), count: 60 }),
);
const RIPPLE_MS = 260;

export class Effects {
  private readonly specks = new Specks();
  private readonly ripple = sprites.ripple();
  readonly root = new Container({ children: [this.ripple, this.specks.root] });
  private rippleMs = RIPPLE_MS;

  /** `team` is undefined for a spectator. */
  constructor(
    private readonly team: number | undefined,
    private readonly play: Play,
  ) {}

  advance(elapsedMs: number): void {
    this.specks.advance(elapsedMs);
    this.rippleMs += elapsedMs;
    const age = Math.min(1, this.rippleMs / RIPPLE_MS);
    this.ripple.scale.set(0.4 + 0.8 * age);
    this.ripple.alpha = 0.8 * (1 - age);
  }

  react(event: FutsalEvent, ball: Point): void {
    switch (event.kind) {
      case "count":
      case "whistle":
      case "hurry":
        this.play(event.kind);
        break;
      case "bounce":
        this.play("knock");
        break;
      case "post":
        this.strike(ball, SPARKS);
        this.play("clang");
        break;
      case "kick":
        this.strike(ball, DUST);
        this.play("kick");
        break;
      case "goal":
        this.specks.burst(ball, STREAMERS[event.team] ?? CONFETTI);
        this.play("cheer");
        this.play(this.team === 1 - event.team ? "loss" : "gain");
        break;
    }
  }

  private strike(at: Point, burst: Burst): void {
    if (!isLively()) return;
    this.specks.burst(at, burst);
    this.ripple.position.set(at.x, at.y);
    this.rippleMs = 0;
  }
}
