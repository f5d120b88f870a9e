import { expect, test } from "vitest";
import { LOWEST_QUALITY, Pace } from "./pace";

function run(pace, fps, seconds) {
  for (let frame = 0; frame < fps * seconds; frame++) pace.frame(1000 / fps);
  return pace;
}

test.each([30, 60, 144])("a steady %i frames a second keeps the full resolution", (fps) => {
  const pace = run(new Pace(), fps, 10);
  expect(pace.fps).toBeCloseTo(fps);
  expect(pace.quality).toBe(1);
});

test("slow frames lower the resolution to a floor, and fast ones bring it back", () => {
  const pace = run(new Pace(), 10, 20);
  expect(pace.quality).toBe(LOWEST_QUALITY);
  expect(run(pace, 60, 60).quality).toBe(1);
});

test("time in a hidden tab is not a slow frame", () => {
  const pace = run(new Pace(), 60, 2);
  pace.frame(60_000);
  expect(run(pace, 60, 2).quality).toBe(1);
});
