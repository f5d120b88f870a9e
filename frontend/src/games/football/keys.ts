// Keys go by physical position, so the square of letters is the same on every layout.

import { useLayoutEffect } from "preact/hooks";
import type { Spot } from "./geometry";

const STEPS: Record<string, Spot> = {
  KeyQ: [-1, -1],
  KeyW: [0, -1],
  KeyE: [1, -1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyZ: [-1, 1],
  KeyS: [0, 1],
  KeyX: [0, 1],
  KeyC: [1, 1],
  Numpad7: [-1, -1],
  Numpad8: [0, -1],
  Numpad9: [1, -1],
  Numpad4: [-1, 0],
  Numpad6: [1, 0],
  Numpad1: [-1, 1],
  Numpad2: [0, 1],
  Numpad3: [1, 1],
};
const NUDGES: Record<string, Spot> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** Calls `step` for a key that names a direction, and `nudge` for an arrow. */
export function useDirectionKeys(step: (by: Spot) => void, nudge: (by: Spot) => void): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const busy = (event.target as Element).closest("input, textarea, select, dialog");
      const [stepBy, nudgeBy] = [STEPS[event.code], NUDGES[event.code]];
      if (busy || event.ctrlKey || event.metaKey || event.altKey || !(stepBy || nudgeBy)) return;
      event.preventDefault();
      // A held key would run on through every bounce.
      if (event.repeat) return;
      if (stepBy) step(stepBy);
      if (nudgeBy) nudge(nudgeBy);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
