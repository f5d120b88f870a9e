// An event's name and clock, and the host's way to end it.

import type { JSX } from "preact";
import { minutesAndSeconds } from "../../kit/ui/minutes";
import { useSecondsLeft } from "../../kit/ui/seconds-left";
import type { LiveEvent } from "../../session/event";
import type { Visit } from "../../session/visit";
import { ask } from "../../shell/confirm";
import { formatTitle } from "../../shell/event/formats";
import { gamePage } from "../../shell/games";
import { t } from "../../words/say";

export function Heading({ event }: { event: LiveEvent }): JSX.Element {
  return (
    <header class="event-heading">
      <h2 tabIndex={-1}>
        {formatTitle(event.format)} · {gamePage(event.game).title}
      </h2>
      {event.endsAtMs !== null && <Clock atMs={event.endsAtMs} />}
    </header>
  );
}

function Clock({ atMs }: { atMs: number }): JSX.Element {
  const seconds = useSecondsLeft(atMs);
  return (
    <b class="countdown" role="timer" aria-label={t("hall-clock")}>
      {seconds > 0 ? t("hall-time-left", { time: minutesAndSeconds(seconds) }) : t("hall-time-up")}
    </b>
  );
}

export function EndButton({ visit }: { visit: Visit }): JSX.Element | null {
  if (!visit.isHost.value || !visit.room.value?.event) return null;
  return (
    <button type="button" class="small end-event" onClick={() => askToEnd(visit)}>
      {t("hall-end")}
    </button>
  );
}

function askToEnd(visit: Visit): void {
  ask({
    title: t("hall-end-ask"),
    text: t("hall-end-text"),
    choices: [{ label: t("hall-end"), choose: () => void visit.send({ type: "END_EVENT" }) }],
  });
}
