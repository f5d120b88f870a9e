import { useLayoutEffect } from "preact/hooks";
import { play } from "../sound/play";
import { useTitleCall } from "../ui/title-call";

/** Calls a player back from another tab, with a chime and the tab's title. */
export function useTurnCue(mine: boolean): void {
  useTitleCall(mine && "Your turn");
  useLayoutEffect(() => {
    if (mine) play("yourTurn");
  }, [mine]);
}
