// Parts of the page that are fetched when they are first needed.

import { useEffect, useState } from "preact/hooks";
import { lookForNewVersion, reloadForNewVersion } from "../session/version";
import { loadWords, type Part } from "../words/language";

export type Lazy<T> = T | "loading" | "failed";

export function fetched<T extends object>(part: Lazy<T>): T | null {
  return typeof part === "string" ? null : part;
}

export async function withWords<T>(load: () => Promise<T>, words: Part = "later"): Promise<T> {
  const [part] = await Promise.all([load(), loadWords(words)]);
  return part;
}

/** Calls `load` for each new `key`, and not for a null one. */
export function useLazy<T extends object>(
  key: string | null,
  load: () => Promise<T>,
  words?: Part,
): Lazy<T> {
  const [settled, setSettled] = useState<Record<string, Lazy<T>>>({});
  useEffect(() => {
    if (key === null || key in settled) return;
    const settle = (part: Lazy<T>): void => setSettled((all) => ({ ...all, [key]: part }));
    withWords(load, words).then(settle, async (error: unknown) => {
      console.warn(error);
      // A deploy takes the old page's files away.
      await lookForNewVersion();
      reloadForNewVersion();
      settle("failed");
    });
  }, [key]);
  return settled[key ?? ""] ?? "loading";
}
