import { expect, test, vi } from "vitest";
import { notice } from "./notice";
import { Turns } from "./turns";

function atTurn(turn, connected = true) {
  const send = vi.fn(() => connected);
  const turns = new Turns(send);
  turns.show({ turn, clock_ms: null, legal: ["draw"] });
  return { turns, send };
}

test("a double click sends one action, even if the answer comes between its halves", () => {
  const { turns, send } = atTurn(4);
  turns.act(4, "draw");
  turns.act(4, "draw");
  turns.show({ turn: 5, clock_ms: null, legal: ["draw"] });
  turns.act(4, "draw");
  expect(send.mock.calls).toEqual([[{ type: "ACTION", turn: 4, action: "draw" }]]);
});

test("an action that was refused, or never sent, can be followed by another", () => {
  const refused = atTurn(0);
  refused.turns.act(0, "pass");
  refused.turns.refused();
  refused.turns.act(0, "draw");
  expect(refused.send).toHaveBeenCalledTimes(2);

  const offline = atTurn(0, false);
  offline.turns.act(0, "draw");
  expect(offline.turns.unanswered.value).toBe(false);
});

test("an action cut off with the connection is sent again, only if its turn still stands", () => {
  for (const [view, sends] of [
    [{ turn: 4 }, 2],
    [{ turn: 5 }, 1],
    [{ turn: 4, match: "the next" }, 1],
  ]) {
    const { turns, send } = atTurn(4);
    turns.act(4, "draw");
    turns.lost();
    turns.show({ ...view, clock_ms: null, legal: ["draw"] });
    expect(send.mock.calls).toEqual(
      Array(sends).fill([{ type: "ACTION", turn: 4, action: "draw" }]),
    );
    expect(turns.unanswered.value).toBe(sends === 2);
  }
});

test("a move made by one's own clock is announced, and one by another's is not", () => {
  const { turns } = atTurn(0);
  const view = { match: "m", seat: 0, clock_ms: null, legal: ["draw"] };
  turns.show({ ...view, turn: 1, to_move: 1 });
  turns.show({ ...view, turn: 2, to_move: 0, timed_out: true });
  expect(notice.value).toBeNull();
  turns.show({ ...view, turn: 3, to_move: 1, timed_out: true });
  expect(notice.value).toContain("the clock moved for you");
});

test("in a step of several, only the view that has one's own move answers it", () => {
  const { turns, send } = atTurn(4);
  turns.act(4, "draw");
  turns.show({ turn: 4, clock_ms: null, legal: ["draw"] });
  turns.act(4, "draw");
  turns.lost();
  turns.show({ turn: 4, clock_ms: null, legal: [] });
  expect([send.mock.calls.length, turns.unanswered.value]).toEqual([1, false]);
});
