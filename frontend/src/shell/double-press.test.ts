import { expect, test } from "vitest";
import { Presses } from "./double-press";

/** Each press is [ms, x, detail]. */
function counted(pointerType, ...all) {
  const presses = new Presses();
  return all.map(([timeStamp, clientX, detail = 1]) =>
    presses.counts({ timeStamp, clientX, clientY: 0, detail }, pointerType),
  );
}

test("a double tap or click counts once", () => {
  expect(counted("touch", [0, 100], [180, 110])).toEqual([true, false]);
  expect(counted("mouse", [0, 100], [180, 100, 2])).toEqual([true, false]);
});

test("a quick press elsewhere counts, and so does a later one in the same place", () => {
  expect(counted("touch", [0, 100], [120, 140], [600, 140])).toEqual([true, true, true]);
});

test("steady clicking is not shut out", () => {
  expect(counted("mouse", [0, 0, 1], [300, 0, 2], [600, 0, 3])).toEqual([true, false, true]);
});
