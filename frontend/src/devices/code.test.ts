import { expect, test } from "vitest";
import { codeIn, grouped } from "./code";

test.each([
  "ACDE3479",
  grouped("ACDE3479"),
  " acde 3479\n",
  "ac–de — 34 79.",
  "ＡＣＤＥ３４７９",
  "https://play.example/link/ACDE3479",
  "Open HTTP://10.0.0.2:9001/LINK/acde-3479/?from=chat on your phone",
  "https://mail.example/?to=https%3A%2F%2Fplay.example%2Flink%2FACDE\u200b3479",
])("%j is the code", (typed) => {
  expect(codeIn(typed)).toBe("ACDE3479");
});

test.each(["", "ACDE34", "ACDE34799", "ÄCDE3479", "https://play.example/link/ACDE34799"])(
  "%j is no code",
  (typed) => expect(codeIn(typed)).toBeNull(),
);
