// A key for each step, and the arrows to aim with.

import { Bindings, isForGame, t, takeKey } from "@kickabout/kit";
import { useLayoutEffect } from "preact/hooks";
import { directionName, type Spot } from "./geometry";

const step = (by: Spot, ...codes: string[]): { label: string; codes: string[]; by: Spot } => ({
  get label(): string {
    return t("football-go", { way: directionName(by) });
  },
  codes,
  by,
});

/** In reading order round the ball. */
export const bindings = new Bindings("football", [
  step([-1, -1], "KeyQ", "Numpad7"),
  step([0, -1], "KeyW", "Numpad8"),
  step([1, -1], "KeyE", "Numpad9"),
  step([-1, 0], "KeyA", "Numpad4"),
  step([1, 0], "KeyD", "Numpad6"),
  step([-1, 1], "KeyZ", "Numpad1"),
  step([0, 1], "KeyX", "KeyS", "Numpad2"),
  step([1, 1], "KeyC", "Numpad3"),
]);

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
      const stepBy = bindings.meaningOf(event)?.by;
      // The Menu's tabs have their own use for the arrows.
      const aiming = isForGame(event) && !(event.target as Element).closest('[role="tablist"]');
      const by = stepBy ?? (aiming && NUDGES[event.code]);
      if (!by) return;
      if (stepBy) takeKey(event);
      else event.preventDefault();
      // A held key would run on through every bounce.
      if (!event.repeat) (stepBy ? step : nudge)(by);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
