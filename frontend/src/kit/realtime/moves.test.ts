import { expect, test } from "vitest";
import { Key } from "./input";
import { keysToward } from "./moves";

test.each([
  [0, 0, 0],
  [40, -15, Key.right],
  [-15, 40, Key.down],
  [-30, -28, Key.left | Key.up],
])("a push of %i, %i holds the keys %i", (x, y, keys) => {
  expect(keysToward(x, y)).toBe(keys);
});
