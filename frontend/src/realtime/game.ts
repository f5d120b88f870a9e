// What a realtime game gives the shared stage.

import type { ReadonlySignal } from "@preact/signals";
import type { Container } from "pixi.js";
import type { ComponentType } from "preact";
import type { Picture } from "../generated/protocol";
import type { ShownMatch } from "../state/visit";
import type { KeyMap } from "./keyboard";
import type { PadButton } from "./pad";

export interface Scene<View> {
  readonly root: Container;
  /** The part of `root` in which a picture's positions apply. A camera moves this one. */
  readonly world: Container;
  draw(picture: Picture<View>, elapsedMs: number): void;
}

export interface HudProps<View> {
  match: ShownMatch;
  /** Changes with every frame, so read it through `useComputed`. */
  picture: ReadonlySignal<Picture<View> | null>;
}

export interface RealtimeGame<View> {
  /** The size of the picture, in the game's own pixels. */
  width: number;
  height: number;
  keyMap: KeyMap;
  pads: { left: PadButton[]; right: PadButton[] };
  /** Lies behind the canvas. */
  Backdrop: ComponentType;
  /** Holds all text. It lies behind the canvas too, so that it never hides the play. */
  Hud: ComponentType<HudProps<View>>;
  makeScene(seat: number | null): Scene<View>;
}
