import { expect, test } from "vitest";
import { Playhead } from "./playhead";

test("it runs at its speed, stops at the end, and then starts again", () => {
  const head = new Playhead(100, true);
  head.advance(125);
  expect(head.position.value).toBe(7.5);
  head.speed.value = 4;
  head.advance(125);
  expect(head.position.value).toBe(37.5);
  head.skip(1);
  expect([head.position.value, head.playing.value]).toEqual([100, false]);
  head.toggle();
  expect([head.position.value, head.playing.value]).toEqual([0, true]);
});

test("time in a hidden tab is not played", () => {
  const head = new Playhead(10_000, true);
  head.advance(60_000);
  expect(head.step.value).toBe(15);
});

test("a step in a turn game pauses, and only a step back is a cut", () => {
  const head = new Playhead(10, false);
  head.advance(200);
  head.skip(1);
  head.advance(200);
  expect([head.position.value, head.playing.value, head.cut.value]).toEqual([1, false, 0]);
  head.skip(-1);
  expect([head.position.value, head.cut.value]).toEqual([0, 1]);
});
