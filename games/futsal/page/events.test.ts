import { expect, test } from "vitest";
import { Events } from "./events";

const CALM = {
  ...{ phase: "play", timer: 0, clock: 5000, golden: false, scores: [0, 0] },
  ...{ players: [{ kicks: 0 }, { kicks: 255 }], bounces: 0, post_hits: 0, kick_offs: 1 },
};

/** Draws each view for its number of ticks, and gives the events. */
function happenings(story) {
  const events = new Events();
  const views = story.flatMap(([ticks, parts]) => Array(ticks).fill({ ...CALM, ...parts }));
  return views.flatMap((view, tick) => events.read(view, tick));
}

test.each([
  [{ kind: "kick", seat: 1 }, { players: [{ kicks: 0 }, { kicks: 0 }] }],
  [{ kind: "bounce" }, { bounces: 1 }],
  [{ kind: "post" }, { post_hits: 1 }],
  [{ kind: "hurry" }, { clock: 600 }],
  [{ kind: "whistle" }, { golden: true }],
  [{ kind: "whistle" }, { phase: "over" }],
  [
    { kind: "goal", team: 1 },
    { phase: "goal", scores: [0, 1] },
  ],
])("$kind happens once, though a correction takes it back and brings it again", (event, after) => {
  const story = [
    [100, {}],
    [3, after],
    [6, {}],
    [100, after],
  ];
  expect(happenings(story)).toEqual([event]);
});

test("a ball in the net is no goal until it is given", () => {
  const story = [
    [100, {}],
    [10, { phase: "dead" }],
    [100, {}],
  ];
  expect(happenings(story)).toEqual([]);
});

test("a countdown counts, and the whistle goes for the kick-off", () => {
  const counting = [180, 120, 60].map((timer) => [60, { phase: "countdown", timer }]);
  const kinds = happenings([...counting, [200, { phase: "kick_off" }]]).map(({ kind }) => kind);
  expect(kinds).toEqual(["count", "count", "whistle"]);
});
