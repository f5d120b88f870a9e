import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { seatState, stateName } from "../../session/people";
import { t } from "../../words/say";
import { Mark } from "../ui/name";
import { seatClass } from "../ui/seat-colour";
import { marksIn } from "../ui/seat-name";
import { BoardContext } from "./board-context";

interface PlayerTagProps {
  seat: number;
  /** Shown after the name: a score, say. */
  children?: ComponentChildren;
}

/** A seat's name, colour and state, lit on its turn. For use inside a board. */
export function PlayerTag({ seat, children }: PlayerTagProps): JSX.Element | null {
  const board = useContext(BoardContext);
  const player = board?.match.players[seat];
  if (!board || !player) return null;
  const { visit, match, waiting } = board;
  const room = visit?.room.value;
  // A replay has only the final record, which would give the end away.
  const exit = visit || match.result ? player.left_by : null;
  const state = exit ?? (room && seatState(room, seat, player));
  const facts = [
    player.player === visit?.me.value?.player && t("common-you"),
    state && stateName(state),
  ].filter(Boolean);
  const won = match.result?.winners.includes(seat);
  return (
    <div
      class={`player-tag ${seatClass(seat)}${waiting.includes(seat) || won ? " lit" : ""}`}
      data-state={state}
      aria-current={waiting.includes(seat)}
    >
      <bdi title={player.name}>{player.name}</bdi>
      <Mark of={player.player} marks={marksIn(board)} />
      {facts.length > 0 && <small>{facts.join(" · ")}</small>}
      {children}
    </div>
  );
}
