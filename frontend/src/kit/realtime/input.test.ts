import { expect, test } from "vitest";
import { Input, Key } from "./input";

test("a key stays down until the last source lets go of it", () => {
  const input = new Input();
  input.hold("Space", Key.up);
  input.hold("pointer 1", Key.up);
  input.release("Space");
  expect(input.keys.value).toBe(Key.up);
  input.release("pointer 1");
  expect(input.keys.value).toBe(0);
});

test("a finger that slides changes its own key and no other", () => {
  const input = new Input();
  input.hold("pointer 1", Key.left);
  input.hold("pointer 2", Key.up);
  input.hold("pointer 1", Key.right);
  expect(input.keys.value).toBe(Key.right | Key.up);
});
