import { expect, test } from "vitest";
import { Events } from "./events";

const AT = { x: 32, y: 32 };
const CALM = {
  ...{ left: 0, top: 0, columns: 3, tiles: "..c", focus: 0, phase: "play", round: 1 },
  ...{ bombs: [], flames: [], alive: [true, true], own: { bombs: 1, flame: 2, speed: 4 } },
};

/** Draws each view for its number of ticks, and gives the events. */
function happenings(story) {
  const events = new Events();
  const views = story.flatMap(([ticks, parts]) => Array(ticks).fill({ ...CALM, ...parts }));
  return views.flatMap((view, tick) =>
    events.read({ view, tick, players: view.alive.map((alive) => (alive ? AT : null)) }),
  );
}

test.each([
  [{ kind: "bomb", at: AT }, { bombs: [{ x: 0, y: 0, fuse: 149 }] }],
  [{ kind: "flame", at: AT }, { flames: [{ x: 0, y: 0 }] }],
  [
    { kind: "crate", at: { x: 160, y: 32 } },
    { flames: [{ x: 2, y: 0 }], tiles: "..." },
  ],
  [{ kind: "out", seat: 1, at: AT }, { alive: [true, false] }],
  [{ kind: "power-up" }, { own: { bombs: 2, flame: 2, speed: 4 } }],
  [
    { kind: "round won", seat: 0, at: AT },
    { phase: "round_over", round_winner: 0 },
  ],
])("$kind happens once, though a correction takes it back and brings it again", (event, after) => {
  const story = [
    [100, {}],
    [3, after],
    [6, {}],
    [25, after],
  ];
  expect(happenings(story)).toEqual([event]);
});

test("what the camera finds when it goes to another player is not news", () => {
  const elsewhere = {
    ...{ focus: 1, left: 30, own: { bombs: 4, flame: 2, speed: 4 } },
    ...{ bombs: [{ x: 30, y: 0, fuse: 60 }], flames: [{ x: 31, y: 0 }] },
  };
  const story = [
    [100, {}],
    [20, elsewhere],
  ];
  expect(happenings(story)).toEqual([]);
});
