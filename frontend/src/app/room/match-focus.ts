import { useLayoutEffect } from "preact/hooks";
import { keysToGame, ownFocus } from "../../kit/ui/focus";
import type { ShownMatch } from "../../session/match";

/** Gives a running match the keys, from the moment that someone here has a seat in it. */
export function useMatchFocus(match: ShownMatch | null, realtime: boolean, seated: boolean): void {
  const running = !!match?.running;
  const playing = running && seated;
  useLayoutEffect(() => (running ? ownFocus() : undefined), [running]);
  useLayoutEffect(() => {
    const field = document.activeElement;
    // A half-typed line may be finished, and so may a name if the game can wait.
    const typing =
      field instanceof HTMLInputElement && field.value && (!realtime || field.closest(".chat"));
    if (playing && !typing) keysToGame();
  }, [playing, match?.id]);
}
