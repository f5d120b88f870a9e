import { expect, test } from "vitest";
import { binMovement } from "./bins";

test("still frames have a bar of their own, and the scale fits the longest step", () => {
  const { counts, topPx } = binMovement([0, 0, 0.01, 4.4, 4.5, 8]);
  expect(topPx).toBe(8);
  expect(counts).toEqual([2, 1, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 1]);
});

test("a step beyond the widest scale is still counted", () => {
  expect(binMovement([500]).counts.at(-1)).toBe(1);
});
