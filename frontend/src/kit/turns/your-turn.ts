import { useLayoutEffect } from "preact/hooks";
import { t } from "../../words/say";
import { play } from "../sound/play";
import { useTitleCall } from "../ui/title-call";

/** Calls a player back from another tab, with a chime and the tab's title. */
export function useTurnCue(mine: boolean): void {
  useTitleCall(mine && t("turn-yours"));
  useLayoutEffect(() => {
    if (mine) play("yourTurn");
  }, [mine]);
}
