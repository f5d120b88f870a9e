// Parts of the page that are fetched when they are first needed.

import { useEffect, useState } from "preact/hooks";
import { lookForNewVersion, reloadForNewVersion } from "../session/version";

export type Lazy<T> = T | "loading" | "failed";

/** Calls `load` for each new `key`, and not for a null one. */
export function useLazy<T extends object>(key: string | null, load: () => Promise<T>): Lazy<T> {
  const [settled, setSettled] = useState<Record<string, Lazy<T>>>({});
  useEffect(() => {
    if (key === null || key in settled) return;
    const settle = (part: Lazy<T>): void => setSettled((all) => ({ ...all, [key]: part }));
    load().then(settle, async (error: unknown) => {
      console.warn(error);
      // A deploy takes the old page's files away.
      await lookForNewVersion();
      reloadForNewVersion();
      settle("failed");
    });
  }, [key]);
  return settled[key ?? ""] ?? "loading";
}
