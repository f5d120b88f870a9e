import type { JSX } from "preact";
import type { RoomProps } from "./room";

/** The host's button, or what everyone else is waiting for. */
export function StartButton({ visit, room, label }: RoomProps & { label: string }): JSX.Element {
  if (!visit.isHost.value) {
    const host = room.members.find(({ player }) => player === room.host);
    return (
      <p class="muted waiting">
        Waiting for <bdi>{host?.name ?? "the host"}</bdi> to start.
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
        onClick={({ detail }) => detail < 2 && visit.send({ type: "START" })}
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
