import type { JSX } from "preact";
import { Members } from "./members";
import { askToEndMatch } from "./questions";
import type { RoomProps } from "./room";

export function People({ visit, room }: RoomProps): JSX.Element {
  return (
    <>
      <Members visit={visit} room={room} />
      <div class="row">
        <Lock visit={visit} room={room} />
        {visit.isHost.value && room.match && (
          <button type="button" class="small" onClick={() => askToEndMatch(visit)}>
            End match
          </button>
        )}
      </div>
    </>
  );
}

/** The host's button, and for everyone whether newcomers can enter. */
export function Lock({ visit, room: { locked } }: RoomProps): JSX.Element {
  return (
    <>
      {visit.isHost.value && (
        <button
          type="button"
          class="small"
          onClick={() => visit.send({ type: "SET_LOCKED", locked: !locked })}
        >
          {locked ? "Unlock room" : "Lock room"}
        </button>
      )}
      {locked && <small class="muted">Locked: nobody new can join.</small>}
    </>
  );
}
