// All that a room shows of the further players at its page.

import type { ComponentType } from "preact";
import { couchOf } from "../../session/couch";
import type { Visit } from "../../session/visit";
import { addPlayer } from "./devices";
import { Legend } from "./legend";
import { List } from "./list";
import "./couch.css";

export function viewsFor(visit: Visit): {
  List: ComponentType;
  Legend: ComponentType;
  add(): void;
} {
  const couch = couchOf(visit);
  return {
    List: () => <List couch={couch} />,
    Legend: () => <Legend couch={couch} />,
    add: () => addPlayer(couch),
  };
}
