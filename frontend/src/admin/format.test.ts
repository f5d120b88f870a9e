import { expect, test } from "vitest";
import { ending } from "./format";

test.each([
  ["resigned", { left_by: "left" }, { won: true }, "Left"],
  ["forfeit", { left_by: "removed" }, { won: true }, "Removed"],
  ["forfeit", {}, { won: true }, "Forfeit"],
  ["finished", {}, { score: 1, stand_in_pct: 90 }, "No winner"],
  ["finished", {}, {}, "Drawn"],
])("the console tells the ending of a match stored as %s", (reason, one, other, told) => {
  const players = [one, other].map((more, seat) => ({ seat, score: 0, ...more }));
  expect(ending({ reason, players })).toBe(told);
});
