import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { play } from "../sound/play";
import type { Sound } from "../sound/sounds";
import { BoardContext } from "./board-context";

/** Plays `sound` once for each turn. A replay is silent, and so is a move made before the page came. */
export function useMoveSound(turn: number, sound: Sound | null): void {
  const live = !!useContext(BoardContext)?.visit;
  const firstTurn = useRef(turn);
  useLayoutEffect(() => {
    if (live && sound && (turn === 0 || turn !== firstTurn.current)) play(sound);
  }, [turn]);
}
