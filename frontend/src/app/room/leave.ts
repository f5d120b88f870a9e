// Every way out of a room asks first if it costs something: Leave, Back and closing the tab.

import { useLayoutEffect } from "preact/hooks";
import type { Member } from "../../generated/protocol";
import { isPlaying } from "../../session/people";
import { isReloading } from "../../session/version";
import type { Visit } from "../../session/visit";
import { ask } from "../../shell/confirm";
import { holdHistory, leaveRoom } from "../../shell/navigation";
import { t } from "../../words/say";
import { leavingCost } from "../event/leaving";

/** The first player and the guests, who all leave together. */
export function peopleAt(visit: Visit): Member[] {
  const visits = [visit, ...visit.guests.value.map((guest) => guest.visit)];
  const ids = visits.map(({ welcome }) => welcome.value?.player);
  return visit.room.value?.members.filter(({ player }) => ids.includes(player)) ?? [];
}

export function askToLeave(visit: Visit): void {
  const [room, me] = [visit.room.value, visit.me.value];
  const here = peopleAt(visit);
  const playing = !!room && here.some((member) => isPlaying(room, member));
  const alone = !!room?.members.every((member) => member.bot || here.includes(member));
  const event = visit.runningEvent;
  const costs = [
    playing && t("ask-leave-forfeit"),
    event && (alone ? t("ask-leave-ends-event") : leavingCost(event, me?.player)),
    alone && !room?.club && t("ask-leave-closes"),
  ].filter(Boolean);
  if (costs.length === 0) leaveRoom();
  else
    ask({
      title: t(playing ? "ask-leave-match" : event ? "ask-leave-event" : "ask-leave-last"),
      text: costs.join(" "),
      choices: [{ label: t("bar-leave"), choose: leaveRoom }],
    });
}

/** Back and closing keep one's place in the room, so they cost something only in a match. */
export function useAskBeforeGoing(visit: Visit, playing: boolean): void {
  useLayoutEffect(() => {
    if (!playing) return;
    const unloading = (event: BeforeUnloadEvent): void => {
      if (!isReloading()) event.preventDefault();
    };
    window.addEventListener("beforeunload", unloading);
    holdHistory(() => askToLeave(visit));
    return () => {
      window.removeEventListener("beforeunload", unloading);
      holdHistory(null);
    };
  }, [visit, playing]);
}
