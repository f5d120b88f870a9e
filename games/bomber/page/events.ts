// What has happened in the simulation since the last picture, each thing once.

import type { Picture, Point } from "@kickabout/kit";
import { count, RecentFacts } from "@kickabout/kit/realtime";
import type { BomberView } from "./generated/types";
import { centreOf, tileAt } from "./grid";

export const FUSE_TICKS = 150;
/** A bomb older than this was not just dropped: it has come into sight. */
const FRESH_TICKS = 30;
export const POWERS = ["bombs", "flame", "speed"] as const;

export type BomberEvent =
  | { kind: "count" | "go" | "power-up" }
  | { kind: "bomb" | "flame" | "crate"; at: Point }
  | { kind: "out" | "round won"; seat: number; at: Point | undefined };

export class Events {
  private readonly facts = new RecentFacts();
  /** The view before this one, which still has the crates that are now gone. */
  private before: BomberView | undefined;
  /** By seat, where each walker was last drawn, unless it has left the window. */
  private places: (Point | undefined)[] = [];

  read({ view, players, tick }: Picture<BomberView>): BomberEvent[] {
    this.facts.turnTo(tick);
    this.places = view.alive.map(
      (alive, seat) => players[seat] ?? (alive ? undefined : this.places[seat]),
    );
    const events = [...this.ofRound(view), ...this.ofBombs(view), ...this.ofPlayers(view)];
    this.before = view;
    return events;
  }

  private *ofRound(view: BomberView): Iterable<BomberEvent> {
    const { phase, round, round_winner: seat } = view;
    if (phase === "countdown") {
      if (this.facts.isNew(`count ${count(view)}`)) yield { kind: "count" };
    } else if (phase === "play") {
      if (this.facts.isNew(`play ${round}`)) yield { kind: "go" };
    } else if (seat !== null && this.facts.isNew(`won ${round}`)) {
      yield { kind: "round won", seat, at: this.places[seat] };
    }
  }

  private *ofBombs(view: BomberView): Iterable<BomberEvent> {
    for (const bomb of view.bombs) {
      const fresh = bomb.fuse > FUSE_TICKS - FRESH_TICKS;
      if (fresh && this.facts.isNew(`bomb ${bomb.x} ${bomb.y}`)) {
        yield { kind: "bomb", at: centreOf(bomb) };
      }
    }
    for (const flame of view.flames) {
      if (!this.facts.isNew(`flame ${flame.x} ${flame.y}`)) continue;
      const was = this.before && tileAt(this.before, flame);
      if (was) yield { kind: was === "c" ? "crate" : "flame", at: centreOf(flame) };
    }
  }

  private *ofPlayers(view: BomberView): Iterable<BomberEvent> {
    for (const [seat, alive] of view.alive.entries()) {
      if (!alive && this.facts.isNew(`out ${seat}`)) {
        yield { kind: "out", seat, at: this.places[seat] };
      }
    }
    // The figures also change with a new round, and when the camera goes to another player.
    const collecting =
      view.phase === "play" && view.alive[view.focus] && view.focus === this.before?.focus;
    for (const power of POWERS) {
      if (this.facts.isNew(`${power} ${view.own[power]}`) && collecting) {
        yield { kind: "power-up" };
      }
    }
  }
}
