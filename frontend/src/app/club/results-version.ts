import { useEffect, useState } from "preact/hooks";
import type { ClubProps } from "./props";

const EVENT_REFRESH_MS = 15_000;

/** Changes when there may be new results. Those of an event's other tables are not announced. */
export function useResultsVersion({ visit, room }: ClubProps): string {
  const [beats, setBeats] = useState(0);
  useEffect(() => {
    if (!room.event) return;
    const beat = (): void => setBeats((count) => count + Number(!document.hidden));
    const timer = setInterval(beat, EVENT_REFRESH_MS);
    return () => {
      clearInterval(timer);
      // The last results are stored just after the event's end.
      setTimeout(beat, 2000);
    };
  }, [room.event]);
  return `${visit.match.value?.result?.match} ${room.event} ${beats}`;
}
