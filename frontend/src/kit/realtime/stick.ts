// The input of a game that is played with a stick and a button.

/** From -1 to 1 on each axis, with y pointing down. A length of 1 or more is a full push. */
export type Push = readonly [x: number, y: number];

export const AT_REST: Push = [0, 0];

const MOST_STEPS = 7;
/** A little over the most, so that a full push is still full after rounding, at any angle. */
const FULL_STEPS = 7.5;
const BUTTON_BIT = 1 << 8;

/** What `Session.set_input` takes: four bits of two's complement for each axis, then the button. */
export function stickBits([x, y]: Push, button: boolean): number {
  const scale = FULL_STEPS / Math.max(1, Math.hypot(x, y));
  const axis = (push: number): number =>
    (Math.sign(push) * Math.min(MOST_STEPS, Math.round(Math.abs(push) * scale))) & 0xf;
  return axis(x) | (axis(y) << 4) | (button ? BUTTON_BIT : 0);
}

/** Rests inside a circle of `deadZone`, and grows from nothing at its edge to full at `full`. */
export function pushBetween([x, y]: Push, deadZone: number, full: number): Push {
  const length = Math.hypot(x, y);
  if (length <= deadZone) return AT_REST;
  const scale = Math.min(1, (length - deadZone) / (full - deadZone)) / length;
  return [x * scale, y * scale];
}
