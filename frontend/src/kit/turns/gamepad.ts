// A gamepad plays a turn game as the arrows, Enter and Escape do.

import { useEffect } from "preact/hooks";
import { needsKeys } from "../controls/bindings";
import { direction } from "../controls/direction";
import { readGamepads } from "../controls/gamepad";

const POLL_EVERY_MS = 30;

export function useGamepadAsKeys(): void {
  useEffect(() => {
    let before: string[] = [];
    const timer = setInterval(() => {
      const now = heldKeys();
      for (const key of now) if (!before.includes(key)) press(key);
      before = now;
    }, POLL_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
}

function heldKeys(): string[] {
  const pad = readGamepads();
  if (!pad) return [];
  const [x, y] = direction(pad.x, pad.y);
  const held = {
    ArrowLeft: x < 0,
    ArrowRight: x > 0,
    ArrowUp: y < 0,
    ArrowDown: y > 0,
    Enter: pad.confirm,
    Escape: pad.back,
  };
  return Object.entries(held).flatMap(([key, down]) => (down ? key : []));
}

function press(key: string): void {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || needsKeys(focused)) return;
  // A script's Enter presses no button.
  if (key === "Enter") focused.click();
  else focused.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
}
