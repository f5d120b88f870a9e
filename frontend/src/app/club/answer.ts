// Reads a club's routes. The database is a moment behind the room, so a read may need repeating.

import { useEffect, useState } from "preact/hooks";
import { playerGet } from "../../session/api";
import { t } from "../../words/say";

const WAITS_MS = [500, 2000];

/** Tries again while the read fails, or gives what `isCurrent` knows to be old. */
export async function readCaughtUp<T>(
  read: () => Promise<T>,
  isCurrent: (answer: T) => boolean,
  isWanted: () => boolean,
): Promise<T> {
  for (const waitMs of WAITS_MS) {
    const answer = await read().catch(() => null);
    if (answer && isCurrent(answer)) return answer;
    await new Promise((wake) => setTimeout(wake, waitMs));
    if (!isWanted()) throw new Error("Nobody waits for this answer.");
  }
  const answer = await read();
  if (!isCurrent(answer)) throw new Error(t("club-not-stored"));
  return answer;
}

export interface Answer<T> {
  value?: T;
  failure?: string;
  retry(): void;
}

interface Reading<T> {
  /** A new one asks again, and the last answer stays meanwhile. */
  version?: string;
  isCurrent?(answer: T): boolean;
}

/** Asks nothing for a null `path`. */
export function useAnswer<T>(
  path: string | null,
  { version, isCurrent = () => true }: Reading<T> = {},
): Answer<T> {
  const [last, setLast] = useState<{ path: string; value?: T; failure?: string } | null>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (path === null) return;
    let wanted = true;
    const read = (): Promise<T> => playerGet<T>(path);
    readCaughtUp(read, isCurrent, () => wanted).then(
      (value) => wanted && setLast({ path, value }),
      ({ message }: Error) =>
        wanted &&
        setLast((old) => (old?.path === path && old.value ? old : { path, failure: message })),
    );
    return () => {
      wanted = false;
    };
  }, [path, version, tries]);
  const retry = (): void => {
    setLast(null);
    setTries(tries + 1);
  };
  return last?.path === path ? { ...last, retry } : { retry };
}
