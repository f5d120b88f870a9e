import { expect, test } from "vitest";
import { calendar } from "./calendar";

test.each([
  ["2026-03-01", "2026-03-31", "day", 31, 27],
  [null, "2026-04-05", "day", 9, 0],
  ["2026-01-01", "2026-12-31", "week", 53, 12],
  ["2020-01-01", "2026-12-31", "month", 84, 74],
  ["2000-01-01", "2200-01-01", "year", 201, 26],
])("from %s to %s, a bar is a %s", (from, to, unit, columns, column) => {
  const found = calendar({ from, to }, ["2026-03-28"]);
  expect(found).toMatchObject({ first: from ?? "2026-03-28", last: to, unit, columns });
  expect(found.columnOf("2026-03-28")).toBe(column);
});

test("a week starts on Monday", () => {
  const { columnOf, nameOf } = calendar({ from: "2026-03-25", to: "2026-04-05" }, [], "week");
  expect([columnOf("2026-03-29"), columnOf("2026-03-30")]).toEqual([0, 1]);
  expect(nameOf(1)).toContain("30");
});
