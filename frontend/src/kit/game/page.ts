// What a game gives the page, and what it is given.

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import type { Options } from "../../generated/protocol";
import type { ShownMatch } from "../../session/match";
import type { GameNeeds, Visit } from "../../session/visit";
import type { Bindings } from "../controls/bindings";
import type { Move } from "../realtime/moves";
import type { LoadRules } from "./rules";

export interface MatchProps {
  visit: Visit;
  match: ShownMatch;
  howToPlay: string[];
  /** The pause and the result, to be laid over the playing area. */
  children: ComponentChildren;
}

export interface ReplayProps {
  /** `running` until the replay reaches its end. */
  match: ShownMatch;
  /** Whose view `frame` is. */
  seat: number | null;
  /** From the WebAssembly's `Replay.frame`. */
  frame: ReadonlySignal<unknown>;
  /** Changes at each jump, across which nothing should be animated. */
  cut: number;
  paused: boolean;
}

export interface GameViews {
  Match: ComponentType<MatchProps>;
  Replay: ComponentType<ReplayProps>;
  /** Sound, full screen and keys. */
  Settings: ComponentType;
}

/**
 * The default export of a game's `page/index.ts`. Home loads every game's, so keep it light.
 * Words that are translated are getters which call `t`.
 */
export interface GamePage extends GameNeeds {
  title: string;
  blurb: string;
  /** An `svg` for home and the lobby, which is cropped to about 16:9. */
  Art: ComponentType;
  /** By option: what to call it, if not by its name. */
  optionLabels?: Record<string, string>;
  /** By option and then by value: what to show in place of the value itself. */
  valueLabels?: Record<string, Record<string, string>>;
  /** A getter too, if it names keys that the player can change. */
  howToPlay: string[];
  /** About how long people take over a match, from which an event's length is told. */
  typicalSeconds?(options: Options, seats: number): number;
  /** A realtime game's, for a phone that is only a controller. Without them it draws the match. */
  bindings?: Bindings<Move>;
  /** The console's forms start on this game. */
  usual?: boolean;
  /** Fetches all that a match or its replay needs. */
  load(loadRules: LoadRules): Promise<GameViews>;
}
