const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether things may move for effect alone. */
export function isLively(): boolean {
  return !reduced.matches;
}
