import { readGamepads } from "../controls/gamepad";
import type { Input } from "./input";
import { gamepadKeys, type Move } from "./moves";
import { pushBetween } from "./stick";

const STICK_DEAD_ZONE = 0.18;
/** A worn stick does not reach its rim. */
const STICK_FULL = 0.9;

/** Feeds `input` from the gamepads that it `owns`. They send no events, so call it once a frame. */
export function pollGamepads(input: Input, moves: Move[], owns?: (index: number) => boolean): void {
  const analogue = input.kind === "stick";
  const pad = readGamepads(owns, analogue ? STICK_DEAD_ZONE : undefined);
  if (!pad) input.release("gamepad");
  else if (!analogue) input.hold("gamepad", gamepadKeys(pad, moves));
  else {
    const push = pushBetween([pad.x, pad.y], STICK_DEAD_ZONE, STICK_FULL);
    input.hold("gamepad", gamepadKeys({ ...pad, x: 0, y: 0 }, moves), push);
  }
}
