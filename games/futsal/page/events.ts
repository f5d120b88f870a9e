// What has happened in the simulation since the last picture, each thing once.

import { count, RecentFacts, secondsLeft } from "@kickabout/kit/realtime";
import type { FutsalView } from "./generated/types";

export const URGENT_SECONDS = 10;

export type FutsalEvent =
  | { kind: "count" | "whistle" | "hurry" | "bounce" | "post" }
  | { kind: "kick"; seat: number }
  | { kind: "goal"; team: number };

export class Events {
  private readonly facts = new RecentFacts();

  read(view: FutsalView, tick: number): FutsalEvent[] {
    this.facts.turnTo(tick);
    return [...this.ofReferee(view), ...this.ofBall(view)];
  }

  private *ofReferee(view: FutsalView): Iterable<FutsalEvent> {
    const { facts } = this;
    const { phase } = view;
    if (phase === "countdown" && facts.isNew(`count ${count(view)}`)) yield { kind: "count" };
    if (phase === "kick_off" && facts.isNew(`kick-off ${view.kick_offs}`))
      yield { kind: "whistle" };
    if (phase === "over" && facts.isNew("over")) yield { kind: "whistle" };
    if (view.golden && facts.isNew("golden")) yield { kind: "whistle" };
    if (secondsLeft({ timer: view.clock }) <= URGENT_SECONDS && facts.isNew("urgent")) {
      yield { kind: "hurry" };
    }
    for (const [team, score] of view.scores.entries()) {
      if (facts.isNew(`score ${team} ${score}`)) yield { kind: "goal", team };
    }
  }

  private *ofBall(view: FutsalView): Iterable<FutsalEvent> {
    const { facts } = this;
    if (facts.isNew(`bounce ${view.bounces}`)) yield { kind: "bounce" };
    if (facts.isNew(`post ${view.post_hits}`)) yield { kind: "post" };
    for (const [seat, { kicks }] of view.players.entries()) {
      if (facts.isNew(`kick ${seat} ${kicks}`)) yield { kind: "kick", seat };
    }
  }
}
