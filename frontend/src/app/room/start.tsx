import type { JSX } from "preact";
import { Name } from "../../kit/ui/name";
import { hasFormat, missingPlayers } from "../../session/people";
import { FORMAT_TITLES } from "../../shell/event/formats";
import type { RoomProps } from "./room";

/** The host's button, or what everyone else is waiting for. */
export function StartButton({ visit, room, label }: RoomProps & { label: string }): JSX.Element {
  if (!visit.isHost.value) {
    const host = room.members.find(({ player }) => player === room.host);
    return (
      <p class="muted waiting">
        Waiting for {host ? <Name of={host} marks={visit.marks.value} /> : "the host"} to start.
      </p>
    );
  }
  const missing = missingPlayers(room);
  const who = hasFormat(room) ? "entrant" : "player";
  return (
    <div class="start">
      <button
        type="button"
        class="primary"
        disabled={missing > 0}
        onClick={() => visit.send({ type: "START" })}
      >
        {hasFormat(room) ? `Start the ${FORMAT_TITLES[room.format.format].toLowerCase()}` : label}
      </button>
      {missing > 0 && (
        <p class="muted">
          Needs {missing} more {missing === 1 ? who : `${who}s`}.
        </p>
      )}
    </div>
  );
}

/** For a guest whose host may have walked off. The server gives them the role if so. */
export function AskToStart({ visit }: Pick<RoomProps, "visit">): JSX.Element | null {
  if (visit.isHost.value) return null;
  return (
    <button type="button" class="small ask" onClick={() => visit.send({ type: "START" })}>
      Ask to start
    </button>
  );
}
