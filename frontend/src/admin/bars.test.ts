import { expect, test } from "vitest";
import { stack } from "./bars";

const day = (date, game, matches) => ({ date, game, matches, minutes: matches / 10 });
const DAYS = [
  day("2026-03-28", "cards", 3),
  day("2026-03-28", "bomber", 20),
  day("2026-04-01", "cards", 1),
];

test("a day's games pile up, and quiet days keep their place", () => {
  const { span, top, pieces } = stack(DAYS, "matches", []);
  expect(pieces.map(({ column, base }) => [column, base])).toEqual([
    [0, 0],
    [0, 3],
    [4, 0],
  ]);
  expect([span, top]).toEqual([5, 40]);
});

test("the chart reaches the dates asked for, and scales to the measure", () => {
  expect(stack(DAYS, "minutes", ["2026-03-27", "2026-04-05"])).toMatchObject({
    first: "2026-03-27",
    last: "2026-04-05",
    span: 10,
    top: 4,
  });
});
