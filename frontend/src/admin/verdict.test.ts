import { expect, test } from "vitest";
import { verdict } from "./verdict";

const around = (mean, margin) => ({ mean, margin, samples: 5 });

test("a side without a margin decides nothing, however far apart the means are", () => {
  for (const thin of [around(900, null), around(null, null)]) {
    expect(verdict(thin, around(10, 1))).toBe("too little data");
    expect(verdict(around(10, 1), thin)).toBe("too little data");
  }
});

test("intervals that overlap, nest or touch show no difference", () => {
  expect(verdict(around(10, 3), around(15, 3))).toBe("no clear difference");
  expect(verdict(around(10, 20), around(15, 1))).toBe("no clear difference");
  expect(verdict(around(15, 2), around(10, 3))).toBe("no clear difference");
});

test("intervals that are apart name the higher side", () => {
  expect(verdict(around(15, 2), around(10, 2))).toBe("A is higher");
  expect(verdict(around(10, 2), around(15, 2))).toBe("B is higher");
});

test("zero is a measurement, not a lack of one", () => {
  expect(verdict(around(0, 0), around(0, 0))).toBe("no clear difference");
  expect(verdict(around(0, 0), around(4, 1))).toBe("B is higher");
});
