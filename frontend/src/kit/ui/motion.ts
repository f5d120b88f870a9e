let reduced: MediaQueryList | undefined;

/** Whether things may move for effect alone. */
export function isLively(): boolean {
  reduced ??= matchMedia("(prefers-reduced-motion: reduce)");
  return !reduced.matches;
}
