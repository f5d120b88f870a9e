// Which part of the hall is shown: all of it, but on a phone a slice that pans from goal to goal.

import type { Size } from "@kickabout/kit/realtime";
import type { FutsalView } from "./generated/types";

export type Pitch = FutsalView["pitch"];
type Extent = Pick<Pitch, "half_width" | "half_height" | "run_off">;

const BEFORE_THE_FIRST_PICTURE: Extent = { half_width: 408, half_height: 224, run_off: 48 };
/** Beyond where players may go. The scoreboard lies on the top one, and names on the bottom one. */
const STANDS = { top: 40, side: 12, bottom: 20 };
/** The shape of a phone's stage. */
const SLICE_ASPECT = 1.2;
/** The own player stays this far inside a slice. */
const ELBOW_ROOM = 70;

export function hallSize({ half_width, half_height, run_off }: Extent): Size {
  return {
    width: 2 * (half_width + run_off + STANDS.side),
    height: 2 * (half_height + run_off) + STANDS.top + STANDS.bottom,
  };
}

export function shotSize(pitch: Extent | undefined, phone: boolean): Size {
  const { width, height } = hallSize(pitch ?? BEFORE_THE_FIRST_PICTURE);
  return { width: phone ? Math.round(height * SLICE_ASPECT) : width, height };
}

/** The x in the middle of the shot: the ball's, as far as the own player and the hall allow. */
export function aim(ballX: number, ownX: number | undefined, shot: Size, pitch: Extent): number {
  const leash = shot.width / 2 - ELBOW_ROOM;
  const wanted = ownX === undefined ? ballX : ownX + within(ballX - ownX, leash);
  return within(wanted, (hallSize(pitch).width - shot.width) / 2);
}

export function within(value: number, limit: number): number {
  return Math.max(-limit, Math.min(value, limit));
}

/** How far down the hall the centre spot lies. */
export function spotOf({ half_height, run_off }: Pitch): number {
  return STANDS.top + run_off + half_height;
}
