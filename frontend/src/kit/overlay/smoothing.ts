// How a grid game's steps are turned into movement. The browser remembers the choice.

import { signal } from "@preact/signals";
import type { Smoothing } from "../../generated/protocol";
import { recall, remember } from "../../session/saved";

export const SMOOTHINGS: Smoothing[] = ["none", "extrapolate", "buffered", "timeline"];

export const smoothing = signal<Smoothing>(
  SMOOTHINGS.find((mode) => mode === recall("smoothing")) ?? "timeline",
);

export function chooseSmoothing(mode: Smoothing): void {
  smoothing.value = mode;
  remember("smoothing", mode);
}
