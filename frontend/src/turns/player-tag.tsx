import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { seatState } from "../state/people";
import { TableContext } from "./table";

interface PlayerTagProps {
  seat: number;
  /** Shown after the name: a score, say. */
  children?: ComponentChildren;
}

/** A seat's name, colour and state, lit on its turn. For use inside a board. */
export function PlayerTag({ seat, children }: PlayerTagProps): JSX.Element | null {
  const table = useContext(TableContext);
  const player = table?.match.players[seat];
  if (!table || !player) return null;
  const { visit, match, toMove } = table;
  const room = visit?.room.value;
  const state = room && seatState(room, seat, player);
  const facts = [player.player === visit?.me.value?.player && "you", state].filter(Boolean);
  const won = match.result?.winners.includes(seat);
  return (
    <div
      class={`player-tag seat-${seat}${toMove === seat || won ? " lit" : ""}`}
      data-state={state}
      aria-current={toMove === seat}
    >
      <bdi title={player.name}>{player.name}</bdi>
      {facts.length > 0 && <small>{facts.join(" · ")}</small>}
      {children}
    </div>
  );
}
