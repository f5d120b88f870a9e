const TICKS_PER_SECOND = 60;

/** A view's timer as it is shown. */
export function secondsLeft({ timer }: { timer: number }): number {
  return Math.ceil(timer / TICKS_PER_SECOND);
}

/** The number that a countdown shows, which is never zero. */
export function count(view: { timer: number }): number {
  return Math.max(1, secondsLeft(view));
}
