import type { JSX } from "preact";
import { t } from "../../words/say";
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
          {open ? t("listing-off") : t("listing-on")}
        </button>
      )}
      <small id="open-room" class="muted" aria-live="polite">
        {meaning(open, locked)}
      </small>
    </div>
  );
}

function meaning(open: boolean, locked: boolean): string {
  if (!open) return t("listing-offer");
  return locked ? t("listing-locked") : t("listing-note");
}
