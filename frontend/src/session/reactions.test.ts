import { afterEach, expect, test, vi } from "vitest";
import { Reactions } from "./reactions";

afterEach(() => vi.useRealTimers());

test("a few people's newest reactions show for a moment, and other lines never", () => {
  vi.useFakeTimers();
  const reactions = new Reactions();
  const shown = () => reactions.shown.value.map(({ from, text }) => from + text);
  reactions.heard({ from: "a", text: "😎" });
  reactions.heard({ from: "b", text: "😎 well played" });
  vi.advanceTimersByTime(2000);
  reactions.heard({ from: "a", text: "😠" });
  vi.advanceTimersByTime(2000);
  expect(shown()).toEqual(["a😠"]);
  for (const from of "bcde") reactions.heard({ from, text: "😂" });
  expect(shown()).toEqual(["b😂", "c😂", "d😂", "e😂"]);
  vi.advanceTimersByTime(3000);
  expect(shown()).toEqual([]);
});
