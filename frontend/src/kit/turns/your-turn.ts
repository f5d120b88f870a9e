import { useLayoutEffect } from "preact/hooks";
import { play } from "../sound/play";

const PREFIX = "Your turn · ";

/** Calls a player back from another tab, with a chime and the tab's title. */
export function useTurnCue(mine: boolean): void {
  useLayoutEffect(() => {
    if (!mine) return;
    play("yourTurn");
    document.title = PREFIX + document.title;
    return () => {
      document.title = document.title.replace(PREFIX, "");
    };
  }, [mine]);
}
