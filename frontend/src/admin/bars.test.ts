import { expect, test } from "vitest";
import { stack } from "./bars";

const piece = (column, series, value) => ({ column, series, value });

test("a column's series pile up in order, and one series' pieces join", () => {
  const { top, pieces } = stack([piece(0, 1, 15), piece(4, 0, 1), piece(0, 0, 3), piece(0, 1, 5)]);
  expect(pieces.map(({ column, base, value }) => [column, base, value])).toEqual([
    [0, 0, 3],
    [0, 3, 20],
    [4, 0, 1],
  ]);
  expect(top).toBe(40);
});

test("the scale follows small values, and nothing is drawn for none", () => {
  expect(stack([piece(0, 0, 2.3), piece(0, 1, 0)])).toMatchObject({
    top: 4,
    pieces: [{ base: 0 }],
  });
});
