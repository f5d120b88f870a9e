import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type Followed, follow } from "./follow";

const RUNNING = { state: "running", matches: [] };
let page: EventTarget & { hidden: boolean };

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal("document", page);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** The server gives these bodies or statuses in turn, and the last for ever. 0 is no answer. */
function following(...answers: (object | number)[]) {
  const askedAt: number[] = [];
  const shown: Followed[] = [];
  vi.stubGlobal("fetch", async () => {
    const answer = answers[askedAt.push(Date.now() / 1000) - 1] ?? answers.at(-1);
    if (answer === 0) throw new TypeError("Failed to fetch");
    if (typeof answer === "number") return { ok: false, status: answer };
    return { ok: true, json: async () => answer };
  });
  return { askedAt, shown, stop: follow("id", (one) => shown.push(one)) };
}

const wait = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

test("an event is asked for until it is over, and less often as it grows", async () => {
  const { askedAt } = following(RUNNING, { ...RUNNING, matches: Array(8000) }, { state: "over" });
  await wait(3600);
  expect(askedAt).toEqual([0, 15, 110]);
});

test("trouble keeps what has come, and slows the asking until it passes", async () => {
  const { askedAt, shown } = following(RUNNING, 429, 0, 503, 502, RUNNING);
  await wait(360);
  expect(askedAt).toEqual([0, 15, 45, 105, 225, 345, 360]);
  expect(shown.slice(1, 6)).toEqual(
    ["busy", "unreachable", "busy", "unreachable", undefined].map((trouble) => ({
      event: RUNNING,
      trouble,
    })),
  );
});

test("an unknown event is asked for once", async () => {
  const { shown } = following(404);
  await wait(3600);
  expect(shown).toEqual([{ trouble: "unknown" }]);
});

test("a hidden tab asks nothing until it is seen, and a closed page nothing at all", async () => {
  const { askedAt, stop } = following(RUNNING);
  page.hidden = true;
  await wait(100);
  page.hidden = false;
  page.dispatchEvent(new Event("visibilitychange"));
  await wait(1);
  stop();
  await wait(100);
  expect(askedAt).toEqual([0, 100]);
});
