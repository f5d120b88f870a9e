import { expect, test } from "vitest";
import { choiceLabel, choices } from "./choices";

const offered = (ranges, current) => choices({ name: "option", ranges, words: [] }, current);

test("a short range is offered whole", () => {
  expect(offered([[1, 5]], 2)).toEqual([1, 2, 3, 4, 5]);
});

test("a wide range is offered in round numbers, with its ends and the current value", () => {
  const values = offered([[1, 500]], 137);
  expect(values.length).toBeLessThan(25);
  expect(values).toEqual(expect.arrayContaining([1, 100, 137, 500]));
});

test("nothing is offered from the gap between ranges, and 0 seconds is no clock", () => {
  const labels = offered(
    [
      [0, 0],
      [10, 300],
    ],
    60,
  ).map((value) => choiceLabel("turn_seconds", value));
  expect(labels.slice(0, 3)).toEqual(["No clock", "10 s", "15 s"]);
  expect(labels.at(-1)).toBe("300 s");
});
