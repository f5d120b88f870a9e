import type { JSX } from "preact";
import { t } from "../../words/say";
import type { RoomProps } from "./room";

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
          {locked ? t("lock-off") : t("lock-on")}
        </button>
      )}
      {locked && <small class="muted">{t("lock-note")}</small>}
    </>
  );
}
