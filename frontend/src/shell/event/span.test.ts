import { expect, test } from "vitest";
import { spanOf } from "./span";

test("a small table is drawn whole", () => {
  expect(spanOf(32, 20, 5)).toEqual([0, 32]);
});

test("a large table draws all that is in sight, and little more", () => {
  for (let scrolled = -3; scrolled <= 113; scrolled += 0.25) {
    const [from, to] = spanOf(128, scrolled, 15.5);
    expect(from).toBeGreaterThanOrEqual(0);
    expect(from).toBeLessThanOrEqual(Math.max(0, scrolled));
    expect(to).toBeGreaterThanOrEqual(Math.min(128, scrolled + 15.5));
    expect(to).toBeLessThanOrEqual(Math.min(128, from + 34));
  }
});
