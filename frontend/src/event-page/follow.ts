// Fetches an event, and again from time to time for as long as it runs.

import type { EventState } from "../generated/protocol";
import { at } from "../net/site";
import type { ShownEvent } from "../shell/event/entries";
import type { StoredMatch } from "../shell/stored-match";
import { readJson } from "../words/wire";

const EVERY_MS = 15_000;
/** Each answer has every match, so a large event is asked for less often. */
const MS_PER_MATCH = 10;
/** A household shares one limit, so each failure doubles the wait, up to this many times. */
const MOST_DOUBLINGS = 3;
const PATIENCE_MS = 60_000;

export interface StoredEvent extends ShownEvent, Pick<EventState, "id" | "game"> {
  started_at: string;
  /** Oldest first. */
  matches: StoredMatch[];
}

export type Trouble = "unknown" | "busy" | "unreachable";

/** An event that has come once stays, through all trouble but its deletion. */
export interface Followed {
  event?: StoredEvent;
  trouble?: Trouble;
}

/** Goes on until the returned function is called. */
export function follow(id: string, show: (followed: Followed) => void): () => void {
  let event: StoredEvent | undefined;
  let failures = 0;
  let stopped = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const ask = async (): Promise<void> => {
    const answer = await fetchEvent(id).catch((): Trouble => "unreachable");
    if (stopped) return;
    if (answer === "unknown") return show({ trouble: answer });
    if (typeof answer === "string") {
      failures++;
      show({ event, trouble: answer });
    } else {
      [event, failures] = [answer, 0];
      show({ event });
      if (event.state === "over") return;
    }
    const usualMs = EVERY_MS + MS_PER_MATCH * (event?.matches.length ?? 0);
    timer = setTimeout(askOnceSeen, usualMs * 2 ** Math.min(failures, MOST_DOUBLINGS));
  };
  const askOnceSeen = (): void => {
    if (document.hidden) document.addEventListener("visibilitychange", askOnceSeen, { once: true });
    else void ask();
  };

  void ask();
  return () => {
    stopped = true;
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", askOnceSeen);
  };
}

async function fetchEvent(id: string): Promise<StoredEvent | Trouble> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(at(`/api/events/${id}`), { signal, cache: "no-store" });
  if (response.ok) return readJson(response);
  if (response.status === 404) return "unknown";
  return [429, 503].includes(response.status) ? "busy" : "unreachable";
}
