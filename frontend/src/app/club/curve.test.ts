import { expect, test } from "vitest";
import { curveOf } from "./curve";

test("a curve starts before the first match, and fills the plot", () => {
  const steps = [
    { rating: 3, change: 3 },
    { rating: -1, change: -4 },
  ];
  expect(curveOf(steps)).toEqual({
    top: 3,
    bottom: -1,
    points: [
      [0, 75],
      [50, 0],
      [100, 100],
    ],
    summary: "From 0.0 to −1.0 in 2 matches. Highest 3.0, lowest −1.0.",
  });
});

test("a flat one still has a height", () => {
  const { top, bottom, summary } = curveOf([{ rating: 2, change: 0 }]);
  expect([top, bottom, summary]).toEqual([3, 2, "From 2.0 to 2.0 in 1 match."]);
});
