import { expect, test } from "vitest";
import { binMovement, jankPct } from "./bins";

test("still frames have a bar of their own, and the scale fits the longest step", () => {
  const { counts, topPx } = binMovement([0, 0, 0.01, 4.4, 4.5, 8]);
  expect(topPx).toBe(8);
  expect(counts).toEqual([2, 1, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 1]);
});

test("a step beyond the widest scale is still counted", () => {
  expect(binMovement([500]).counts.at(-1)).toBe(1);
});

test("only the first still frame after a move is jank", () => {
  expect(jankPct([0, 12.8, 0, 0, 0, 12.8, 0, 0])).toBe(25);
  expect(jankPct([1.2, 1.3])).toBe(0);
  expect(jankPct([])).toBe(0);
});
