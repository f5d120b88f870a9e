import { expect, test } from "vitest";
import { bindings as bomber } from "../games/bomber/controls";
import { bindings as volleyball } from "../games/volleyball/controls";
import { Key } from "./input";
import { gamepadKeys, keysToward } from "./moves";

test.each([
  [0, 0, 0],
  [40, -15, Key.right],
  [-15, 40, Key.down],
  [-30, -28, Key.left | Key.up],
])("a push of %i, %i holds the keys %i", (x, y, keys) => {
  expect(keysToward(x, y)).toBe(keys);
});

test("a stick steers and never jumps, and a face button does what the right thumb does", () => {
  const upLeft = { x: -0.7, y: -0.7, confirm: false, back: false };
  const pressed = { x: 0, y: 0, confirm: true, back: false };
  expect(gamepadKeys(upLeft, volleyball.controls)).toBe(Key.left);
  expect(gamepadKeys(upLeft, bomber.controls)).toBe(Key.left | Key.up);
  expect(gamepadKeys(pressed, volleyball.controls)).toBe(Key.up);
  expect(gamepadKeys(pressed, bomber.controls)).toBe(Key.action);
});
