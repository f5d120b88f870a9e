import { gamepadKeys, Key } from "@kickabout/kit/realtime";
import { expect, test } from "vitest";
import { bindings } from "./controls";

test("a stick steers both ways at once, and a face button drops a bomb", () => {
  const upLeft = { x: -0.7, y: -0.7, confirm: false, back: false };
  const pressed = { x: 0, y: 0, confirm: true, back: false };
  expect(gamepadKeys(upLeft, bindings.controls)).toBe(Key.left | Key.up);
  expect(gamepadKeys(pressed, bindings.controls)).toBe(Key.action);
});
