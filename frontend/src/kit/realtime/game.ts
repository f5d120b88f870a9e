// What a realtime game gives the shared stage.

import type { ReadonlySignal } from "@preact/signals";
import type { Container } from "pixi.js";
import type { ComponentType } from "preact";
import type { Picture, Point } from "../../generated/protocol";
import type { ShownMatch } from "../../session/match";
import type { Visit } from "../../session/visit";
import type { Bindings } from "../controls/bindings";
import type { Play } from "../sound/play";
import type { Move } from "./moves";

/** In the game's own pixels. */
export interface Size {
  width: number;
  height: number;
}

/** The point in a scene's `world` from which a player's name hangs. */
export interface NamePlace extends Point {
  /** It would hide something that matters. */
  faint?: boolean;
}

export interface Scene<View> {
  readonly root: Container;
  /** The part of `root` in which a picture's positions apply. A camera moves this one. */
  readonly world: Container;
  /** By seat, as last drawn. */
  readonly namePlaces?: (NamePlace | null)[];
  draw(picture: Picture<View>, elapsedMs: number, size: Size): void;
}

export interface HudProps<View> {
  /** Null in a replay. */
  visit: Visit | null;
  match: ShownMatch;
  /** Changes with every frame, so read it through `useComputed`. */
  picture: ReadonlySignal<Picture<View> | null>;
}

export type LiveProps<View> = HudProps<View> & { visit: Visit };

export interface RealtimeGame<View> {
  /** If the rules take a stick, the four ways push it, and its button is `Key.action`. */
  bindings: Bindings<Move>;
  /** The size of the picture. Asked for every frame, and with no view before the first. */
  size(view: View | undefined): Size;
  /** Whether players move in steps, so that there is a smoothing to choose. */
  onGrid?: boolean;
  /** Lies behind the canvas. */
  Backdrop?: ComponentType<Size>;
  /** Holds all text, behind the canvas too unless its style raises it. By default, the scores. */
  Hud?: ComponentType<HudProps<View>>;
  /** `seat` is the one to mark as "you". */
  makeScene(seat: number | null, play: Play): Scene<View>;
}
