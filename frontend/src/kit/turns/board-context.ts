import { createContext } from "preact";
import type { ShownMatch } from "../../session/match";
import type { Visit } from "../../session/visit";

interface BoardState {
  /** Null in a replay. */
  visit: Visit | null;
  match: ShownMatch;
  waiting: number[];
}

/** Lets a board show its players without passing the room around. */
export const BoardContext = createContext<BoardState | null>(null);
