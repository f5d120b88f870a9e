import { expect, test } from "vitest";
import { aim, hallSize, shotSize } from "./camera";

const PITCH = { half_width: 600, half_height: 320, run_off: 48 };
const SLICE = shotSize(PITCH, true);

test("a wide screen shows the whole hall, and its camera stays still", () => {
  expect(shotSize(PITCH, false)).toEqual(hallSize(PITCH));
  expect(aim(500, -300, hallSize(PITCH), PITCH)).toBe(0);
});

test("a phone follows the ball, as far as the end of the hall", () => {
  expect(aim(100, 0, SLICE, PITCH)).toBe(100);
  expect(aim(630, undefined, SLICE, PITCH) + SLICE.width / 2).toBe(hallSize(PITCH).width / 2);
});

test("it never leaves the own player for the ball", () => {
  expect(aim(600, -600, SLICE, PITCH) - SLICE.width / 2).toBeLessThan(-640);
});
