// Asks the server for its open rooms, again and again while the tab is in sight.

import { useEffect, useState } from "preact/hooks";
import type { OpenRooms } from "../../generated/protocol";
import { at } from "../../net/site";

const ASK_EVERY_MS = 5000;
/** Quick play is offered all the same, since a refusal would say what is wrong. */
const UNANSWERED: OpenRooms = { rooms: [], quick_play: true };

/** Null until the first answer. */
export function useListing(): OpenRooms | null {
  const [listing, setListing] = useState<OpenRooms | null>(null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let latest = 0;
    const stop = (): void => {
      clearTimeout(timer);
      latest++;
    };
    const ask = async (): Promise<void> => {
      stop();
      if (document.hidden) return;
      const asking = latest;
      const answer = await fetchListing().catch(() => null);
      if (asking !== latest) return;
      setListing((before) => answer ?? { ...(before ?? UNANSWERED), rooms: [] });
      timer = setTimeout(ask, ASK_EVERY_MS);
    };
    void ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      stop();
      document.removeEventListener("visibilitychange", ask);
    };
  }, []);
  return listing;
}

async function fetchListing(): Promise<OpenRooms | null> {
  const response = await fetch(at("/api/open-rooms"), { cache: "no-store" });
  return response.ok ? response.json() : null;
}
