import { createContext } from "preact";
import type { ShownMatch } from "../state/match";
import type { Visit } from "../state/visit";

export interface Table {
  /** Null in a replay. */
  visit: Visit | null;
  match: ShownMatch;
  toMove: number | null;
}

/** Lets a board show its players without passing the room around. */
export const TableContext = createContext<Table | null>(null);
