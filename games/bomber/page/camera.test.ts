import { expect, test } from "vitest";
import { shotCorner, shotSize } from "./camera";

const LARGE = { width: 63, height: 63 };
const PHONE = { width: 360, height: 640 };

test("the classic arena is shown whole, and the large one in at most 21 by 15 tiles", () => {
  expect(shotSize({ width: 15, height: 13 }, PHONE)).toEqual({ width: 960, height: 832 });
  expect(shotSize(LARGE, { width: 3840, height: 2160 })).toEqual({ width: 1344, height: 960 });
  expect(shotSize(LARGE, PHONE)).toEqual({ width: 832, height: 704 });
});

test("the medium arena never scrolls, and on a phone has a row more above and below", () => {
  const medium = { width: 21, height: 15 };
  expect(shotSize(medium, { width: 800, height: 400 })).toEqual({ width: 1344, height: 960 });
  const shot = shotSize(medium, PHONE);
  expect(shot).toEqual({ width: 1344, height: 1088 });
  expect(shotCorner({ x: 1200, y: 900 }, shot, medium)).toEqual({ x: 0, y: -64 });
});

test("the camera centres on its target and stops at the arena's edges", () => {
  const shot = { width: 1344, height: 960 };
  expect(shotCorner({ x: 2000, y: 2000 }, shot, LARGE)).toEqual({ x: 1328, y: 1520 });
  expect(shotCorner({ x: 96, y: 3936 }, shot, LARGE)).toEqual({ x: 0, y: 3072 });
});
