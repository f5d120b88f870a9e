// Which of a large table's rows or columns are drawn.

/** From the first, up to but not including the second. */
export type Span = [number, number];

/** Up to this many are all drawn, so that a screen reader or a search finds every one. */
const FEW = 32;
/** A span moves by this many at a time, and has as many to spare at each end. */
const STEP = 6;

/** `scrolled` and `inSight` count rows or columns too. */
export function spanOf(count: number, scrolled: number, inSight: number): Span {
  if (count <= FEW) return [0, count];
  const first = Math.floor(scrolled / STEP) * STEP;
  return [Math.max(0, first - STEP), Math.min(count, first + Math.ceil(inSight) + 2 * STEP)];
}
