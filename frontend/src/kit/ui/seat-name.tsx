import type { JSX } from "preact";
import { type Marks, marksAmong } from "../../session/marks";
import type { ShownMatch } from "../../session/match";
import { holders } from "../../session/people";
import type { Visit } from "../../session/visit";
import { Name } from "./name";

interface Shown {
  /** Null in a replay. */
  visit: Visit | null;
  match: ShownMatch;
}

/** The same marks as in the room, or the replay, round the game. */
export function marksIn({ visit, match }: Shown): Marks {
  return visit?.marks.value ?? marksAmong(holders(match.players));
}

/** The name of whoever has a seat, with a mark if another's looks the same. */
export function SeatName(props: Shown & { seat: number }): JSX.Element | null {
  const player = props.match.players[props.seat];
  return player ? <Name of={player} marks={marksIn(props)} /> : null;
}
