import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { play } from "../sound/play";
import type { Sound } from "../sound/sounds";
import { TableContext } from "./table";

/** Plays `sound` once for each turn. A replay is silent, and so is a move made before the page came. */
export function useMoveSound(turn: number, sound: Sound | null): void {
  const live = !!useContext(TableContext)?.visit;
  const firstTurn = useRef(turn);
  useLayoutEffect(() => {
    if (live && sound && (turn === 0 || turn !== firstTurn.current)) play(sound);
  }, [turn]);
}
