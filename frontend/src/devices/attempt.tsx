// One request at a time, and what went wrong with the last.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { wordsFor } from "./linking";

export interface Attempt {
  busy: boolean;
  problem: string | null;
  /** Does nothing while another is under way. */
  run(work: () => Promise<unknown>): void;
}

export function useAttempt(): Attempt {
  const busy = useSignal(false);
  const problem = useSignal<string | null>(null);
  const run: Attempt["run"] = (work) => {
    if (busy.peek()) return;
    busy.value = true;
    problem.value = null;
    work()
      .catch((fault) => (problem.value = wordsFor(fault)))
      .finally(() => (busy.value = false));
  };
  return { busy: busy.value, problem: problem.value, run };
}

export function Problem({ of: { problem } }: { of: Attempt }): JSX.Element | null {
  if (!problem) return null;
  return (
    <p class="devices-problem" role="alert">
      {problem}
    </p>
  );
}
