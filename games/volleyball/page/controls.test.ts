import { gamepadKeys, Key } from "@kickabout/kit/realtime";
import { expect, test } from "vitest";
import { bindings } from "./controls";

test("a stick steers and never jumps, and a face button jumps", () => {
  const upLeft = { x: -0.7, y: -0.7, confirm: false, back: false };
  const pressed = { x: 0, y: 0, confirm: true, back: false };
  expect(gamepadKeys(upLeft, bindings.controls)).toBe(Key.left);
  expect(gamepadKeys(pressed, bindings.controls)).toBe(Key.up);
});
