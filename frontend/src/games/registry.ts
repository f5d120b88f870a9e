import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import type { Game } from "../generated/protocol";
import type { ShownMatch } from "../state/match";
import type { Visit } from "../state/visit";
import * as all from "./all";

export interface MatchProps {
  visit: Visit;
  match: ShownMatch;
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

/** What home and the lobby know of a game. It is always loaded, so keep it light. */
export interface GameCard {
  title: string;
  blurb: string;
  /** Whether it needs the data channel. */
  realtime: boolean;
  Art: ComponentType;
  optionLabels: Record<string, string>;
  howToPlay: string[];
  /** How many bots a quick match is against, if more than the game needs. */
  quickBots?: number;
  /** Fetches all that a match or its replay needs. */
  load(): Promise<GameViews>;
}

export const games: Record<Game, GameCard> = all;
/** The realtime games first, and otherwise by name. */
export const gameIds = (Object.keys(games) as Game[]).sort(
  (a, b) => Number(games[b].realtime) - Number(games[a].realtime) || a.localeCompare(b),
);
