import type { JSX } from "preact";
import { Name } from "../../kit/ui/name";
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
  const missing = room.min_seats - room.members.filter(({ seat }) => seat !== null).length;
  return (
    <div class="start">
      <button
        type="button"
        class="primary"
        disabled={missing > 0}
        onClick={() => visit.send({ type: "START" })}
      >
        {label}
      </button>
      {missing > 0 && (
        <p class="muted">
          Needs {missing} more {missing === 1 ? "player" : "players"}.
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
