import { expect, test } from "vitest";
import { Pings } from "./pings";

test("a ping is lost only once it is overdue, and an old loss is forgotten", () => {
  const pings = new Pings();
  for (const at of [0, 1000, 2000, 3000]) pings.sent(at);
  expect(pings.figures(3000)).toBeNull();
  pings.answered(0, 40);
  pings.answered(2000, 2060);
  expect(pings.figures(2900)).toEqual({ rtt_ms: 60, jitter_ms: 10, loss_pct: 0 });
  expect(pings.figures(6000).loss_pct).toBe(50);

  for (let at = 10_000; at < 70_000; at += 2000) pings.answered(at, at + 20);
  expect(pings.figures(70_000)).toEqual({ rtt_ms: 20, jitter_ms: 0, loss_pct: 0 });
});
