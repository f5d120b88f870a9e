import { useEffect, useState } from "preact/hooks";

const LOOK_EVERY_MS = 200;

/** Counts down to a `performance.now()` value, in whole seconds. */
export function useSecondsLeft(atMs: number): number {
  const secondsLeft = (): number => Math.max(0, Math.ceil((atMs - performance.now()) / 1000));
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(secondsLeft()), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [atMs]);
  return secondsLeft();
}
