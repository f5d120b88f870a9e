import type { JSX } from "preact";
import type { Visit } from "../../session/visit";
import { t } from "../../words/say";

/** Leads from the lobby to the podium, for as long as the room keeps it. */
export function LastEvent({ visit }: { visit: Visit }): JSX.Element | null {
  const event = visit.event.state.value;
  if (event?.state !== "over") return null;
  return (
    <div class="row">
      <button type="button" class="small" onClick={() => visit.event.follow(event.id)}>
        {t("format-last-results", { format: event.format })}
      </button>
    </div>
  );
}
