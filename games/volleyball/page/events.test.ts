import { expect, test } from "vitest";
import { Events } from "./events";

const STANDING_Y = 454;

function view({ hits = 0, y = STANDING_Y, score = 0, bounces = 0, ballY = 200, ...rest }) {
  const blobs = [
    { hits, y },
    { hits: 0, y: STANDING_Y },
  ];
  return { phase: "rally", ball: { y: ballY }, blobs, scores: [score, 0], bounces, ...rest };
}

/** Draws each view for its number of ticks, in `frames` frames a tick, and names the events. */
function happenings(story, frames = 1) {
  const events = new Events();
  const views = story.flatMap(([ticks, parts]) => Array(ticks * frames).fill(view(parts)));
  return views.flatMap((view, frame) => events.read(view, frame / frames)).map(({ kind }) => kind);
}

test.each([
  ["touch", { hits: 255 }, { hits: 0 }],
  ["point", { score: 3 }, { score: 4 }],
  ["bounce", { bounces: 7 }, { bounces: 8 }],
  ["ball down", { bounces: 7 }, { bounces: 8, ballY: 468 }],
  ["landing", { y: 400 }, {}],
])("a %s that a correction takes back and brings again happens once", (kind, before, after) => {
  const story = [
    [100, before],
    [5, after],
    [8, before],
    [100, after],
  ];
  for (const frames of [1, 4]) expect(happenings(story, frames)).toEqual([kind]);
});

test("a touch that was only predicted does not silence the real one that gets its number", () => {
  const story = [
    [10, { hits: 1 }],
    [40, { hits: 2 }],
    [90, { hits: 1 }],
    [10, { hits: 2 }],
  ];
  expect(happenings(story)).toEqual(["touch", "touch"]);
});

test("touches in quick succession each count", () => {
  expect(happenings([0, 1, 2, 3].map((hits) => [9, { hits }]))).toHaveLength(3);
});

test("a countdown counts and then goes", () => {
  const counting = [180, 120, 60, 0].map((timer) => [30, { phase: "countdown", timer }]);
  expect(happenings([...counting, [100, { phase: "serve" }]])).toEqual(["count", "count", "go"]);
});

test("what happened before the page came, or while it was hidden, is not shown", () => {
  const events = new Events();
  expect(events.read(view({ hits: 9, score: 2 }), 1000)).toEqual([]);
  expect(events.read(view({ hits: 30, score: 5 }), 5000)).toEqual([]);
  expect(events.read(view({ hits: 31, score: 5 }), 5001)).toEqual([{ kind: "touch", seat: 0 }]);
});

test("with four, a touch is its blob's and a point is its side's", () => {
  const four = (hits, scores) =>
    view({ blobs: [0, 0, 0, hits].map((hits) => ({ hits, y: STANDING_Y })), scores });
  const events = new Events();
  events.read(four(0, [0, 0]), 0);
  expect(events.read(four(1, [0, 0]), 1)).toEqual([{ kind: "touch", seat: 3 }]);
  expect(events.read(four(1, [0, 1]), 2)).toEqual([{ kind: "point", side: 1 }]);
});
