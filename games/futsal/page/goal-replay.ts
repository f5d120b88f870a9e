// Keeps the last seconds of pictures, and shows them again after a goal.

import type { Picture, Point } from "@kickabout/kit";
import type { FutsalView } from "./generated/types";

type Frame = Picture<FutsalView>;

/** Enough for the build-up, and for the cheering that comes before its replay. */
const KEPT_TICKS = 300;
/** A longer gap in the play is a hidden tab or a lost connection. */
const LONGEST_GAP_TICKS = 60;
/** The replay ends this long after the ball has crossed the line. */
const FOLLOW_THROUGH_TICKS = 14;
/** Its last ticks go at the slow speed, and it slows down in those before. */
const SLOW = { speed: 0.35, ticks: 70, brakingTicks: 40 };

export class GoalReplay {
  /** In order of their ticks. */
  private frames: Frame[] = [];

  /** Call with every picture. Gives the one to draw in its place, if there is one. */
  insteadOf(picture: Frame): Frame | null {
    const { phase, timer } = picture.view;
    if (phase !== "replay") {
      this.keep(picture);
      return null;
    }
    const ticksLeft = Math.max(0, picture.view_tick + timer - picture.tick);
    const shot = this.frames.findLast(({ view }) => view.phase === "play");
    // A page that was hidden meanwhile may be holding the build-up to an earlier goal.
    const last = this.frames.at(-1);
    if (!shot || !last || picture.tick - last.tick > KEPT_TICKS) return null;
    return this.at(shot.tick + FOLLOW_THROUGH_TICKS - playedIn(ticksLeft));
  }

  private keep(picture: Frame): void {
    const { tick, view } = picture;
    const last = this.frames.at(-1);
    if (last?.view.phase === "play" && tick - last.tick > LONGEST_GAP_TICKS) this.frames = [];
    const leadsHere = (frame: Frame): boolean =>
      tick - KEPT_TICKS <= frame.tick &&
      frame.tick < tick &&
      frame.view.kick_offs === view.kick_offs;
    this.frames = [...this.frames.filter(leadsHere), picture];
  }

  /** Slow motion needs places between those that were drawn. */
  private at(tick: number): Frame | null {
    const next = this.frames.findIndex((frame) => frame.tick >= tick);
    const [before, after] = [this.frames[next - 1], this.frames.at(next)];
    if (!before || !after) return after ?? null;
    const share = (tick - before.tick) / (after.tick - before.tick);
    return {
      ...before,
      tick,
      ball: between(before.ball, after.ball, share),
      players: before.players.map((at, seat) => between(at, after.players[seat], share)),
    };
  }
}

/** How many ticks of play the replay shows in its last `ticks`. */
function playedIn(ticks: number): number {
  const faster = Math.max(0, ticks - SLOW.ticks);
  const braking = Math.min(faster, SLOW.brakingTicks);
  const gained = braking ** 2 / (2 * SLOW.brakingTicks) + faster - braking;
  return SLOW.speed * ticks + (1 - SLOW.speed) * gained;
}

function between(from: Point | null, to: Point | null | undefined, share: number): Point | null {
  if (!from || !to) return from;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
