import type { JSX } from "preact";
import type { RoomProps } from "./room";
import "./open.css";

/** The host's button, and for everyone whether strangers can find the room. */
export function Open({ visit, room: { open, locked, club } }: RoomProps): JSX.Element | null {
  const isHost = visit.isHost.value;
  if (club || !visit.welcome.value?.quick_play || !(open || isHost)) return null;
  return (
    <div class="open-room">
      {isHost && (
        <button
          type="button"
          class="small"
          aria-describedby="open-room"
          onClick={() => visit.send({ type: "SET_OPEN", open: !open })}
        >
          {open ? "Stop listing" : "List as open"}
        </button>
      )}
      <small id="open-room" class="muted" aria-live="polite">
        {meaning(open, locked)}
      </small>
    </div>
  );
}

function meaning(open: boolean, locked: boolean): string {
  if (!open) return "Anyone can then join, from the home page.";
  return locked
    ? "Open room, but not listed while it is locked."
    : "Open room: it is on the home page, and anyone can join.";
}
