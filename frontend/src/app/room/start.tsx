import type { JSX } from "preact";
import type { RoomState } from "../../generated/protocol";
import { Name } from "../../kit/ui/name";
import { hasFormat, missingPlayers, seated } from "../../session/people";
import { rich, t } from "../../words/say";

import type { RoomProps } from "./room";

/** The host's button, or what everyone else is waiting for. */
export function StartButton({ visit, room, label }: RoomProps & { label: string }): JSX.Element {
  if (!visit.isHost.value) {
    const host = room.members.find(({ player }) => player === room.host);
    return (
      <p class="muted waiting">
        {host
          ? rich("start-waiting", { name: <Name of={host} marks={visit.marks.value} /> })
          : t("start-waiting-host")}
      </p>
    );
  }
  const lack = lackOf(room);
  return (
    <div class="start">
      <button
        type="button"
        class="primary"
        disabled={!!lack}
        onClick={() => visit.send({ type: "START" })}
      >
        {hasFormat(room) ? t("start-event", { format: room.format.format }) : label}
      </button>
      {lack && <p class="muted">{lack}</p>}
    </div>
  );
}

/** What keeps the room from starting, if anything does. */
function lackOf(room: RoomState): string | null {
  const missing = missingPlayers(room);
  const who = hasFormat(room) ? (room.teams ? "team" : "entrant") : "player";
  if (missing > 0) return t(`start-needs-${who}`, { count: missing });
  if (!room.teams || hasFormat(room)) return null;
  // The server would move anyone who has not picked.
  const oneSided = seated(room).every(
    ({ team, picked }, _, [first]) => picked && team === first?.team,
  );
  return oneSided ? t("start-one-sided") : null;
}

/** For a guest whose host may have walked off. The server gives them the role if so. */
export function AskToStart({ visit }: Pick<RoomProps, "visit">): JSX.Element | null {
  if (visit.isHost.value) return null;
  return (
    <button type="button" class="small ask" onClick={() => visit.send({ type: "START" })}>
      {t("start-ask")}
    </button>
  );
}
