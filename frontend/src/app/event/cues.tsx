// What an event does without being asked: it calls a player to their table, and moves on at its end.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { play } from "../../kit/sound/play";
import { useTitleCall } from "../../kit/ui/title-call";
import type { ShownMatch } from "../../session/match";
import { notify } from "../../session/notice";
import type { Visit } from "../../session/visit";
import { isDraw } from "../../shell/verdict";
import { t } from "../../words/say";
import type { EventProps } from "./props";

/** Time to take in a result. */
const RESULT_MS = 4000;

export function Cues({ visit, room }: EventProps): null {
  const match = visit.match.value;
  const next = visit.event.next.value;
  const paired = next?.step === "paired" && !next.sitting_out;
  const own = room.event && match?.running && match.seat !== null ? match.id : null;
  const call = own
    ? t("cue-match-on")
    : paired
      ? t("cue-play-next")
      : next?.step === "called" && t("entry-come-back");

  useTitleCall(useIsHidden() && call);
  useLayoutEffect(() => {
    if (call) play(own ? "tableReady" : "paired");
  }, [call, own]);
  useResultReminder(match);
  useMoveToPodium(visit, match);
  return null;
}

function useIsHidden(): boolean {
  const hidden = useSignal(document.hidden);
  useLayoutEffect(() => {
    const look = (): void => {
      hidden.value = document.hidden;
    };
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
  return hidden.value;
}

/** With no break, the next match takes a result's place before it can be read. */
function useResultReminder(match: ShownMatch | null): void {
  const last = useRef({ words: "", atMs: 0 });
  useLayoutEffect(() => {
    if (!match?.event || match.seat === null) return;
    const { result, seat } = match;
    if (result) {
      const unwon =
        result.winners.length > 0 ? "cue-lost" : isDraw(result) ? "cue-drew" : "cue-no-winner";
      const words = t(result.winners.includes(seat) ? "cue-won" : unwon);
      last.current = { words, atMs: performance.now() };
    } else if (last.current.words && performance.now() - last.current.atMs < RESULT_MS / 2) {
      notify(last.current.words);
    }
  }, [match?.id, !match?.result]);
}

function useMoveToPodium(visit: Visit, match: ShownMatch | null): void {
  const due = visit.event.isOver.value && !!match?.event && !match.running;
  useLayoutEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => visit.showLobby(), RESULT_MS);
    return () => clearTimeout(timer);
  }, [due]);
}
