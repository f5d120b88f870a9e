// Sorts each frame's movement into the bars of a histogram.

const MOVING_BINS = 16;
const WIDTHS_PX = [0.125, 0.25, 0.5, 1, 2, 4];

export interface Bins {
  /** The first counts the frames with no movement at all. */
  counts: number[];
  /** Where the last bin ends, though it also takes anything longer. */
  topPx: number;
}

/** The share of these frames that stood still after one that moved. */
export function jankPct(movementPx: number[]): number {
  const stalls = movementPx.filter((px, frame) => px === 0 && (movementPx[frame - 1] ?? 0) > 0);
  return (100 * stalls.length) / Math.max(1, movementPx.length);
}

export function binMovement(movementPx: number[]): Bins {
  const longest = Math.max(0, ...movementPx);
  const width = WIDTHS_PX.find((px) => px * MOVING_BINS >= longest) ?? Math.max(...WIDTHS_PX);
  const places = movementPx.map((px) => Math.min(MOVING_BINS, Math.ceil(px / width)));
  const counts = Array.from(
    { length: MOVING_BINS + 1 },
    (_, bin) => places.filter((place) => place === bin).length,
  );
  return { counts, topPx: width * MOVING_BINS };
}
