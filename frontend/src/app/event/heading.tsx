// An event's name and clock, and the host's way to end it.

import type { JSX } from "preact";
import { minutesAndSeconds } from "../../kit/ui/minutes";
import { useSecondsLeft } from "../../kit/ui/seconds-left";
import type { LiveEvent } from "../../session/event";
import type { Visit } from "../../session/visit";
import { ask } from "../../shell/confirm";
import { FORMAT_TITLES } from "../../shell/event/formats";
import { gamePage } from "../../shell/games";

export function Heading({ event }: { event: LiveEvent }): JSX.Element {
  return (
    <header class="event-heading">
      <h2>
        {FORMAT_TITLES[event.format]} · {gamePage(event.game).title}
      </h2>
      {event.endsAtMs !== null && <Clock atMs={event.endsAtMs} />}
    </header>
  );
}

function Clock({ atMs }: { atMs: number }): JSX.Element {
  const seconds = useSecondsLeft(atMs);
  return (
    <b class="countdown" role="timer" aria-label="Time left">
      {seconds > 0 ? `${minutesAndSeconds(seconds)} left` : "Time is up"}
    </b>
  );
}

export function EndButton({ visit }: { visit: Visit }): JSX.Element | null {
  if (!visit.isHost.value || !visit.room.value?.event) return null;
  return (
    <button type="button" class="small end-event" onClick={() => askToEnd(visit)}>
      End event
    </button>
  );
}

function askToEnd(visit: Visit): void {
  ask({
    title: "End the event for everyone?",
    text: "Matches in play are abandoned, and the standings are final as they are.",
    choices: [{ label: "End event", choose: () => void visit.send({ type: "END_EVENT" }) }],
  });
}
