import { expect, test } from "vitest";
import { MAX_CHAT_LINES, withLine } from "./chat";

const idsAfter = (ids) => ids.reduce((log, id) => withLine(log, { id }), []).map(({ id }) => id);

test("lines that are sent again after a reconnection appear once, in order", () => {
  expect(idsAfter([1, 2, 4, 1, 2, 3, 4, 5])).toEqual([1, 2, 3, 4, 5]);
});

test("only the newest lines are kept", () => {
  const ids = Array.from({ length: MAX_CHAT_LINES + 50 }, (_, id) => id);
  expect(idsAfter(ids)).toEqual(ids.slice(50));
});
