import type { JSX } from "preact";
import type { Visit } from "../../session/visit";
import { FORMAT_TITLES } from "../../shell/event/formats";

/** Leads from the lobby to the podium, for as long as the room keeps it. */
export function LastEvent({ visit }: { visit: Visit }): JSX.Element | null {
  const event = visit.event.state.value;
  if (event?.state !== "over") return null;
  return (
    <div class="row">
      <button type="button" class="small" onClick={() => visit.event.follow(event.id)}>
        Results of the last {FORMAT_TITLES[event.format].toLowerCase()}
      </button>
    </div>
  );
}
