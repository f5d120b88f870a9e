// Gives each event its effect and its sound.

import type { Picture, Play } from "@kickabout/kit";
import { isLively } from "@kickabout/kit";
import type { Pool } from "@kickabout/kit/stage";
import { type Burst, CONFETTI, Specks, specksOf } from "@kickabout/kit/stage";
import { type BomberEvent, Events } from "./events";
import type { BomberView } from "./generated/types";
import { lookIn } from "./looks";
import { Puffs } from "./puffs";
import { areAllies } from "./sides";

const WOOD = specksOf("#e8b06a", "#8f5a2b", "#c88a47");
const SPLINTERS: Burst = { kinds: WOOD, count: 7, speed: 0.3, size: 1.8, lifeMs: 600 };
const EMBERS: Burst = { kinds: specksOf("#ffc83d", "#ff6a2b"), count: 2, speed: 0.25, lifeMs: 550 };
const GLINTS: Burst = { kinds: specksOf("#ffffff", "#fff27a"), count: 10, speed: 0.3, lifeMs: 400 };

export class Effects {
  private readonly events = new Events();
  private readonly puffs = new Puffs();
  private readonly specks = new Specks();
  readonly root = this.specks.root;

  constructor(
    private readonly seat: number | null,
    private readonly play: Play,
  ) {}

  draw(pool: Pool, picture: Picture<BomberView>, elapsedMs: number): void {
    this.specks.advance(elapsedMs);
    for (const event of this.events.read(picture)) this.react(event, picture);
    this.puffs.draw(pool, elapsedMs);
  }

  private react(event: BomberEvent, { players, view }: Picture<BomberView>): void {
    switch (event.kind) {
      case "count":
      case "go":
        this.play(event.kind);
        break;
      case "bomb":
        this.play("plop");
        break;
      case "flame":
      case "crate":
        this.specks.burst(event.at, event.kind === "crate" ? SPLINTERS : EMBERS);
        this.play("blast");
        break;
      case "power-up": {
        const at = players[view.focus];
        if (at) this.specks.burst(at, GLINTS);
        this.play("powerUp");
        break;
      }
      case "out":
        if (event.at && isLively()) this.puffs.add(lookIn(view.teams, event.seat), event.at);
        if (event.at) this.play("out");
        break;
      case "round won":
        if (event.at) this.specks.burst(event.at, { ...CONFETTI, size: 1.6 });
        this.play(this.seat === null || areAllies(view, this.seat, event.seat) ? "gain" : "loss");
        break;
    }
  }
}
