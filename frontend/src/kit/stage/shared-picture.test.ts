import { expect, test } from "vitest";
import { SharedPicture } from "./shared-picture";

const at = (x) => (x === null ? null : { x, y: 0 });
/** What the session of `seat` draws. Its view is its seat. */
const seen = (seat, players, ball = null) => ({
  seat,
  picture: { players: players.map(at), ball: at(ball), view: seat, live: seat !== null },
});

test("each local player is where their own session has them", () => {
  const merged = new SharedPicture().merge(seen(0, [11, 20, 30]), [seen(1, [10, 21, 31])], 0);
  expect(merged.players).toEqual([11, 21, 30].map(at));
  expect(merged.view).toBe(0);
});

test("the ball goes to the nearest player's session without a jump", () => {
  const shared = new SharedPicture();
  const frame = (ballOfFirst, ballOfGuest, nowMs) =>
    shared.merge(seen(0, [0, 400], ballOfFirst), [seen(1, [0, 400], ballOfGuest)], nowMs);
  expect(frame(50, 20, 0)).toMatchObject({ ball: at(50), view: 0 });
  expect(frame(210, 210, 16)).toMatchObject({ ball: at(210), view: 0 });
  expect(frame(300, 280, 32)).toMatchObject({ ball: at(300), view: 1 });
  expect(frame(300, 280, 48).ball.x).toBeCloseTo(294.5, 0);
  // The guest has hit it, which the first player's session does not know yet.
  expect(frame(420, 340, 500).ball.x).toBeCloseTo(340, 1);
});

test("a first player who only watches gets a guest's view, and is not live", () => {
  const merged = new SharedPicture().merge(seen(null, [1, 2]), [seen(1, [1, 3])], 0);
  expect(merged).toMatchObject({ view: 1, live: false, players: [1, 3].map(at) });
});

test("views differ only if they do so for longer than news takes", () => {
  const shared = new SharedPicture();
  const frame = (ofFirst, ofGuest, nowMs) => {
    shared.merge(seen(0, ofFirst), [seen(1, ofGuest)], nowMs);
    return shared.viewsDiffer;
  };
  expect(frame([1, 2, 3], [1, 2, null], 5000)).toBe(false);
  expect(frame([1, 2, null], [1, 2, null], 5200)).toBe(false);
  expect(frame([1, null, null], [null, 2, null], 6000)).toBe(false);
  expect(frame([1, null, null], [null, 2, null], 6300)).toBe(true);
});
