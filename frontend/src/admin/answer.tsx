// Fetching for a view, and showing what came of it.

import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { get, messageOf } from "./api";

export interface Answer<T> {
  data?: T;
  error?: string;
}

const edition = signal(0);

/** Fetches everything on show again. */
export function refresh(): void {
  edition.value++;
}

/** A null path asks nothing. An answer to an earlier path is never given. */
export function useAnswer<T>(path: string | null, repeatMs?: number): Answer<T> {
  const latest = useSignal<(Answer<T> & { path: string }) | null>(null);
  const wanted = edition.value;
  useEffect(() => {
    if (path === null) return;
    const leaving = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const load = async (): Promise<void> => {
      const answer = await get<T>(path, leaving.signal).then(
        (data) => ({ data }),
        (fault) => ({ error: messageOf(fault) }),
      );
      if (leaving.signal.aborted) return;
      latest.value = { ...answer, path };
      if (repeatMs) timer = setTimeout(load, repeatMs);
    };
    void load();
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [path, repeatMs, latest, wanted]);
  return latest.value?.path === path ? latest.value : {};
}

export function Problem({ text }: { text?: string | null }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="admin-problem" role="alert">
      {text}
    </p>
  );
}

interface ShownProps<T> {
  answer: Answer<T>;
  children(data: T): ComponentChildren;
}

export function Shown<T>({ answer: { data, error }, children }: ShownProps<T>): ComponentChildren {
  if (error) return <Problem text={error} />;
  return data === undefined ? <p class="muted">Loading…</p> : children(data);
}
