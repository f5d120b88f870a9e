// The lobby's choice of format.

import type { JSX } from "preact";
import type { Format } from "../../generated/protocol";
import { hasFormat } from "../../session/people";
import { formatTitle } from "../../shell/event/formats";
import { fetched, useLazy } from "../../shell/lazy";
import { t } from "../../words/say";
import { change, teamsAtTable } from "./format-change";
import type { EventProps } from "./props";
import "./format.css";

const FORMATS: Format[] = ["single", "arena", "round_robin", "knockout"];

/** A guest sees it once there is something to tell. */
export function FormatChoice({ visit, room }: EventProps): JSX.Element | null {
  const isHost = visit.isHost.value;
  const details = fetched(
    useLazy(hasFormat(room) ? "details" : null, () => import("./format-details")),
  );
  if (room.max_seats < 2 || !(isHost || hasFormat(room))) return null;
  return (
    <section class="format" aria-label={t("format-choice")}>
      {isHost && <Formats visit={visit} room={room} />}
      {hasFormat(room) && details && <details.FormatDetails visit={visit} room={room} />}
    </section>
  );
}

function Formats({ visit, room }: EventProps): JSX.Element {
  const tooManySides = (teamsAtTable(room) || room.min_seats) > 2;
  return (
    <div class="formats">
      {FORMATS.map((format) => (
        <button
          key={format}
          type="button"
          class="small"
          aria-pressed={format === room.format.format}
          disabled={format === "round_robin" && tooManySides}
          onClick={() => change({ visit, room }, { format })}
        >
          {formatTitle(format)}
        </button>
      ))}
      {tooManySides && <small class="muted">{t("format-needs-two")}</small>}
    </div>
  );
}
