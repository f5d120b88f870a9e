import { expect, test } from "vitest";
import { wallsPath } from "./walls";

const ARENA = { width: 9, height: 7 };
const FIRST_RING = "M1.5 1.5h6v4h-6v-4";

test.each([
  [0, ""],
  [0.4, "M1.5 1.5h6v2h0v0"],
  [1, FIRST_RING],
  [1.25, `${FIRST_RING}M2.5 2.5h3v0h0v0`],
])("%s rings of wall go clockwise from the top left", (walled, path) => {
  expect(wallsPath(ARENA, walled)).toBe(path);
});

test("the walls stop in the middle", () => {
  expect(wallsPath(ARENA, 40)).toBe(wallsPath(ARENA, 3));
});
