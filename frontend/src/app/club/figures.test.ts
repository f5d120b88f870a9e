import { expect, test } from "vitest";
import { changeText, ratingText } from "./figures";

test("a figure that rounds to nothing has no direction", () => {
  expect([3.26, -1.84, -0.04].map(ratingText)).toEqual(["3.3", "−1.8", "0.0"]);
  expect([3.26, -1.84, -0.04, 0.04].map(changeText)).toEqual(["+3.3", "−1.8", "±0.0", "±0.0"]);
});
