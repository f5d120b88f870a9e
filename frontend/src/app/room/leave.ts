// Every way out of a room asks first if it costs something: Leave, Back and closing the tab.

import { useLayoutEffect } from "preact/hooks";
import type { Member } from "../../generated/protocol";
import { isPlaying } from "../../session/people";
import { isReloading } from "../../session/version";
import type { Visit } from "../../session/visit";
import { ask } from "../../shell/confirm";
import { holdHistory, leaveRoom } from "../../shell/navigation";
import { leavingCost } from "../event/costs";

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
    playing && "You forfeit the match and give up your seat.",
    event && (alone ? "The event ends as it stands." : leavingCost(event, me?.player)),
    alone && !room?.club && "Nobody else is here, so the room closes and its link stops working.",
  ].filter(Boolean);
  if (costs.length === 0) leaveRoom();
  else
    ask({
      title:
        playing || event
          ? `Leave in the middle of the ${playing ? "match" : "event"}?`
          : "Leave and close the room?",
      text: costs.join(" "),
      choices: [{ label: "Leave", choose: leaveRoom }],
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
