import { expect, test } from "vitest";
import { GoalReplay } from "./goal-replay";

const GOAL_TICK = 1000;
const REPLAY_TICK = 1100;
const END_TICK = REPLAY_TICK + 210;

/** The ball's x is the tick, so it tells which moment is shown. */
function picture(tick, parts = {}) {
  const whole = Math.floor(tick);
  const phase = tick < GOAL_TICK ? "play" : tick < REPLAY_TICK ? "goal" : "replay";
  const view = { phase, timer: END_TICK - whole, kick_offs: 1, ...parts };
  return { tick, view_tick: whole, view, ball: { x: tick, y: 0 }, players: [{ x: -tick, y: 0 }] };
}

/** Draws a picture every `step` ticks, and gives the moments that were shown in their place. */
function watch(replay, from, to, step = 1, parts = {}) {
  const ticks = Array.from({ length: (to - from) / step }, (_, frame) => from + frame * step);
  return ticks.flatMap((tick) => replay.insteadOf(picture(tick, parts))?.ball.x ?? []);
}

test.each([0.5, 1, 5])("with a picture every %s ticks, it slows smoothly into the goal", (step) => {
  const shown = watch(new GoalReplay(), 0, END_TICK, step);
  expect(shown).toHaveLength(210 / step);
  expect(shown[0]).toBeLessThan(GOAL_TICK - 120);
  expect(shown.at(-1)).toBeGreaterThan(GOAL_TICK);
  const speeds = shown.slice(1).map((moment, frame) => (moment - shown[frame]) / step);
  expect(speeds[0]).toBeCloseTo(1);
  expect(speeds.at(-1)).toBeCloseTo(0.35);
  expect(speeds.filter((speed, frame) => speed > speeds[frame - 1] + 1e-6)).toEqual([]);
});

test("someone who came after the goal gets no replay", () => {
  expect(watch(new GoalReplay(), GOAL_TICK + 10, END_TICK)).toEqual([]);
});

test.each([
  ["before it", GOAL_TICK + 50, END_TICK, {}],
  ["until the next goal's replay", END_TICK + 900, END_TICK + 950, { timer: 100 }],
])("nor does a page that was hidden %s", (_, from, to, parts) => {
  const replay = new GoalReplay();
  watch(replay, 0, GOAL_TICK - 100);
  expect(watch(replay, from, to, 1, parts)).toEqual([]);
});

test("a goal straight from a kick-off shows nothing from before it", () => {
  const replay = new GoalReplay();
  watch(replay, 0, GOAL_TICK - 50, 1, { kick_offs: 0 });
  expect(Math.min(...watch(replay, GOAL_TICK - 50, END_TICK))).toBe(GOAL_TICK - 50);
});

test("a goal that was only predicted is not the one that is shown", () => {
  const replay = new GoalReplay();
  watch(replay, 0, 900);
  watch(replay, 900, 910, 1, { phase: "dead" });
  expect(watch(replay, 910, END_TICK).at(-1)).toBeGreaterThan(GOAL_TICK);
});
